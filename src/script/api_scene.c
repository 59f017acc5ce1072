// scene, print and quit: the calls that change what is running, or reach the outbox.
#include "script/saves.h"
#include "script/sequence.h"
#include "script/stage.h"

#include <string.h>

enum { MOST_PRINTED = 64 << 20 };

// From the name and the arguments at 1 and 2.
static void push_request(lua_State *L) {
    lua_newtable(L);
    stage_push_name(L, check_text(L, 1, "the scene's name"));
    lua_setfield(L, -2, "scene");
    lua_pushvalue(L, 2);
    lua_setfield(L, -2, "args");
}

void stage_push_request(lua_State *L) {
    enum { ENTRANCE, RUN };
    static const char *const NAMES[] = {"entrance", "run", NULL};
    lua_settop(L, 3);
    Options options = options_read(L, 3, NAMES);
    const char *entrance = option_text(&options, ENTRANCE, NULL), *run = option_text(&options, RUN, NULL);
    if (run && !strchr(run, '.')) sandbox_error(L, "'run' names a module and its function, as in \"cutscenes.arrive\"");
    push_request(L);
    if (entrance) stage_find_entrance(L, lua_tostring(L, 1), entrance);
    lua_pushstring(L, entrance);
    lua_setfield(L, -2, "entrance");
    lua_pushstring(L, run);
    lua_setfield(L, -2, "run");
}

static int go(lua_State *L) {
    stage_push_request(L);
    entry_write(L, &game_of(L)->outside->entry);
    session_write(L, ARRIVAL_BY_GOING);
    return stage_leave(L, CHANGE_GO);
}

// The request is on top of the stack. When two sequences call in one tick, the second has its turn afterwards.
static int call_in_turn(lua_State *L, int status, lua_KContext context) {
    (void)status, (void)context;
    Game *game = game_of(L);
    sequence_check_wait(L, "scene.call");
    if (game->change != CHANGE_NONE) return sequence_sleep(L, sequence_next_tick(L), 0, call_in_turn);
    if (game->world.depth == MAX_SCENE_DEPTH)
        sandbox_error(L, "scenes have called scenes %d deep, and none has finished", MAX_SCENE_DEPTH);
    game->change = CHANGE_CALL;
    game->outside->changed_at = origin_of_call(L);
    game->change_value = luaL_ref(L, LUA_REGISTRYINDEX);
    game->caller = game->context;
    game->world.calling = true;
    return sequence_sleep(L, TIME_NEVER, 0, sequence_open_inbox);
}

static int call(lua_State *L) {
    static const char *const NAMES[] = {"overlay", NULL};
    lua_settop(L, 3);
    Options options = options_read(L, 3, NAMES);
    push_request(L);
    lua_pushboolean(L, option_flag(&options, 0, false));
    lua_setfield(L, -2, "overlay");
    return call_in_turn(L, LUA_OK, 0);
}

static int finish(lua_State *L) {
    Game *game = game_of(L);
    if (game->world.depth == 1)
        sandbox_error(L, "scene.finish ends a scene that scene.call started; use scene.go or quit here");
    values_pack(L, lua_gettop(L));
    if (game->change == CHANGE_CALL) luaL_unref(L, LUA_REGISTRYINDEX, game->change_value);
    game->change_value = luaL_ref(L, LUA_REGISTRYINDEX);
    return stage_leave(L, CHANGE_FINISH);
}

static int pause(lua_State *L) {
    scene_of(L)->paused = true;
    return 0;
}

static int resume(lua_State *L) {
    scene_of(L)->paused = false;
    return 0;
}

static int paused(lua_State *L) {
    lua_pushboolean(L, scene_of(L)->paused);
    return 1;
}

static int speed(lua_State *L) {
    Scene *scene = scene_of(L);
    if (!lua_isnoneornil(L, 1)) scene_set_speed(scene, check_between(L, 1, "the speed", 0, MAX_SCENE_SPEED));
    push_number(L, (double)scene->speed / (double)TIME_TICK);
    return 1;
}

static int print(lua_State *L) {
    int count = lua_gettop(L);
    luaL_Buffer line;
    luaL_buffinit(L, &line);
    for (int i = 1; i <= count; i++) {
        if (i > 1) luaL_addchar(&line, '\t');
        luaL_tolstring(L, i, NULL);
        luaL_addvalue(&line);
    }
    luaL_addchar(&line, '\n');
    Buffer *printed = &game_of(L)->outside->host.outbox->printed;
    if (printed->size + luaL_bufflen(&line) > MOST_PRINTED)
        sandbox_fail(L, "more than %d MB printed in one tick: does a loop never wait?", MOST_PRINTED >> 20);
    buffer_add(printed, luaL_buffaddr(&line), luaL_bufflen(&line));
    return 0;
}

static int quit(lua_State *L) {
    stored_flush(L);
    return stage_leave(L, CHANGE_QUIT);
}

void api_scene_open(lua_State *L) {
    static const luaL_Reg SCENE[] = {{"go", go},         {"call", call},     {"finish", finish}, {"pause", pause},
                                     {"resume", resume}, {"paused", paused}, {"speed", speed},   {0}};
    module_define(L, "scene", SCENE);
    lua_register(L, "print", print);
    lua_register(L, "quit", quit);
}
