// Palette swaps and cycles. A palette is a recipe that fits any image; draw/recolor.h makes the pixels.
#pragma once

#include "content/assets.h"
#include "sim/animation_groups.h"

enum { MAX_PALETTES = 65536, MAX_PALETTE_SWAPS = 2 * PALETTE_SIZE, MAX_PALETTE_CYCLES = 30 };

typedef struct PaletteSwap {
    uint32_t from; // an index, or an opaque colour
    Color to;      // its alpha multiplies the old one
} PaletteSwap;

// With each step, every colour from `first` to `last` moves one index towards `last`, which may be the lower.
typedef struct PaletteCycle {
    int first, last;
    double ticks;
    GroupName group;
} PaletteCycle;

// It never changes, and lasts until scene.go: a look may pass from one scene to the one that called it.
typedef struct Palette {
    uint64_t hash; // of all the rest
    AssetId donor_id;
    const Image *donor; // an indexed image whose colours it takes before the swaps, or NULL
    int swap_count, cycle_count;
    PaletteSwap *swaps;   // sorted by `from`
    PaletteCycle *cycles; // no two share an index; they move the swapped colours
} Palette;

// The palettes of a scene's map, by the key of the image that each is for.
typedef Lookup Palettes;

// The key for every image that has no palette of its own.
enum { ANY_IMAGE = 0 };

// Sorts its swaps, and sets its hash.
void palette_seal(Palette *palette);
// Whether any of it goes by index.
bool palette_needs_indices(const Palette *palette);
// NULL for none.
const Palette *palettes_find(const Palettes *palettes, const Image *image);
uint64_t palettes_hash(const Scene *scene, uint64_t hash);
void palettes_free(Scene *scene);
