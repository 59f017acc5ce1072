#include "base/hash.h"
#include "script/codec.h"
#include "script/saves.h"
#include "script/sequence.h"

static const char *const NAMES[] = {"profile", "settings"};

enum { FLUSH_EVERY = 30, ENTRIES_PER_TICK = 100, MOST_LETTERS = 64 };

// In place of a hash: the file could not be understood, so it is left alone.
static const uint64_t UNREADABLE = 1;

int stored_push(lua_State *L, int which) {
    luaL_getsubtable(L, push_game_table(L, GAME_STORED), NAMES[which]);
    lua_remove(L, -2);
    return lua_gettop(L);
}

// `table` is an index.
static void replace(lua_State *L, int which, int table) {
    const World *world = &game_of(L)->world;
    int top = push_game_table(L, GAME_STORED);
    lua_pushvalue(L, table);
    lua_setfield(L, top, NAMES[which]);
    for (int depth = 0; depth < world->depth && which == STORED_PROFILE; depth++, lua_pop(L, 1)) {
        push_scene_table(L, world->scenes[depth], SCENE_GLOBALS);
        lua_pushliteral(L, "profile");
        lua_pushvalue(L, table);
        lua_rawset(L, -3);
    }
    lua_settop(L, top - 1);
}

void stored_adopt_profile(lua_State *L) {
    int globals = push_scene_table(L, world_scene(&game_of(L)->world), SCENE_GLOBALS);
    lua_pushliteral(L, "profile");
    if (lua_rawget(L, globals) == LUA_TTABLE) replace(L, STORED_PROFILE, globals + 1);
    lua_settop(L, globals - 1);
}

Letter *stored_post(lua_State *L, LetterKind kind, const char *name) {
    Game *game = game_of(L);
    Outbox *outbox = game->outside->host.outbox;
    if (outbox->letters.count >= MOST_LETTERS && kind != LETTER_STORE)
        sandbox_fail(L, "more than %d saves in one tick: does a loop never wait?", MOST_LETTERS);
    if (kind != LETTER_STORE) game->saving.letters = game->saving.letters % INT32_MAX + 1;
    for (uint32_t i = 0; kind == LETTER_STORE && i < outbox->letters.count; i++) {
        Letter *letter = &outbox->letters.items[i];
        if (letter->kind == kind && strcmp(letter->name, name) == 0) return letter;
    }
    LIST_ADD(NULL, outbox->letters) = (Letter){kind, game->saving.letters, .name = memory_copy_text(name)};
    return &outbox->letters.items[outbox->letters.count - 1];
}

// Into the scratch buffer, under its name so that an error gives the whole path. 0 for an empty table.
static uint64_t encode(lua_State *L, int which, size_t *entries) {
    Buffer *text = &game_of(L)->outside->scratch;
    lua_newtable(L);
    stored_push(L, which);
    lua_setfield(L, -2, NAMES[which]);
    size_t count = codec_write(L, -1, (CodecDef){.mode = CODEC_SAVE}, text);
    lua_pop(L, 1);
    *entries += count;
    return count > 1 ? hash_bytes(text->data, text->size) | 2 : 0;
}

void stored_flush(lua_State *L) {
    Game *game = game_of(L);
    size_t entries = 0;
    stored_adopt_profile(L);
    for (int which = 0; which < STORED_COUNT; which++) {
        uint64_t hash = encode(L, which, &entries), *known = &game->saving.stored_hashes[which];
        if (hash == *known || *known == UNREADABLE) continue;
        *known = hash;
        Buffer *state = &stored_post(L, LETTER_STORE, NAMES[which])->state;
        state->size = 0;
        buffer_add(state, game->outside->scratch.data, game->outside->scratch.size);
    }
    game->saving.next_flush = game->world.ticks + FLUSH_EVERY + entries / ENTRIES_PER_TICK;
}

static int read_stored(lua_State *L) {
    const Event *event = lua_touserdata(L, 1);
    codec_read(L, event->text, strlen(event->text));
    lua_getfield(L, -1, event->name);
    check_table(L, -1, event->name);
    return 1;
}

static void receive_stored(lua_State *L, const Event *event) {
    Game *game = game_of(L);
    int which = strcmp(event->name, NAMES[STORED_PROFILE]) == 0 ? STORED_PROFILE : STORED_SETTINGS;
    lua_pushcfunction(L, read_stored);
    lua_pushlightuserdata(L, (void *)event);
    if (!sandbox_try(L, 1, 1)) {
        game->saving.stored_hashes[which] = UNREADABLE;
        buffer_format(&game->outside->host.outbox->printed, "%s.save is not used, and not written: %s\n", NAMES[which],
                      lua_tostring(L, -1));
        return;
    }
    replace(L, which, lua_gettop(L));
    game->saving.stored_hashes[which] = encode(L, which, &(size_t){0});
    if (which == STORED_SETTINGS) settings_apply(L);
}

static void receive_slot(lua_State *L, const Event *event) {
    int slots = push_game_table(L, GAME_SLOTS);
    luaL_getsubtable(L, slots, event->name);
    lua_pushstring(L, event->x == SLOT_SOUND ? event->text : NULL);
    lua_setfield(L, -2, event->code ? "backup" : "head");
    lua_pushstring(L, event->x == SLOT_DAMAGED ? event->text : NULL);
    if (!event->code) lua_setfield(L, -2, "fault");
    lua_pushnil(L);
    if (lua_next(L, slots + 1)) return;
    lua_pushnil(L);
    lua_setfield(L, slots, event->name);
}

static void receive_answer(lua_State *L, const Event *event) {
    int answers = push_game_table(L, GAME_ANSWERS);
    if (lua_rawgeti(L, answers, event->y) != LUA_TNIL) {
        lua_pushboolean(L, event->x);
        lua_pushstring(L, event->text);
        values_pack(L, 2);
        lua_rawseti(L, answers, event->y);
    } else if (!event->x) {
        Scene *scene = world_scene(&game_of(L)->world);
        lua_getglobal(L, "signal");
        lua_getfield(L, -1, "emit");
        lua_pushliteral(L, "save_failed");
        lua_pushstring(L, event->text);
        sequence_queue(scene, sequence_create(L, (SequenceDef){scene, CLOCK_ALWAYS, 0}, 2));
    }
}

void stored_receive(lua_State *L, const Journal *journal) {
    int top = lua_gettop(L);
    LIST_EACH (event, *journal) {
        if (event->kind == EVENT_STORED) receive_stored(L, event);
        if (event->kind == EVENT_SLOT) receive_slot(L, event);
        if (event->kind == EVENT_ANSWER) receive_answer(L, event);
        lua_settop(L, top);
    }
    settings_receive(L, journal);
}

void stored_write_session(lua_State *L, int session) {
    push_game_table(L, GAME_STORED);
    lua_setfield(L, session, "stored");
    push_game_table(L, GAME_SLOTS);
    lua_setfield(L, session, "slots");
    for (int which = 0; which < STORED_COUNT; which++) {
        lua_pushinteger(L, (lua_Integer)game_of(L)->saving.stored_hashes[which]);
        lua_rawseti(L, session, which + 1);
    }
}

void stored_read_session(lua_State *L, int session) {
    Game *game = game_of(L);
    lua_getfield(L, session, "stored");
    lua_rawseti(L, LUA_REGISTRYINDEX, game->tables[GAME_STORED]);
    lua_getfield(L, session, "slots");
    lua_rawseti(L, LUA_REGISTRYINDEX, game->tables[GAME_SLOTS]);
    for (int which = 0; which < STORED_COUNT; which++, lua_pop(L, 1)) {
        lua_rawgeti(L, session, which + 1);
        game->saving.stored_hashes[which] = (uint64_t)lua_tointeger(L, -1);
    }
    settings_refresh(L);
}
