// What the draw.* calls share.
#pragma once

#include "script/look_options.h"

// After the paint options, every call has these, and then its own.
#define PLACE_OPTIONS "world", "on", "clip"
enum { PLACE_OPTION_COUNT = 3 };

// At the x and y that start at `index`.
Mark drawing_mark_at(lua_State *L, MarkKind kind, int index);
// `names` starts with `looks` options of a Look, then PLACE_OPTIONS. A colour alone may stand for the options.
Options drawing_read_style(lua_State *L, int index, const char *const *names, int looks, Mark *mark);
// Adds a mark that is drawn as about that many pieces.
Picture *drawing_add(lua_State *L, const Mark *mark, double pieces);
