// What must be known of an image's file before SDL2_image may decode it: that library takes any size on trust, and
// fills in a file that is cut short without a word. Only image_decode.c uses it.
#pragma once

#include "base/memory.h"
#include "content/image.h"

typedef struct ImageFile {
    const char *type; // as SDL2_image names it
    int64_t width, height;
    bool grey;
    Buffer cleaned;        // when not empty, what to decode in place of the file. The caller frees it
    const uint8_t *alphas; // of the first colours of an indexed PNG
    size_t alpha_count;
} ImageFile;

// The message lacks the file's name.
bool image_file_inspect(const uint8_t *bytes, size_t size, ImageFile *file, Error *error);
