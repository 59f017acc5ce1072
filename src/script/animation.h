// What the bindings of tile animations and of palettes share, and what looks need of them.
#pragma once

#include "script/runtime.h"

// api_tile_animations.c
// The ticks that one step takes, from an option that may be absent.
double option_step_ticks(const Options *options, int option);
// The running scene's group of that name, added if it is new.
AnimationGroup *animation_group_check(lua_State *L, GroupName name);

// api_palette.c
// From a palette, a table that describes one, or a sprite's name. NULL for nil or false.
const Palette *palette_check(lua_State *L, int index);
// NULL is nil.
void palette_push(lua_State *L, const Palette *palette);
// For images that are not indexed: an error if the palette, which may be NULL, needs them to be.
void palette_refuse_indices(lua_State *L, const Palette *palette, const char *images);
