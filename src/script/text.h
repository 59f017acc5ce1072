// What the bindings for text share.
#pragma once

#include "content/text.h"
#include "script/runtime.h"

// What text.layout returns: the recipe of a layout, which is itself only cached.
typedef struct LayoutObject {
    uint64_t identity[2];
    uint64_t key;
    TextDef def;
    uint32_t pages, size;
    char bytes[];
} LayoutObject;

static inline const TextLayout *layout_of(const LayoutObject *object) {
    return text_layout(object->key, &object->def, object->bytes, object->size);
}

// Pushes the string or number at `index` as text, within TEXT_MAX_BYTES.
const char *text_push_checked(lua_State *L, int index, size_t *size);
// Reads TEXT_OPTIONS, which start at `first` among the options. Widths are divided by `scale`.
#define TEXT_OPTIONS "font", "align", "wrap"
enum { TEXT_OPTION_COUNT = 3 };
TextDef text_read_def(const Options *options, int first, double scale);

// text.layout, and the type of what it returns.
void text_layouts_open(lua_State *L);
// draw.text, draw.text_size and draw.window.
void text_drawing_open(lua_State *L);
