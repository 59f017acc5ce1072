// Building Lua values from C.
#pragma once

#include "base/color.h"
#include "script/sandbox/sandbox.h"

// A whole number goes as an integer, so that it prints without ".0".
void push_number(lua_State *L, double number);
// The same, as a field of the table on top of the stack.
void set_number_field(lua_State *L, const char *key, double number);
void push_color(lua_State *L, Color color);
// As a list.
void push_numbers(lua_State *L, const double *numbers, int count);
// As that many values, which it returns.
int return_numbers(lua_State *L, const double *numbers, int count);

// Replaces the top `count` values with a list of them that has its length in `n`.
void values_pack(lua_State *L, int count);
// Replaces such a list, or nil, with its values, and returns how many.
int values_unpack(lua_State *L);
// Between tables at absolute indexes, without metamethods.
void copy_fields(lua_State *L, int from, int to);
// Sets a global table of functions in which an unknown name is an error.
void module_define(lua_State *L, const char *name, const luaL_Reg *functions);
// Adds functions to a module that is already defined.
void module_extend(lua_State *L, const char *name, const luaL_Reg *functions);
// Lets a game add only functions to the module. Assigning anything else is an error that ends with `advice`.
void module_guard(lua_State *L, const char *name, const char *advice);
// Gives the table on top of the stack a real `__mode`. No script may be able to tell what it has lost.
void make_weak(lua_State *L, const char *mode);
// A continuation that returns nothing.
int return_nothing(lua_State *L, int status, lua_KContext context);
