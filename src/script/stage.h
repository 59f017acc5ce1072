// Starting and ending scenes, and the entry: the saved state that is all that crosses a scene.go.
#pragma once

#include "script/runtime.h"

// Pushes the scene's full name, or raises an error if it has neither a file nor a map.
const char *stage_push_name(lua_State *L, const char *name);
// NULL for a scene that has no map.
const TileMap *stage_map_of(lua_State *L, const char *name, AssetId *id);
// The named object of a scene's map, or an error.
const MapObject *stage_find_entrance(lua_State *L, const char *scene, const char *name);
// From the arguments of scene.go, at 1 to 3.
void stage_push_request(lua_State *L);
// Starts a scene over any that are there, from the request on top of the stack, which it pops:
// { scene, args, vars, entrance, run, overlay }. Its scripts begin in its first tick.
Scene *stage_begin(lua_State *L);
// Abandons the tick, for the game to make the change. Use as `return stage_leave(...)`.
int stage_leave(lua_State *L, Change change);
// Ends the last scene.
void stage_end(lua_State *L);

// Adds the saved state to the request on top of the stack, and writes the whole: an entry, or a save.
void entry_write(lua_State *L, Buffer *out);
// The same with the state of a game that has just begun.
void entry_write_new_game(lua_State *L, Buffer *out);
// Raises an error unless the table on top of the stack can be entered.
void entry_check(lua_State *L);

typedef enum Arrival { ARRIVAL_BY_GOING, ARRIVAL_BY_LOADING, ARRIVAL_AFRESH } Arrival;

// Writes what crosses into the next scene but is no part of a save, such as the keys being held and the profile.
void session_write(lua_State *L, Arrival arrival);
// Restores both in a fresh Lua state, and pushes the entry as a request.
void entry_read(lua_State *L);
// Pushes the random streams' states by name.
void entry_push_streams(lua_State *L);
