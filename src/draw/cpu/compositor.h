// Draws a draw list on the CPU. It is the reference: the same pixels at every vector width and thread count.
#pragma once

#include "base/pool.h"
#include "base/simd.h"
#include "draw/list.h"

enum { COMPOSITOR_MAX_SIDE = 8192 };

typedef struct Compositor Compositor;

// `pool` may be NULL.
Compositor *compositor_create(Pool *pool, SimdLevel level);
void compositor_destroy(Compositor *compositor);
// The frame is opaque, of the list's size, and the compositor's own until the next call.
const Image *compositor_draw(Compositor *compositor, const DrawList *list);
// Forgets what it has worked out about images. No frame changes because of it.
void compositor_drop_caches(Compositor *compositor);
