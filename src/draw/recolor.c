#include "draw/recolor.h"

#include "base/hash.h"

// What a palette does to a region, as bits. The lower ones are its cycles that have pixels there.
enum { SWAPS_SHOW = 1 << MAX_PALETTE_CYCLES };

static Color swapped_to(Color old, Color to) {
    return ((old >> 24) * (to >> 24) + 127) / 255 << 24 | (to & ~COLOR_BLACK);
}

static int compare_swap(const void *from, const void *swap) {
    return COMPARE(*(const uint32_t *)from, ((const PaletteSwap *)swap)->from);
}

static const PaletteSwap *find_swap(const Palette *palette, uint32_t from) {
    return bsearch(&from, palette->swaps, (size_t)palette->swap_count, sizeof *palette->swaps, compare_swap);
}

static uint32_t swap_pixel(const Palette *palette, uint32_t pixel) {
    const PaletteSwap *swap = pixel >= COLOR_BLACK ? find_swap(palette, pixel) : NULL;
    // A translucent pixel has lost its exact colour, so each swap's is tried at that alpha.
    for (int i = 0; pixel && pixel < COLOR_BLACK && !swap && i < palette->swap_count; i++) {
        Color from = palette->swaps[i].from;
        if (from >= COLOR_BLACK && pixel_from_color(swapped_to(pixel, from)) == pixel) swap = &palette->swaps[i];
    }
    return swap ? pixel_from_color(swapped_to(pixel, swap->to)) : pixel;
}

// The pixel for an index, before any cycling.
static uint32_t swap_index(const Palette *palette, const Image *image, int index) {
    Color color = image->palette[index];
    const PaletteSwap *swap = find_swap(palette, (uint32_t)index);
    if (!swap) swap = find_swap(palette, color | COLOR_BLACK);
    if (swap) return pixel_from_color(swapped_to(color, swap->to));
    bool given = palette->donor && index < palette->donor->color_count;
    return pixel_from_color(given ? swapped_to(color, palette->donor->palette[index] | COLOR_BLACK) : color);
}

static const uint8_t *index_row(Region region, int y) {
    return region.image->indices + (region_row(region, y) - region.image->pixels);
}

static uint32_t survey(const Palette *palette, Region region) {
    const Image *image = region.image;
    if (!image->indices) {
        for (int y = 0; y < region.height; y++)
            for (const uint32_t *pixel = region_row(region, y), *end = pixel + region.width; pixel < end; pixel++)
                if (swap_pixel(palette, *pixel) != *pixel) return SWAPS_SHOW;
        return 0;
    }
    bool used[PALETTE_SIZE] = {0};
    for (int y = 0; y < region.height; y++)
        for (const uint8_t *index = index_row(region, y), *end = index + region.width; index < end; index++)
            used[*index] = true;
    uint32_t effects = 0;
    for (int index = 0; index < PALETTE_SIZE; index++) {
        if (!used[index]) continue;
        if (swap_index(palette, image, index) != pixel_from_color(image->palette[index])) effects |= SWAPS_SHOW;
        for (int i = 0; i < palette->cycle_count; i++)
            if ((index - palette->cycles[i].first) * (index - palette->cycles[i].last) <= 0) effects |= 1U << i;
    }
    return effects;
}

// As far as the image has colours, since one palette serves many images.
static PaletteCycle cycle_within(PaletteCycle cycle, const Image *image) {
    int last = MAX(0, image->color_count - 1);
    cycle.first = MIN(cycle.first, last), cycle.last = MIN(cycle.last, last);
    return cycle;
}

static int cycle_length(const PaletteCycle *cycle) {
    return abs(cycle->last - cycle->first) + 1;
}

static int cycle_steps(const Scene *scene, PaletteCycle cycle) {
    uint32_t time = animation_group_time(scene, animation_group_find(scene, cycle.group.key));
    return (int)((int64_t)(time / cycle.ticks) % cycle_length(&cycle));
}

static void paint_indices(const Palette *palette, const int *steps, Region region, uint32_t *out) {
    uint8_t sources[PALETTE_SIZE];
    for (int index = 0; index < PALETTE_SIZE; index++) sources[index] = (uint8_t)index;
    for (int i = 0; i < palette->cycle_count; i++) {
        PaletteCycle cycle = cycle_within(palette->cycles[i], region.image);
        int length = cycle_length(&cycle), way = cycle.first < cycle.last ? 1 : -1;
        for (int along = 0; length > 1 && along < length; along++)
            sources[cycle.first + way * ((along + steps[i]) % length)] = (uint8_t)(cycle.first + way * along);
    }
    uint32_t pixels[PALETTE_SIZE];
    for (int index = 0; index < PALETTE_SIZE; index++)
        pixels[index] = swap_index(palette, region.image, sources[index]);
    for (int y = 0; y < region.height; y++) {
        const uint8_t *row = index_row(region, y);
        for (int x = 0; x < region.width; x++) *out++ = pixels[row[x]];
    }
}

static void paint_colors(const Palette *palette, Region region, uint32_t *out) {
    for (int y = 0; y < region.height; y++) {
        const uint32_t *row = region_row(region, y);
        for (int x = 0; x < region.width; x++, out++)
            *out = x && row[x] == row[x - 1] ? out[-1] : swap_pixel(palette, row[x]);
    }
}

Region recolor(Frame *frame, const Look *look, Region region) {
    if (!region.image) return region;
    const Palette *palette = look ? look->palette : palettes_find(&frame->scene->palettes, region.image);
    if (!palette) return region;

    // The survey is kept as an image of one pixel. With it a tile is made again only when its own colours move.
    uint32_t *pixels;
    uint64_t key = derived_key(hash_add(palette->hash, palette->donor ? palette->donor->key : 0), region);
    Region surveyed = derived_region(frame->derived, key, 1, 1, &pixels);
    if (pixels) *pixels = survey(palette, region);
    uint32_t effects = surveyed.image->pixels[0];
    if (!effects) return region;

    int steps[MAX_PALETTE_CYCLES] = {0};
    key = hash_add(key, effects);
    for (int i = 0; i < palette->cycle_count; i++) {
        if (effects >> i & 1) steps[i] = cycle_steps(frame->scene, cycle_within(palette->cycles[i], region.image));
        key = hash_add(key, (uint64_t)steps[i]);
    }
    Region recolored = derived_region(frame->derived, key, region.width, region.height, &pixels);
    if (pixels && region.image->indices) paint_indices(palette, steps, region, pixels);
    if (pixels && !region.image->indices) paint_colors(palette, region, pixels);
    return recolored;
}
