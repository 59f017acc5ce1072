// The script layer's part of the state hash.
#include "base/hash.h"
#include "script/actor.h"
#include "script/codec.h"
#include "script/environment.h"
#include "script/stage.h"

// About how many nanoseconds it takes to hash one entry of a Lua table.
enum { ENTRY_COST = 150 };

// Leaves the script's part of the state in the scratch buffer.
static int write_for_hash(lua_State *L) {
    uint64_t *cost = lua_touserdata(L, 1);
    Game *game = game_of(L);
    lua_newtable(L);
    lua_Integer count = 0;
    environment_push_vars(L, world_scene(&game->world));
    lua_rawseti(L, 2, ++count);
    entry_push_streams(L);
    lua_rawseti(L, 2, ++count);
    push_game_table(L, GAME_SAVED_ACTORS);
    lua_rawseti(L, 2, ++count);
    push_game_table(L, GAME_SAVED_MAPS);
    lua_rawseti(L, 2, ++count);
    push_game_table(L, GAME_SAVED_STATES);
    lua_rawseti(L, 2, ++count);
    // The slots are left out, as they hold the time of day.
    push_game_table(L, GAME_STORED);
    lua_rawseti(L, 2, ++count);
    for (int depth = 0; depth < game->world.depth; depth++) {
        const SceneScript *script = script_of(game->world.scenes[depth]);
        uint64_t hash = HASH_NUMBERS(hash_text(script->name), script->entrance.x, script->entrance.y, script->entering);
        if (script->map_id) hash = hash_add(hash, hash_text(script->map_id));
        lua_pushinteger(L, (lua_Integer)hash);
        lua_rawseti(L, 2, ++count);
        environment_push_args(L, game->world.scenes[depth]);
        lua_rawseti(L, 2, ++count);
        actor_push_all_fields(L, game->world.scenes[depth]);
        lua_rawseti(L, 2, ++count);
    }
    *cost += ENTRY_COST * codec_write(L, 2, (CodecDef){.mode = CODEC_HASH}, &game->outside->scratch);
    return 0;
}

uint64_t game_hash(Game *game, uint64_t *cost) {
    uint64_t spent = 0, hash = hash_add(world_hash(&game->world, &spent), game->seed), serial = game->sandbox.serial;
    hash = HASH_WORDS(hash, (uint64_t)game->saving.played, game->saving.autosaves, (uint64_t)game->saving.letters);
    if (!game->sandbox.failed) {
        game_protect(game, write_for_hash, &spent);
        game->sandbox.serial = serial;
        const Buffer *written = &game->outside->scratch;
        hash = hash_add(hash, hash_bytes(written->data, written->size));
        spent += written->size / 8;
    }
    if (cost) *cost = spent;
    return random_mix(hash);
}
