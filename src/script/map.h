// The Lua side of a scene's map. Each of these files adds its functions to the `map` module.
#pragma once

#include "script/runtime.h"
#include "sim/map_edit.h"

// api_map.c
// The running scene's, or an error.
Map *map_check(lua_State *L);
// Two whole numbers, on the map or off it.
Cell map_check_cell(lua_State *L, int index);
// As { x = , y = }.
void map_push_cell(lua_State *L, Cell cell);
// An object property is its actor, and a class or a list a new table. NULL is nil.
void push_property(lua_State *L, const Property *property);

// map_tiles.c: tiles by name.
void map_use_tilesets(lua_State *L, Scene *scene, const Tileset *tilesets, int count);
// The tile named at `index`, or an error.
const Tile *map_check_tile(lua_State *L, int index, const char *what);
// For a name from a save. One that names nothing gives a blank tile that keeps the name until it is defined.
const Tile *map_saved_tile(lua_State *L, Scene *scene, const char *name);
// The scene's made tile of that name, which is added blank if there is none.
MadeTile *map_made_tile(lua_State *L, Scene *scene, const char *name);
// False with an empty message when the name is no sprite or colour at all.
bool map_find_surface(lua_State *L, const char *name, Surface *surface, Error *error);
// The name that means just this tile.
const char *map_push_tile_name(lua_State *L, const Tile *tile);
// What a script looks for: one tile, or all of a class.
typedef struct TileMatch {
    const Tile *tile;       // NULL for any
    const char *class_name; // NULL unless it was named by class; lasts as long as the scene
} TileMatch;
TileMatch map_check_match(lua_State *L, int index, const char *what);
bool tile_matches(const Tile *tile, TileMatch match);

// map_define.c
void map_define_open(lua_State *L);
// Adds the tile to a table of definitions by name, if it was defined.
void map_write_definition(lua_State *L, int definitions, const Tile *tile);
// Defines those of them that the scene's script has not. The scene has a map.
void map_read_definitions(lua_State *L, Scene *scene, int definitions);

// map_plans.c: what a script asks a cell to hold.
enum { MAX_CELL_TILES = 32, MAX_CELL_SETTINGS = 32 };

// Its texts are those of the Lua value that it was read from.
typedef struct Settings {
    Property items[MAX_CELL_SETTINGS];
    int count;
} Settings;

typedef struct CellPlan {
    CellChange change;
    StackItem items[MAX_CELL_TILES + MAX_CELL_SETTINGS];
    Settings settings;
    bool has_actor;
} CellPlan;

Property map_check_setting(lua_State *L, int index, const char *name);
// The fields of a table that are not among `options`, sorted.
void map_check_settings(lua_State *L, int table, const char *const *options, Settings *settings);
// `tile` and `fields` are indexes or 0. Without `tile`, `fields` may have one, and then replaces what is there.
void map_check_plan(lua_State *L, int tile, int fields, CellPlan *plan);
// The same for a tile's name, a table or false.
void map_check_contents(lua_State *L, int index, CellPlan *plan);

// map_cells.c: reading and changing cells.
void map_cells_open(lua_State *L);
// Stops the game before edits can fill its memory, or once its time is up.
void map_check_room(lua_State *L);

// map_layers.c
void map_layers_open(lua_State *L);
// The `nth` layer of that name and kind, from 0, or -1. A `kind` below 0 is any.
int map_find_layer(const Map *map, const char *name, int kind, int nth);
// The index of the layer of tiles that is named or numbered at `index`.
uint16_t map_check_tile_layer(lua_State *L, int index);
uint16_t map_check_numbered_layer(lua_State *L, Map *map, double number);
// A number, or the name of one of the map's layers.
double map_check_layer_number(lua_State *L, int index, const char *what);

// map_making.c, map_text.c: maps that scripts make.
void map_making_open(lua_State *L);
typedef struct TextMap {
    const char *text, *end; // its rows, without the blank lines round them
    int indent, width, height;
} TextMap;
// The legend follows the text on the stack.
TextMap map_check_text(lua_State *L, int index);
// Of its cells' characters, however they were laid out.
uint64_t map_text_hash(lua_State *L, const TextMap *text, int legend);
// The cells are on the map.
void map_stamp_text(lua_State *L, const TextMap *text, int legend, Cell corner);
void map_spawn_text_actors(lua_State *L, const TextMap *text, int legend, Cell corner);

// map_sight.c, map_fog.c
void map_sight_open(lua_State *L);
void map_fog_open(lua_State *L);
// What has been explored, to and from the record of a saved map. False when there is nothing.
bool map_write_fog(lua_State *L, const Map *map, int record);
void map_read_fog(lua_State *L, Map *map, int record);

// map_saved.c: what a map with an id takes across scene.go.
// Gives the scene's map its id, and the edits that were saved under it. False when there were none.
bool map_restore_saved(lua_State *L, Scene *scene, const char *id);
void map_keep_saved(lua_State *L, const Scene *scene);
// The same as a scene ends or replaces its map. A calling scene that has that map too gets the edits.
void map_leave(lua_State *L, const Scene *scene);
// The size of the script's map that was saved under the id, if one was.
void map_saved_size(lua_State *L, const char *id, int *width, int *height);
int map_forget_saved(lua_State *L);
