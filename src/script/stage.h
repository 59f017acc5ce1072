// Starting and ending scenes, and the entry: the saved state that is all that crosses a scene.go.
#pragma once

#include "script/runtime.h"

// Pushes the scene's full name, or raises an error if it has neither a file nor a map.
const char *stage_push_name(lua_State *L, const char *name);
// The named object of a scene's map, or an error.
const MapObject *stage_find_entrance(lua_State *L, const char *scene, const char *name);
// Starts a scene over any that are there, from the request on top of the stack, which it pops:
// { scene, args, vars, entrance, run, overlay }. Its scripts begin in its first tick.
Scene *stage_begin(lua_State *L);
// Ends the last scene.
void stage_end(lua_State *L);

// Adds the saved state to the request on top of the stack, and writes the whole as the game's entry.
void entry_write(lua_State *L);
// Restores the saved state from the game's entry, in a fresh Lua state, and pushes it as a request.
void entry_read(lua_State *L);
// Pushes the random streams' states by name.
void entry_push_streams(lua_State *L);
