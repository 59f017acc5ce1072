// Script files as Lua functions.
#pragma once

#include "content/files.h"
#include "script/sandbox/sandbox.h"

// Pushes the compiled file, or raises an error. The caller owns `scratch`, so that an error cannot leak it.
void source_push(lua_State *L, const Files *files, const char *path, Buffer *scratch);
