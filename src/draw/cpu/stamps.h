// The cache of small sprites that are already scaled, turned and trimmed, so that drawing one is a short run of whole
// vectors. A stamp holds exactly the pixels that its shape paints; whoever gets none paints the shape instead.
// Any threads may look up and fill the cache at once. What they get lasts until stamps_next_frame or stamps_clear.
#pragma once

#include "draw/cpu/paint.h"

#include <stdatomic.h>

enum { STAMP_MAX_SIDE = 64, SLAB_WIDTH = 16, SLAB_MAX_HEIGHT = 32 };

typedef enum SlabKind {
    SLAB_GLOW,   // no texel has alpha, as when they are additive: the ordinary blend then adds them
    SLAB_SHEER,  // too few texels are opaque to hide much
    SLAB_HIDING, // many are
    SLAB_CUTOUT, // all that are not clear
    SLAB_SOLID,  // all SLAB_WIDTH of every row are
} SlabKind;

// `x` and `y` count from the stamp's anchor.
typedef struct SlabExtent {
    int8_t x, y;
    uint8_t width, height;
} SlabExtent;

// A piece of a stamp. Its rows are filled up with clear texels.
typedef struct Slab {
    SlabExtent extent;
    uint32_t next; // the stamp's next slab, or 0
    uint8_t kind;  // SlabKind
    // For each row, a bit for each texel that is not clear, and for each that is opaque.
    _Alignas(64) uint16_t inked[SLAB_MAX_HEIGHT];
    uint16_t opaque[SLAB_MAX_HEIGHT];
    uint32_t texels[][SLAB_WIDTH];
} Slab;

// What a sheet's stamps show. It has no padding, as it is compared by bytes.
typedef struct Look {
    uint64_t image; // its key
    uint16_t x, y, width, height;
    Vec2 scale;
    int8_t axis_x, axis_y; // a quarter turn; unused when there are several directions
    uint8_t blend;
    uint8_t steps;    // 0, or half the side of the square whose points are the directions (look_axis)
    uint32_t on_grid; // 1 if it may be a tile of a map: its slabs then keep to the grid, trimmed or not
} Look;

// A look's stamps, one for each direction: the place of its first slab, or 0 while it has not been made.
typedef struct Sheet {
    Look look;
    _Atomic uint32_t stamps[];
} Sheet;

typedef struct Stamps {
    char *memory;
    _Atomic uint32_t *table; // places of sheets
    atomic_uint used, sheets;
    int age;      // in frames
    uint32_t era; // from 1, and one more after each clearing
    PaintShape *paint;
} Stamps;

void stamps_init(Stamps *stamps, SimdLevel level);
void stamps_free(Stamps *stamps);
void stamps_clear(Stamps *stamps);
// Makes room now and then if the cache has filled up.
void stamps_next_frame(Stamps *stamps);

// With a scaled size of at most STAMP_MAX_SIDE.
Look look_of(const Region *region, Vec2 scale, Blend blend);
// The whole pixels that the look takes up when it is upright. Its anchor is the top left corner of those.
int look_side(int texels, float scale);
// The sprite that a stamp shows when anchored at `x`, `y`. Direction number side * (2 * steps + 1) + steps + i points
// at (steps, i), (-steps, i), (i, steps) or (i, -steps), for sides 0 to 3.
DrawSprite look_sprite(const Look *look, const Image *image, int direction, int x, int y);

// NULL when the look cannot be cached.
Sheet *stamps_sheet(Stamps *stamps, const Look *look);
// The place of a stamp's first slab, which has no rows if the stamp is clear. The stamp is made if need be.
// 0 when there is no sheet or no room.
uint32_t stamps_find(Stamps *stamps, Sheet *sheet, const Image *image, int direction);

// The same, but 0 too for a stamp that has not been made.
static inline uint32_t sheet_stamp(Sheet *sheet, int direction) {
    return sheet ? atomic_load_explicit(&sheet->stamps[direction], memory_order_acquire) : 0;
}

static inline const Slab *slab_at(const char *memory, uint32_t place) {
    return (const Slab *)(memory + place);
}
