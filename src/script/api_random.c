// random, and its named streams.
#include "base/hash.h"
#include "script/runtime.h"

// Each function is both random.name(...), on the main stream, and stream:name(...).
static Random *take_stream(lua_State *L) {
    Random *stream = object_test(L, 1, OBJECT_STREAM);
    if (!stream) return &game_of(L)->world.random;
    lua_remove(L, 1); // it stays alive in GAME_STREAMS
    return stream;
}

static lua_Integer check_integer(lua_State *L, int index, const char *what) {
    return check_whole(L, index, what, LUA_MININTEGER, LUA_MAXINTEGER);
}

static int integer(lua_State *L) {
    Random *stream = take_stream(L);
    bool from_one = lua_isnoneornil(L, 2);
    lua_Integer low = from_one ? 1 : check_integer(L, 1, "the lowest number");
    lua_Integer high = check_integer(L, from_one ? 1 : 2, "the highest number");
    if (low > high) sandbox_error(L, "there is no whole number from %lld to %lld", low, high);
    lua_pushinteger(L, random_between(stream, low, high));
    return 1;
}

static int number(lua_State *L) {
    Random *stream = take_stream(L);
    double first = lua_isnoneornil(L, 1) ? 1 : check_number(L, 1, "the first limit");
    double low = lua_isnoneornil(L, 2) ? 0 : first,
           high = lua_isnoneornil(L, 2) ? first : check_number(L, 2, "the second limit");
    lua_pushnumber(L, low + (high - low) * random_unit(stream));
    return 1;
}

static int chance(lua_State *L) {
    Random *stream = take_stream(L);
    double probability = check_number(L, 1, "the probability");
    lua_pushboolean(L, random_unit(stream) < probability);
    return 1;
}

static lua_Integer check_list(lua_State *L) {
    check_table(L, 1, "the list");
    lua_settop(L, 1);
    return (lua_Integer)lua_rawlen(L, 1);
}

static int pick(lua_State *L) {
    Random *stream = take_stream(L);
    lua_Integer length = check_list(L);
    lua_rawgeti(L, 1, length ? random_between(stream, 1, length) : 1);
    return 1;
}

static int shuffle(lua_State *L) {
    Random *stream = take_stream(L);
    for (lua_Integer i = check_list(L); i > 1; i--) {
        sandbox_check(L);
        lua_Integer other = random_between(stream, 1, i);
        lua_rawgeti(L, 1, i);
        lua_rawgeti(L, 1, other);
        lua_rawseti(L, 1, i);
        lua_rawseti(L, 1, other);
    }
    return 1;
}

static int seed(lua_State *L) {
    Random *stream = take_stream(L);
    bool named = lua_type(L, 1) == LUA_TSTRING;
    *stream = random_seeded(named ? hash_text(lua_tostring(L, 1)) : (uint64_t)check_integer(L, 1, "the seed"));
    return 0;
}

static int state(lua_State *L) {
    Random *stream = take_stream(L);
    if (!lua_isnoneornil(L, 1)) stream->state = (uint64_t)check_integer(L, 1, "the state");
    lua_pushinteger(L, (lua_Integer)stream->state);
    return 1;
}

Random *random_push_stream(lua_State *L, const char *name) {
    int streams = push_game_table(L, GAME_STREAMS);
    if (lua_getfield(L, streams, name) == LUA_TNIL) {
        lua_pop(L, 1);
        *(Random *)lua_newuserdatauv(L, sizeof(Random), 0) = random_seeded(hash_add(game_of(L)->seed, hash_text(name)));
        object_brand(L, OBJECT_STREAM);
        lua_pushvalue(L, -1);
        lua_setfield(L, streams, name);
    }
    lua_remove(L, streams);
    return lua_touserdata(L, -1);
}

static int stream(lua_State *L) {
    random_push_stream(L, check_text(L, 1, "the stream's name"));
    return 1;
}

void api_random_open(lua_State *L) {
    static const luaL_Reg RANDOM[] = {{"stream", stream}, {"int", integer}, {"float", number},
                                      {"chance", chance}, {"pick", pick},   {"shuffle", shuffle},
                                      {"seed", seed},     {"state", state}, {0}};
    object_define(L, OBJECT_STREAM, "random stream", NULL, RANDOM + 1);
    module_define(L, "random", RANDOM);
}
