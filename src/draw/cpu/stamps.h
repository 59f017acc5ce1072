// The cache of small sprites that are already scaled, turned and trimmed, so that drawing one is a short run of whole
// vectors. A stamp holds exactly the pixels that its shape paints; whoever gets none paints the shape instead.
// Any threads may look up and fill the cache at once. What they get lasts until stamps_next_frame or stamps_clear.
#pragma once

#include "draw/cpu/paint.h"

#include <stdatomic.h>

enum { STAMP_MAX_SIDE = 64, SLAB_WIDTH = 16, SLAB_MAX_HEIGHT = 96 };

// A vertical slice of a stamp. A bit for each texel that is not clear and another for each opaque one follow the
// texels (slab_inked, slab_opaque). Additive texels have no alpha, which makes the ordinary blend add them.
typedef struct Slab {
    int16_t x, y; // from the stamp's anchor
    uint16_t width, height;
    uint32_t next; // the stamp's next slab, or 0
    bool solid;    // all SLAB_WIDTH by `height` texels are opaque
    _Alignas(64) uint32_t texels[][SLAB_WIDTH];
} Slab;

// What a sheet's stamps show. It has no padding, as it is compared by bytes.
typedef struct Look {
    uint64_t image; // its key
    uint16_t x, y, width, height;
    Vec2 scale;
    int8_t axis_x, axis_y; // a quarter turn; unused when there are several directions
    uint8_t blend;
    uint8_t steps; // 0, or half the side of the square whose points are the directions (look_axis)
    uint32_t zero;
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
    int age; // in frames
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
// The place of the stamp's first slab, which has no rows if the stamp is clear. 0 when there is no room.
uint32_t stamps_make(Stamps *stamps, Sheet *sheet, const Image *image, int direction);

static inline uint32_t stamps_find(Stamps *stamps, Sheet *sheet, const Image *image, int direction) {
    if (!sheet) return 0;
    uint32_t place = atomic_load_explicit(&sheet->stamps[direction], memory_order_acquire);
    return place ? place : stamps_make(stamps, sheet, image, direction);
}

static inline const Slab *stamps_slab(const Stamps *stamps, uint32_t place) {
    return (const Slab *)(stamps->memory + place);
}

// Rows of bits come in groups of 16, filled up with zeros.
static inline int slab_bit_rows(int height) {
    return (height + 15) & ~15;
}

static inline const uint16_t *slab_inked(const Slab *slab) {
    return (const uint16_t *)slab->texels[slab->height];
}

static inline const uint16_t *slab_opaque(const Slab *slab) {
    return slab_inked(slab) + slab_bit_rows(slab->height);
}
