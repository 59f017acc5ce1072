#include "sim/palettes.h"

#include "base/hash.h"
#include "sim/scene.h"

static int compare_swaps(const void *a, const void *b) {
    return COMPARE(((const PaletteSwap *)a)->from, ((const PaletteSwap *)b)->from);
}

void palette_seal(Palette *palette) {
    qsort(palette->swaps, (size_t)palette->swap_count, sizeof *palette->swaps, compare_swaps);
    uint64_t hash = HASH_WORDS(0, palette->donor_id,
                               hash_bytes(palette->swaps, (size_t)palette->swap_count * sizeof *palette->swaps));
    for (const PaletteCycle *cycle = palette->cycles; cycle < palette->cycles + palette->cycle_count; cycle++)
        hash = HASH_NUMBERS(hash_add(hash, cycle->group.key), cycle->first, cycle->last, cycle->ticks);
    palette->hash = hash;
}

bool palette_needs_indices(const Palette *palette) {
    return palette->donor || palette->cycle_count || (palette->swap_count && palette->swaps[0].from < PALETTE_SIZE);
}

const Palette *palettes_find(const Palettes *palettes, const Image *image) {
    if (!palettes->count) return NULL;
    const Palette *own = lookup_get(palettes, image->key, 0);
    return own ? own : lookup_get(palettes, ANY_IMAGE, 0);
}

uint64_t palettes_hash(const Scene *scene, uint64_t hash) {
    LIST_EACH (row, scene->palettes) hash = HASH_WORDS(hash, row->key, ((const Palette *)row->value)->hash);
    return hash;
}

void palettes_free(Scene *scene) {
    LIST_FREE(scene->arena, scene->palettes);
}
