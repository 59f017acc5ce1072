// Images from the mod stack, decoded once however many maps use them.
#pragma once

#include "base/color.h"
#include "content/files.h"
#include "content/image.h"

typedef struct ImageStore ImageStore;

// `files` must outlive it.
ImageStore *image_store_create(const Files *files);
void image_store_destroy(ImageStore *store);
// Pixels of the opaque colour `clear` become transparent; 0 for none. The image lasts as long as the store.
const Image *image_store_get(ImageStore *store, const char *path, Color clear, Error *error);

// An image that the caller owns. NAME_night.png beside NAME.png becomes its `night`.
bool image_load(const Files *files, const char *path, Image *image, Error *error);
