// Lua source: a game's files, and under them the kit, which is built into the program.
#pragma once

#include "content/files.h"
#include "script/sandbox/sandbox.h"

typedef struct KitFile {
    const char *path, *text;
} KitFile;

// Ends with a zeroed entry.
extern const KitFile KIT_FILES[];

// As files_find and files_read_text.
const char *source_find(const Files *files, const char *path);
bool source_read(const Files *files, const char *path, Buffer *out, Error *error);
// Pushes a file as a function, or raises an error.
void source_push(lua_State *L, const Files *files, const char *path, Buffer *scratch);
