// A PNG file, gathered a few rows at a time and written to the machine's own file system.
#pragma once

#include "content/image.h"

// Compressed, they still fit one chunk of the file.
enum { SCANLINES_MAX_PIXELS = 500000000, SCANLINES_MAX_SIDE = 1000000 };

typedef struct Scanlines {
    uint8_t *bytes;
    size_t size;
    int width, height;
} Scanlines;

Scanlines scanlines_create(int width, int height);
// The next row, of `width` colours.
void scanlines_add(Scanlines *lines, const Color *colors);
// After the last row; it frees them. `effort` is from 1, the fastest, to 9.
bool scanlines_write(Scanlines *lines, int effort, const char *path, Error *error);
