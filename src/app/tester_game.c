// `game`: a test's view of the running scene's globals. Its tables and functions are stand-ins that ask the game each
// time; whatever comes back is plain data.
#include "app/tester.h"
#include "script/args.h"
#include "script/codec.h"

// Replaces the request on top of the stack with the reply.
static void ask(lua_State *L) {
    Tester *tester = tester_of(L);
    Timeline *timeline = tester_timeline(L);
    codec_write(L, -1, (CodecDef){.mode = CODEC_SAVE}, &tester->request);
    lua_pop(L, 1);
    tester_enter_game(L);
    game_reach(timeline->game, &tester->request, &tester->reply, &timeline->outbox);
    timeline_notice_end(timeline);
    tester_leave_game(L);
    codec_read(L, tester->reply.data, tester->reply.size);
}

// For the stand-in's own path, with the key at `key` added unless that is 0. The path stays below the request.
static void push_request(lua_State *L, int key) {
    lua_newtable(L);
    copy_fields(L, lua_upvalueindex(1), lua_gettop(L));
    if (key) {
        lua_pushvalue(L, key);
        lua_rawseti(L, -2, (lua_Integer)lua_rawlen(L, -2) + 1);
    }
    lua_newtable(L);
    lua_pushvalue(L, -2);
    lua_setfield(L, -2, "path");
}

static void make_stand_in(lua_State *L);

static int get(lua_State *L) {
    push_request(L, 2);
    ask(L);
    lua_getfield(L, -1, "live");
    bool live = lua_toboolean(L, -1);
    lua_pop(L, live ? 2 : 1);
    if (live)
        make_stand_in(L);
    else
        lua_rawgeti(L, -1, 1);
    return 1;
}

static int set(lua_State *L) {
    push_request(L, 2);
    lua_pushvalue(L, 3);
    values_pack(L, 1);
    lua_setfield(L, -2, "value");
    ask(L);
    return 0;
}

static int call(lua_State *L) {
    values_pack(L, lua_gettop(L) - 1);
    push_request(L, 0);
    lua_pushvalue(L, 2);
    lua_setfield(L, -2, "call");
    ask(L);
    return values_unpack(L);
}

static void push_copy(lua_State *L) {
    push_request(L, 0);
    lua_pushboolean(L, true);
    lua_setfield(L, -2, "copy");
    ask(L);
    lua_rawgeti(L, -1, 1);
}

static int length(lua_State *L) {
    push_copy(L);
    lua_len(L, -1);
    return 1;
}

static int each(lua_State *L) {
    push_copy(L);
    lua_getglobal(L, "pairs");
    lua_insert(L, -2);
    lua_call(L, 1, 3);
    return 3;
}

// Replaces the path on top of the stack.
static void make_stand_in(lua_State *L) {
    static const luaL_Reg METHODS[] = {{"__index", get},  {"__newindex", set}, {"__call", call},
                                       {"__len", length}, {"__pairs", each},   {0}};
    lua_newtable(L);
    lua_newtable(L);
    lua_rotate(L, -3, -1);
    luaL_setfuncs(L, METHODS, 1);
    lua_setmetatable(L, -2);
}

int tester_eval(lua_State *L) {
    check_text(L, 1, "the code");
    lua_newtable(L);
    lua_pushvalue(L, 1);
    lua_setfield(L, -2, "code");
    ask(L);
    return values_unpack(L);
}

void tester_open_game(lua_State *L) {
    lua_newtable(L);
    make_stand_in(L);
    lua_setglobal(L, "game");
}
