// Files outside any game.
#pragma once

#include "base/error.h"
#include "base/memory.h"

// Replaces the contents of `out`, and leaves a zero byte after them. The message gives the cause and no name.
bool host_file_read(const char *path, size_t limit, Buffer *out, Error *error);
