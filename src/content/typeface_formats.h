// The readers of each format, which fill an empty Typeface.
#pragma once

#include "content/typeface.h"

// All that FreeType reads. It takes the bytes over.
bool typeface_read_freetype(Typeface *typeface, Buffer *bytes, const char *path, Error *error);
void typeface_close_freetype(Typeface *typeface);
bool typeface_read_bmfont(Typeface *typeface, const Buffer *text, ImageStore *images, const char *path, Error *error);
bool typeface_read_grid(Typeface *typeface, const Buffer *text, ImageStore *images, const char *path, Error *error);

// A clear image that lasts as long as the typeface.
Image *typeface_add_image(Typeface *typeface, int width, int height);
// Loads an image of glyphs. One without transparency has its background taken away.
const Image *typeface_load_page(Typeface *typeface, ImageStore *images, const char *path, Error *error);
// Once it has all its pictures and pairs.
void typeface_settle(Typeface *typeface);
