// Draws a draw list on the CPU. It is the reference: the same pixels at every vector width and thread count.
//
// Colour. Pixels are premultiplied. A channel times a factor from 0 to 255, written v * f below, is
// (v * (f * 257 / 2) + 16384) / 32768 in integers: the nearest level to v f / 255, and exact for factors 0 and 255.
// Sums stop at 255. A tint or a strip's colour is premultiplied, and a tint then multiplies each channel of a texel.
//   BLEND_ALPHA     source + below * (255 - source alpha)
//   BLEND_ADD       source + below, keeping the alpha below, so a glow in a layer still adds when the layer is put down
//   BLEND_MULTIPLY  below * (source + 255 - source alpha), keeping the alpha below
//
// Sprites. A pixel shows the texel under its centre. One that is upright or turned by quarters has each edge moved to
// floor(edge + 0.5) first, so that neighbours meet without a seam at any scale. Scales below 1e-6 draw nothing.
//
// Columns. Sprites whose longer side is at most 64 pixels when scaled keep their pixels as they move. Their upright
// size is rounded to whole pixels and placed as an unscaled sprite would be, and they are drawn round its centre. Their
// direction is rounded to a whole point on a square of half side 16, 32 or 64, the least that holds that longer side:
// 128, 256 or 512 directions, which moves a tip by a quarter of a pixel at most. Larger ones are drawn as sprites.
//
// Strips. A pixel centre on a left or top edge is inside, and one on a right or bottom edge is not.
//
// Layers. The clip is the same inside and outside a layer, and also limits DRAW_LAYER_END. An end without a beginning
// and a pair nested too deep are ignored; a layer that never ends never shows.
//
// Memory. The cache of small sprites is at most 16 MiB. Images whose key is 0 bypass it.
#pragma once

#include "base/pool.h"
#include "base/simd.h"
#include "draw/list.h"

enum { COMPOSITOR_MAX_SIDE = 8192 };

typedef struct Compositor Compositor;

// `pool` may be NULL.
Compositor *compositor_create(Pool *pool, SimdLevel level);
void compositor_destroy(Compositor *compositor);
// The frame is opaque, of the list's size (brought within 1 to COMPOSITOR_MAX_SIDE), and the compositor's own until the
// next call.
const Image *compositor_draw(Compositor *compositor, const DrawList *list);
// Forgets what it has worked out about images. No frame changes because of it.
void compositor_drop_caches(Compositor *compositor);
