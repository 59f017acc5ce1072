// Tiled's .world files: where several maps lie beside one another.
#pragma once

#include "base/list.h"
#include "content/files.h"

typedef struct WorldPart {
    const char *path; // lasts as long as `files`
    int x, y;         // in pixels
} WorldPart;

typedef LIST(WorldPart) WorldParts;

// Appends the maps that it lists, and then those that its patterns match.
bool world_file_read(const Files *files, const char *path, WorldParts *parts, Error *error);
