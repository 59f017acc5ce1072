// save: writing and loading slots, and what else belongs to the saved state.
#include "content/save_file.h"
#include "script/codec.h"
#include "script/environment.h"
#include "script/saves.h"
#include "script/sequence.h"
#include "script/stage.h"

#include <string.h>

#define MIGRATIONS "migrations.lua"

static lua_Integer push_migrations(lua_State *L) {
    lua_newtable(L);
    if (!files_find(assets_files(assets_of(L)), MIGRATIONS)) return 0;
    environment_push_file(L, scene_of(L), MIGRATIONS);
    lua_call(L, 0, 1);
    lua_remove(L, -2);
    check_table(L, -1, "what " MIGRATIONS " returns");
    return (lua_Integer)lua_rawlen(L, -1);
}

int64_t saves_count_migrations(lua_State *L) {
    lua_Integer count = push_migrations(L);
    lua_pop(L, 1);
    return count;
}

int64_t saves_migrated(lua_State *L) {
    Saving *saving = &game_of(L)->saving;
    if (saving->migrated < 0) saving->migrated = saves_count_migrations(L);
    return saving->migrated;
}

static int fail_with(lua_State *L, const char *cause) {
    lua_pushnil(L);
    lua_pushstring(L, cause);
    return 2;
}

// Pushes whether the letter was carried out and its text, once it is answered.
static bool take_answer(lua_State *L, lua_KContext number) {
    int answers = push_game_table(L, GAME_ANSWERS);
    if (lua_rawgeti(L, answers, number) != LUA_TTABLE) {
        lua_pushboolean(L, false);
        lua_rawseti(L, answers, number);
        lua_pop(L, 2);
        return false;
    }
    lua_pushnil(L);
    lua_rawseti(L, answers, number);
    lua_remove(L, answers);
    values_unpack(L);
    return true;
}

static int await_outcome(lua_State *L, int status, lua_KContext number) {
    (void)status;
    if (!take_answer(L, number)) return sequence_sleep(L, sequence_next_tick(L), number, await_outcome);
    if (!lua_toboolean(L, -2)) return fail_with(L, lua_tostring(L, -1));
    lua_pop(L, 1);
    return 1;
}

static bool can_wait(lua_State *L) {
    return game_of(L)->context.has_thread && sandbox_can_suspend(L);
}

// Where it cannot wait, a failure comes later as the signal "save_failed".
static int return_outcome(lua_State *L, const Letter *letter) {
    if (can_wait(L)) return await_outcome(L, LUA_OK, letter->number);
    lua_pushboolean(L, true);
    return 1;
}

// `summary` is an index or 0. Nothing is posted until all has been found fit to save.
static Letter *post_save(lua_State *L, const char *name, int summary, const Buffer *state) {
    Game *game = game_of(L);
    lua_newtable(L);
    if (summary) lua_pushvalue(L, summary);
    if (summary) lua_setfield(L, -2, "summary");
    lua_pushstring(L, script_of(game->world.scenes[0])->name);
    lua_setfield(L, -2, "scene");
    lua_pushinteger(L, (lua_Integer)((uint64_t)game->saving.played + game->world.ticks));
    lua_setfield(L, -2, "played");
    Buffer *text = &game->outside->scratch;
    codec_write(L, -1, (CodecDef){.mode = CODEC_SAVE}, text);
    Letter *letter = stored_post(L, LETTER_WRITE, name);
    buffer_add(&letter->summary, text->data, text->size);
    buffer_add(&letter->state, state->data, state->size);
    return letter;
}

void saves_write_entry(lua_State *L) {
    post_save(L, "auto", 0, &game_of(L)->outside->entry);
}

static void check_room(lua_State *L, const char *name) {
    int slots = push_game_table(L, GAME_SLOTS), count = 0;
    if (lua_getfield(L, slots, name) == LUA_TNIL)
        for (; lua_next(L, slots); lua_pop(L, 1)) count++;
    if (count >= SAVE_MAX_SLOTS) sandbox_error(L, "a game has at most %d slots", SAVE_MAX_SLOTS);
    lua_settop(L, slots - 1);
}

static int write_slot(lua_State *L) {
    lua_settop(L, 2);
    const char *name = saves_check_slot(L, 1);
    check_room(L, name);
    stored_flush(L);
    const Scene *outermost = game_of(L)->world.scenes[0];
    lua_newtable(L);
    lua_pushstring(L, script_of(outermost)->name);
    lua_setfield(L, -2, "scene");
    environment_push_args(L, outermost);
    lua_setfield(L, -2, "args");
    lua_pushboolean(L, true);
    lua_setfield(L, -2, "loaded");
    Buffer *state = &game_of(L)->outside->save;
    entry_write(L, state);
    return return_outcome(L, post_save(L, name, 2, state));
}

static int delete_slot(lua_State *L) {
    return return_outcome(L, stored_post(L, LETTER_DELETE, saves_check_slot(L, 1)));
}

// Makes the text at 1 the entry, brought up to date.
static int prepare_entry(lua_State *L) {
    enum { TEXT = 1, STATE, DONE, LIST };
    Buffer *entry = &game_of(L)->outside->entry;
    codec_read(L, lua_tostring(L, TEXT), lua_rawlen(L, TEXT));
    lua_getfield(L, STATE, "migrated");
    lua_Integer done = check_whole(L, DONE, "migrated", 0, INT32_MAX), count = push_migrations(L);
    if (done > count) {
        lua_pushliteral(L, "it was written by a newer version of the game");
        lua_error(L);
    }
    for (lua_Integer i = done + 1; i <= count; i++) {
        lua_rawgeti(L, LIST, i);
        check_function(L, -1, "each item of " MIGRATIONS);
        lua_pushvalue(L, STATE);
        lua_call(L, 1, 0);
    }
    lua_pushinteger(L, count);
    lua_setfield(L, STATE, "migrated");
    lua_settop(L, STATE);
    entry_check(L);
    entry->size = 0;
    if (done < count)
        codec_write(L, STATE, (CodecDef){.mode = CODEC_SAVE}, entry);
    else
        buffer_add(entry, lua_tostring(L, TEXT), lua_rawlen(L, TEXT));
    return 0;
}

static int await_state(lua_State *L, int status, lua_KContext number) {
    (void)status;
    if (!take_answer(L, number)) return sequence_sleep(L, sequence_next_tick(L), number, await_state);
    if (!lua_toboolean(L, -2)) return fail_with(L, lua_tostring(L, -1));
    lua_pushcfunction(L, prepare_entry);
    lua_insert(L, -2);
    if (!sandbox_try(L, 1, 0)) return fail_with(L, luaL_tolstring(L, -1, NULL));
    session_write(L, ARRIVAL_BY_LOADING);
    return stage_leave(L, CHANGE_GO);
}

static int load_slot(lua_State *L) {
    static const char *const NAMES[] = {"backup", NULL};
    lua_settop(L, 2);
    Options options = options_read(L, 2, NAMES);
    LetterKind kind = option_flag(&options, 0, false) ? LETTER_READ_BACKUP : LETTER_READ;
    const char *name = saves_check_slot(L, 1);
    sequence_check_wait(L, "save.load");
    if (lua_getfield(L, push_game_table(L, GAME_SLOTS), name) == LUA_TNIL) return fail_with(L, "the slot is empty");
    return await_state(L, LUA_OK, stored_post(L, kind, name)->number);
}

static int new_game(lua_State *L) {
    stage_push_request(L);
    entry_write_new_game(L, &game_of(L)->outside->entry);
    session_write(L, ARRIVAL_AFRESH);
    return stage_leave(L, CHANGE_GO);
}

static int autosave(lua_State *L) {
    if (!lua_isnone(L, 1)) game_of(L)->saving.autosaves = check_flag(L, 1, "autosave");
    lua_pushboolean(L, game_of(L)->saving.autosaves);
    return 1;
}

static int played(lua_State *L) {
    lua_pushinteger(L, (lua_Integer)((uint64_t)game_of(L)->saving.played + game_of(L)->world.ticks));
    return 1;
}

static int state(lua_State *L) {
    const char *name = check_text(L, 1, "the state's name");
    luaL_getsubtable(L, push_game_table(L, GAME_SAVED_STATES), name);
    return 1;
}

static int register_class(lua_State *L) {
    const char *name = check_text(L, 1, "the class's name");
    check_table(L, 2, "the class");
    lua_settop(L, 2);
    codec_register_class(L, name, 2);
    return 1;
}

void api_save_open(lua_State *L) {
    static const luaL_Reg SAVE[] = {
        {"write", write_slot},
        {"load", load_slot},
        {"exists", saves_exists},
        {"list", saves_list},
        {"delete", delete_slot},
        {"new_game", new_game},
        {"autosave", autosave},
        {"played", played},
        {"state", state},
        {"class", register_class},
        {0},
    };
    module_define(L, "save", SAVE);
}
