// Lua values as text and back, exactly: 64-bit integers, floats, binary strings, any keys, shared and cyclic tables,
// and objects of registered classes. Reading runs no code. Each table is one record, so depth costs no stack:
//
//     @1 {
//       "gold" = 10
//       "sword" = @2
//     }
//     @2 "Item" {
//       1 = 0.5
//     }
#pragma once

#include "script/sandbox/sandbox.h"

typedef enum CodecMode {
    CODEC_SAVE, // anything else is an error that names its path
    CODEC_VIEW, // functions are left out, metatables ignored, and userdata replaced by `describe`
    CODEC_HASH, // as a view, but quick and unreadable; a userdata is its first 16 bytes
} CodecMode;

typedef struct CodecDef {
    CodecMode mode;
    // A table inside the root, or 0. What can be reached only through it is left out, not refused, if it cannot be
    // saved.
    int lenient;
    // Replaces the userdata on top of the stack with a table.
    void (*describe)(lua_State *L);
} CodecDef;

// Replaces the contents of `out` with the table at `root`, and returns the work done, in entries.
size_t codec_write(lua_State *L, int root, CodecDef def, Buffer *out);
// Whether this value, apart from what it holds, can be saved.
bool codec_can_save(lua_State *L, int index);
// Pushes the root table. A zero byte follows the text. Damaged text raises an error.
void codec_read(lua_State *L, const char *text, size_t size);

// Makes the table at `index` the metatable of objects saved under `name`, those already read included.
void codec_register_class(lua_State *L, const char *name, int index);
// Call before any script runs.
void codec_open(lua_State *L);

// Registry keys, shared by the writer and the reader.
#define CODEC_CLASSES "codec classes" // name -> metatable, and metatable -> name
