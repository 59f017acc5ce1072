// A line of a script, kept so that a fault which comes later, with no Lua on the stack, can still be blamed on it.
#pragma once

#include "script/sandbox/sandbox.h"

typedef struct Origin {
    int line; // 0 for none
    char file[sizeof(Fault){0}.file];
} Origin;

// The innermost line of Lua.
Origin origin_of_call(lua_State *L);
// Where the function at `index` begins.
Origin origin_of_function(lua_State *L, int index);
// Does nothing unless the sandbox has failed with no file to blame.
void origin_blame(Sandbox *sandbox, const Origin *origin);
