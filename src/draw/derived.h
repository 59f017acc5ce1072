// Images that are worked out from others while drawing: recoloured, scrolled, laid on a cell. Each is kept under a hash
// of all that decides its pixels, so forgetting one changes no frame.
#pragma once

#include "content/image.h"

typedef struct Derived Derived;

Derived *derived_create(void);
void derived_destroy(Derived *derived);
// Between frames: forgets what the last frame did not use, if that is much. `all` forgets everything.
void derived_next_frame(Derived *derived, bool all);

// The whole of the image kept under `key`, which lasts for this frame. If it is new, `*pixels` gets its clear pixels
// for the caller to fill at once; otherwise NULL.
Region derived_region(Derived *derived, uint64_t key, int width, int height, uint32_t **pixels);
// Folds a region's pixels into a key. It may have no image.
uint64_t derived_key(uint64_t key, Region region);

static inline const uint32_t *region_row(Region region, int y) {
    return region.image->pixels + (size_t)(region.y + y) * (size_t)region.image->width + region.x;
}
