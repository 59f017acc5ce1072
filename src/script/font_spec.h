// A font as a script describes it. It holds only names, so game.lua can be read before there are any assets.
#pragma once

#include "content/font.h"

#include <lua.h>

typedef struct FaceSpec {
    char name[128];
    int size;
    FontEdges edges;
} FaceSpec;

// Zeroed is the default font.
typedef struct FontSpec {
    int count, size, line_height;
    FontEdges edges;
    FaceSpec faces[FONT_MAX_FACES];
} FontSpec;

// A name, or a list of them with options. `what` is for messages.
void font_spec_read(lua_State *L, int index, const char *what, FontSpec *spec);
// Of one that has faces.
void font_spec_push(lua_State *L, const FontSpec *spec);
// Loads its faces, or resizes `usual` if it has none. `origin` starts any message.
const Font *font_spec_open(lua_State *L, const FontSpec *spec, const FontDef *usual, const char *origin);
