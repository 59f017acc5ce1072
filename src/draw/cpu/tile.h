// Draws one tile of the frame from the marks that batches have left for it.
#pragma once

#include "draw/cpu/batch.h"

// Slabs spill over a row's ends, into a margin that it shares with the next row.
enum { TILE_STRIDE = TILE_WIDTH + CANVAS_MARGIN, TILE_PIXELS = 2 * CANVAS_MARGIN + TILE_STRIDE * TILE_HEIGHT };

// One thread's working memory: the tile, and the same part of each open layer.
typedef struct TileScratch {
    _Alignas(64) uint32_t layers[1 + DRAW_MAX_LAYERS][TILE_PIXELS];
} TileScratch;

typedef struct TileJob {
    Batch *batches;
    int batch_count;
    Color background;
    Image *frame;
} TileJob;

// Uses up the tile's bins.
typedef void TileDraw(const TileJob *job, int tile, TileScratch *scratch);
SIMD_DECLARE(TileDraw, tile_draw);

// Takes slabs that later opaque texels will wholly cover out of a crowded tile's bins.
typedef void TileDropHidden(const TileJob *job, int tile, Box box);
SIMD_DECLARE(TileDropHidden, tile_drop_hidden);
