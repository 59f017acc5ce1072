// What the script layer's files share: the game's own state, and the Lua side of each scene.
#pragma once

#include "script/args.h"
#include "script/game.h"
#include "script/origin.h"
#include "script/settings.h"

// The kinds of userdata that scripts hold. Each starts with two 64-bit values that tell it from all others.
typedef enum ObjectType {
    OBJECT_SEQUENCE,
    OBJECT_ACTOR,
    OBJECT_BULLET_KIND,
    OBJECT_BULLET,
    OBJECT_GROUP,
    OBJECT_STREAM,
    OBJECT_MAP_LAYER,
    OBJECT_FIELD_OF_VIEW,
    OBJECT_LIGHT,
    OBJECT_PICTURE,
    OBJECT_PALETTE,
    OBJECT_TEXT_LAYOUT,
    OBJECT_TYPE_COUNT
} ObjectType;

// Lua values that last as long as the Lua state.
typedef enum GameTable {
    GAME_SAVED_ACTORS,   // id -> what an actor that has it left with
    GAME_SAVED_MAPS,     // id -> what a map that has it was left with
    GAME_SAVED_STATES,   // name -> what save.state gives
    GAME_STORED,         // "profile" and "settings" -> the table
    GAME_SLOTS,          // a slot's name in files -> { head, backup, fault }
    GAME_ANSWERS,        // a letter's number -> false while it is awaited, then { done, text }
    GAME_STREAMS,        // name -> random stream
    GAME_TWEENED,        // target, held weakly -> key -> the plan of the tween that moves it
    GAME_BULLET_HANDLES, // id -> handle, held weakly
    GAME_ACTOR_KEYS,     // name -> the number of an engine field, or a method
    GAME_TABLE_COUNT
} GameTable;

typedef enum SceneTable {
    SCENE_GLOBALS,
    SCENE_DECLARED,     // the globals that have ever been assigned
    SCENE_MODULES,      // name -> what `require` returned
    SCENE_LOADING,      // path -> the sequence that is loading it, and sequence -> the path that it waits for
    SCENE_SEQUENCES,    // slot from 1 -> handle
    SCENE_SIGNALS,      // name -> listeners
    SCENE_ACTORS,       // Handle -> actor
    SCENE_NAMED,        // name -> set of Handles
    SCENE_KINDS,        // name -> number, and number -> class
    SCENE_BULLET_KINDS, // batch from 1 -> its kind
    SCENE_OBJECTS,      // a map object's id -> its actor
    SCENE_MADE_TILES,   // name -> MadeTile
    SCENE_TILE_CLASSES, // class -> the first Tile of the map's tilesets that has it
    SCENE_MAP_LAYERS,   // index -> handle
    SCENE_PREPARERS,    // the functions given to save.prepare
    SCENE_TABLE_COUNT
} SceneTable;

typedef struct SceneScript {
    int tables[SCENE_TABLE_COUNT]; // references in the registry
    char *name;
    char *map_id;            // under which its map is saved, or NULL
    bool map_id_derived;     // from a text that was given none
    const Tileset *tilesets; // in which its map's tiles are found by class
    int tileset_count;
    Handle caller_scene, caller; // the sequence that waits in scene.call
    Point entrance;
    unsigned entering; // a bit for each player who is still to be put there
} SceneScript;

// The sequence on whose behalf Lua is running.
typedef struct Context {
    Scene *scene;
    Handle sequence; // 0 between sequences
    ClockId clock;
    bool has_thread; // and so may wait
    Time wake;       // what it went to sleep until; -1 while it runs, or after a bare coroutine.yield
} Context;

// Why the running scene is giving way.
typedef enum Change { CHANGE_NONE, CHANGE_GO, CHANGE_CALL, CHANGE_FINISH, CHANGE_QUIT } Change;

typedef struct Translations Translations;

// The part of a game that is outside its arena. Nothing in it lasts from one tick to the next.
typedef struct Outside {
    GameDef def;
    Host host;
    Arena *arena;
    Buffer entry, session, save, scratch;
    Translations *translations; // a cache, and the one exception
    Origin changed_at;          // the call that last changed the scene in this tick
} Outside;

enum { STORED_PROFILE, STORED_SETTINGS, STORED_COUNT };

typedef struct Saving {
    // In the saved state.
    int64_t played;   // ticks, less the world's own count
    int64_t migrated; // how many of the game's migrations this state has no need of; -1 until that is looked up
    bool autosaves;
    // In the session.
    int32_t letters;
    uint64_t stored_hashes[STORED_COUNT]; // as last read or written
    uint64_t next_flush;                  // a tick
} Saving;

struct Game {
    Sandbox sandbox; // first, so that any Lua thread leads here
    Context context;
    Outside *outside;
    World world;
    uint64_t seed, kinds_made;
    Saving saving;
    PlayerSettings settings;
    uint64_t visitors_serial; // for objects that a test makes, so that the game's own keep their numbers
    Change change;
    int change_value; // a reference: what scene.call or scene.finish was given
    Context caller;   // of scene.call
    int dying;        // how many on_death handlers are running
    int closing;      // how deep cancellations are nested
    Handle tweening;  // the tween that assigned last: while it is the running sequence, actors glide
    int tables[GAME_TABLE_COUNT];
    int metatables[OBJECT_TYPE_COUNT];
    const void *metatable_addresses[OBJECT_TYPE_COUNT];
};

static inline Game *game_of(lua_State *L) {
    return (Game *)sandbox_of(L);
}

static inline Game *game_of_scene(const Scene *scene) {
    return (Game *)((char *)scene->world - offsetof(Game, world));
}

static inline Scene *scene_of(lua_State *L) {
    return game_of(L)->context.scene;
}

// The running sequence's.
static inline const Clock *own_clock(lua_State *L) {
    const Context *context = &game_of(L)->context;
    return &context->scene->schedule.clocks[context->clock];
}

static inline Assets *assets_of(lua_State *L) {
    return game_of(L)->outside->host.assets;
}

static inline SceneScript *script_of(const Scene *scene) {
    return scene->script;
}

// The thread on which a call from the simulation may push values.
static inline lua_State *state_of(const Scene *scene) {
    lua_State *L = game_of_scene(scene)->sandbox.running;
    luaL_checkstack(L, LUA_MINSTACK, NULL);
    return L;
}

// These return the table's index on the stack.
static inline int push_game_table(lua_State *L, GameTable table) {
    lua_rawgeti(L, LUA_REGISTRYINDEX, game_of(L)->tables[table]);
    return lua_gettop(L);
}

static inline int push_scene_table(lua_State *L, const Scene *scene, SceneTable table) {
    lua_rawgeti(L, LUA_REGISTRYINDEX, script_of(scene)->tables[table]);
    return lua_gettop(L);
}

// Makes the arena hold a world with no scene, and a Lua state with the whole API. The game is the arena's first
// block, so it stays at one address.
Game *game_open_fresh(Outside *outside);
// Whatever may raise a Lua error runs through here: a C function, with one light userdata.
void game_protect(Game *game, lua_CFunction function, void *argument);
// The same under the watchdog, followed by any change of scene.
void game_run(Game *game, lua_CFunction function, void *argument, Outbox *outbox);

// `methods` become the upvalue of each of `metamethods`; without an __index among those, they are the index.
void object_define(lua_State *L, ObjectType type, const char *name, const luaL_Reg *metamethods,
                   const luaL_Reg *methods);
// Gives the userdata on top of the stack its type.
void object_brand(lua_State *L, ObjectType type);
// NULL when the value is something else.
void *object_test(lua_State *L, int index, ObjectType type);
void *object_check(lua_State *L, int index, ObjectType type, const char *what);
// For an __index made by object_define: pushes the method named at index 2, or raises an error that suggests one of
// them or of `fields`.
int object_method(lua_State *L, const char *const *fields);

// The asset named at `index`, or an error.
AssetId check_asset(lua_State *L, int index, const char *what, AssetKind kind);
// From 0; nil is the first.
int check_player(lua_State *L, int index);
// The number of a team or a hit layer, which is added if it is new.
uint8_t check_name(lua_State *L, int index, const char *what, Names *names);
// One hit layer or a list of them, as bits.
uint64_t check_layers(lua_State *L, int index, const char *what);
// Where an actor, a bullet or { x = , y = } is.
Point check_place(lua_State *L, int index, const char *what);

// Each api_*.c file adds its part of the globals.
void api_actors_open(lua_State *L);
void api_audio_open(lua_State *L);
void api_bullets_open(lua_State *L);
void api_clock_open(lua_State *L);
void api_deg_open(lua_State *L);
void api_draw_open(lua_State *L);
void api_events_open(lua_State *L);
void api_input_open(lua_State *L);
void api_kit_open(lua_State *L);
void api_lights_open(lua_State *L);
void api_map_open(lua_State *L);
void api_movement_open(lua_State *L);
void api_paths_open(lua_State *L);
void api_palette_open(lua_State *L);
void api_pictures_open(lua_State *L);
void api_pointing_open(lua_State *L);
void api_random_open(lua_State *L);
void api_save_open(lua_State *L);
void api_scene_open(lua_State *L);
void api_senses_open(lua_State *L);
void api_sequences_open(lua_State *L);
void api_settings_open(lua_State *L);
void api_signal_open(lua_State *L);
void api_text_open(lua_State *L);
void api_tile_animations_open(lua_State *L);
void api_tween_open(lua_State *L);
void api_view_open(lua_State *L);
void api_weather_open(lua_State *L);
// Returns the lock's number. `players` has a bit for each.
uint32_t lock_players(lua_State *L, Scene *scene, Handle sequence, uint32_t players);
// Drops one id from a table of saved things, or all for NULL.
void forget_saved(lua_State *L, GameTable table, const char *id);
// Each adds its part of the saved state to the table at `entry`, or takes it from there.
void clock_write_entry(lua_State *L, int entry);
void clock_read_entry(lua_State *L, int entry);
void text_write_entry(lua_State *L, int entry);
void text_read_entry(lua_State *L, int entry);
void screen_write_entry(lua_State *L, int entry);
void screen_read_entry(lua_State *L, int entry);
// Once the scene has its map and that map's actors.
void lights_begin_scene(lua_State *L, Scene *scene);
// Pushes the named stream, and returns its state.
Random *random_push_stream(lua_State *L, const char *name);
