// How a test, in a Lua state of its own, looks into the running scene.
#include "script/actor.h"
#include "script/bullet.h"
#include "script/codec.h"
#include "script/sequence.h"

#include <string.h>

typedef struct Exchange {
    const Buffer *request;
    Buffer *reply;
} Exchange;

enum { REQUEST = 2 };

static void describe(lua_State *L) {
    if (object_test(L, -1, OBJECT_ACTOR))
        actor_push_description(L, lua_gettop(L));
    else if (object_test(L, -1, OBJECT_BULLET))
        bullet_push_description(L, lua_gettop(L));
    else
        lua_newtable(L);
    lua_remove(L, -2);
}

// Pushes what the first `steps` keys of the path lead to.
static void follow(lua_State *L, int path, lua_Integer steps) {
    push_scene_table(L, scene_of(L), SCENE_GLOBALS);
    for (lua_Integer i = 1; i <= steps; i++) {
        lua_rawgeti(L, path, i);
        lua_gettable(L, -2);
        lua_remove(L, -2);
    }
}

// Runs the function and its arguments on top of the stack as a sequence, and pushes what it has returned so far.
static void run_for_results(lua_State *L, int arguments) {
    Scene *scene = scene_of(L);
    Sequence *sequence = sequence_create(L, sequence_beside(L), arguments);
    Handle handle = sequence->handle;
    uint64_t generation = scene->world->generation;
    sequence_resume(scene, sequence);
    // A call that only looks leaves no trace, so a recording of the test replays without it.
    if (scene->world->generation == generation && !schedule_find(&scene->schedule, handle)) scene->world->generation--;
    if (lua_getiuservalue(L, -1, SEQUENCE_BODY) != LUA_TTABLE) lua_newtable(L);
}

static void push_answer(lua_State *L) {
    if (lua_getfield(L, REQUEST, "code") == LUA_TSTRING) {
        if (sandbox_load(L, lua_tostring(L, -1), lua_rawlen(L, -1), "play.eval") != LUA_OK) lua_error(L);
        push_scene_table(L, scene_of(L), SCENE_GLOBALS);
        lua_setupvalue(L, -2, 1);
        run_for_results(L, 0);
        return;
    }
    lua_getfield(L, REQUEST, "path");
    int path = lua_gettop(L);
    lua_Integer steps = (lua_Integer)lua_rawlen(L, path);
    if (lua_getfield(L, REQUEST, "value") == LUA_TTABLE) {
        follow(L, path, steps - 1);
        lua_rawgeti(L, path, steps);
        lua_rawgeti(L, path + 1, 1);
        lua_settable(L, -3);
        lua_newtable(L);
        return;
    }
    follow(L, path, steps);
    if (lua_getfield(L, REQUEST, "call") == LUA_TTABLE) {
        run_for_results(L, values_unpack(L));
        return;
    }
    int type = lua_type(L, -2);
    bool live = lua_getfield(L, REQUEST, "copy") == LUA_TNIL &&
                (type == LUA_TTABLE || type == LUA_TFUNCTION || type == LUA_TUSERDATA);
    lua_pop(L, 2);
    values_pack(L, !live);
    lua_pushboolean(L, live);
    lua_setfield(L, -2, "live");
}

static int answer(lua_State *L) {
    const Exchange *exchange = lua_touserdata(L, 1);
    Game *game = game_of(L);
    uint64_t own_serial = game->sandbox.serial;
    game->sandbox.serial = game->visitors_serial;
    codec_read(L, exchange->request->data, exchange->request->size);
    push_answer(L);
    codec_write(L, -1, (CodecDef){CODEC_VIEW, .describe = describe}, exchange->reply);
    game->visitors_serial = game->sandbox.serial;
    game->sandbox.serial = own_serial;
    return 0;
}

bool game_reach(Game *game, const Buffer *request, Buffer *reply, Outbox *outbox) {
    // The answer when the scene is left before one is made.
    reply->size = 0;
    buffer_format(reply, "@1 { }");
    game_run(game, answer, &(Exchange){request, reply}, outbox);
    return !game->sandbox.failed;
}
