// A scene's own globals: strict about unknown names, with `require` and `load` that stay inside them.
#pragma once

#include "script/runtime.h"

// Fills the scene's SCENE_GLOBALS from the Lua state's.
void environment_create(lua_State *L, const Scene *scene);
// Pushes a file as a function that has the scene's globals.
void environment_push_file(lua_State *L, const Scene *scene, const char *path);
// These push the scene's `vars` and `scene.args`.
void environment_push_vars(lua_State *L, const Scene *scene);
void environment_push_args(lua_State *L, const Scene *scene);
// Pushes a closure of `require` for the scene.
void require_push(lua_State *L, const Scene *scene);
// Whether the Lua function that called the running C function came from lib/, or from `load`.
bool environment_in_library(lua_State *L);
