// Paths inside a game, however they were typed.
#pragma once

#include "base/common.h"

enum { PATH_SIZE = 1024 };

typedef struct Path {
    char text[PATH_SIZE];
} Path;

// With forward slashes, and without "." or "..". `path` starts from the folder of the file `from`, a clean path, or
// from the game's folder when that is "". False when it is absolute, climbs out of the game or is too long.
// A `from` that starts with a slash is on the disk (files_open_disk): `path` may be absolute, and the result is.
bool path_clean(const char *from, const char *path, Path *clean);
// A clean path in lower case, which is the same for every spelling of one file.
bool path_key(const char *path, Path *key);
// The last dot of the last part and what follows it, or the empty end of `path`.
const char *path_extension(const char *path);
// Whether `path` is `folder` or lies under it. Both are keys.
bool path_within(const char *path, const char *folder);
