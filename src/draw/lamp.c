#include "draw/lamp.h"

#include "base/hash.h"

// How much of a light reaches a pixel, out of this.
enum { ALL_LIGHT = 16 * COVERAGE_FULL, MAX_SIDE = 2 * MAX_LIGHT_RADIUS };

// Round lights in the open share their images, and others need one each. Those past this many pixels are left out.
enum { MOST_OWN_PIXELS = 64 << 20 };

static Region open_image(Frame *frame, const Spread *spread, int width, int height) {
    uint32_t *pixels;
    Region region = derived_region(frame->derived, hash_add(hash_text("lamp"), hash_bytes(spread, sizeof *spread)),
                                   width, height, &pixels);
    for (int y = 0; pixels && y < height; y++) {
        for (int x = 0; x < width; x++) {
            float share = spread_at(spread, (float)(2 * x + 1 - width) / 2, (float)(2 * y + 1 - height) / 2);
            pixels[y * width + x] = (uint32_t)(share * 255 + 0.5F) * 0x01010101U;
        }
    }
    return region;
}

// Light soaks into a wall from the faces that it reaches, so each row depends on the one that is nearer the eye.
typedef struct Soak {
    int width, eye_x;
    int32_t loss_across, loss_down; // for each pixel of wall
    int32_t light[MAX_SIDE];        // in the last row
} Soak;

// On a wall it stays bright for a while before it fades.
static inline uint32_t lit_pixel(uint32_t open, int32_t light, bool wall) {
    if (wall) light = light * (2 * ALL_LIGHT - light) / ALL_LIGHT;
    return (open & 255) * (uint32_t)light / ALL_LIGHT * 0x01010101U;
}

static void shade_row(Soak *soak, const int32_t *shadows, const int32_t *walls, const uint32_t *open,
                      uint32_t *pixels) {
    int32_t *light = soak->light, shadow = 0, wall = 0, loss_across = soak->loss_across, loss_down = soak->loss_down;
    int waiting[MAX_SIDE], count = 0, width = soak->width, eye_x = soak->eye_x; // walls left of the eye
    for (int x = 0; x < width; x++) {
        shadow += shadows[x];
        wall += walls[x];
        int32_t reached = ALL_LIGHT - CLAMP(shadow, 0, COVERAGE_FULL) * (ALL_LIGHT / COVERAGE_FULL);
        if (wall <= 2) {
            light[x] = reached;
            pixels[x] = lit_pixel(open[x], reached, false);
            continue;
        }
        light[x] = MAX(reached, light[x] - loss_down);
        if (x < eye_x) waiting[count++] = x;
        if (x > eye_x) light[x] = MAX(light[x], light[x - 1] - loss_across);
        pixels[x] = lit_pixel(open[x], light[x], true);
    }
    while (count > 0) {
        int x = waiting[--count];
        light[x] = MAX(light[x], light[x + 1] - loss_across);
        pixels[x] = lit_pixel(open[x], light[x], true);
    }
}

static void shade(const Frame *frame, Lamps *lamps, Region open, uint32_t *pixels) {
    const Survey *survey = &lamps->survey;
    coverage_begin(&lamps->shadows, open.width, open.height);
    coverage_begin(&lamps->walls, open.width, open.height);
    survey_outline_shadows(survey, &lamps->shadows);
    survey_outline_walls(survey, &lamps->walls);
    // In cells. The far side of a block is in view, and must be dark.
    double depth = map_has_relief(frame->map) ? 1 : 1.25;
    int eye_y = (int)CLAMP(survey->eye.y, 0, open.height - 1);
    for (int way = -1; way <= 1; way += 2) {
        Soak soak = {open.width,
                     (int)CLAMP(survey->eye.x, 0, open.width - 1),
                     (int32_t)ceil(ALL_LIGHT / depth / survey->lattice->tile_width),
                     (int32_t)ceil(ALL_LIGHT / depth / survey->lattice->tile_height),
                     {0}};
        for (int y = eye_y; y >= 0 && y < open.height; y += way)
            shade_row(&soak, coverage_row(&lamps->shadows, y), coverage_row(&lamps->walls, y), region_row(open, y),
                      pixels + (size_t)y * (size_t)open.width);
    }
}

// Lays the flat image over the blocks, from the front: each hides what is behind it, and its side has the light of its
// front edge. `pixels` are taller than `flat` by the range of the rises.
static void drape(Lamps *lamps, int width, int height, const uint32_t *flat, uint32_t *pixels) {
    const Survey *survey = &lamps->survey;
    Coverage *heights = &lamps->walls;
    coverage_begin(heights, width, height);
    survey_outline_heights(survey, heights);
    memset(pixels, 0, (size_t)(width * (height + survey->highest - survey->lowest)) * sizeof *pixels);
    int horizon[MAX_SIDE];
    for (int y = height - 1; y >= 0; y--) {
        const int32_t *changes = coverage_row(heights, y);
        int32_t below_highest = survey->highest * COVERAGE_FULL + COVERAGE_FULL / 2;
        for (int x = 0; x < width; x++) {
            below_highest -= changes[x];
            int top = y + CLAMP(below_highest / COVERAGE_FULL, 0, survey->highest - survey->lowest);
            if (y == height - 1) horizon[x] = top + 1;
            while (horizon[x] > top) pixels[--horizon[x] * width + x] = flat[y * width + x];
        }
    }
}

// A moving light's would never be asked for again, so it borrows memory for one frame, which is not cleared.
static Region passing_image(Frame *frame, Lamps *lamps, int width, int height, uint32_t **pixels) {
    if (lamps->lent == lamps->spares.count) LIST_ADD(NULL, lamps->spares) = (PixelList){0};
    PixelList *spare = &lamps->spares.items[lamps->lent++];
    LIST_RESERVE(NULL, *spare, (uint32_t)(width * height));
    return frame_region(frame, *pixels = spare->items, width, height);
}

static Region shaded_image(Frame *frame, Lamps *lamps, const Beam *beam, Region open) {
    const Survey *survey = &lamps->survey;
    int width = open.width, height = open.height, range = survey->highest - survey->lowest;
    uint64_t key = hash_add(survey->key, hash_bytes(&beam->spread, sizeof beam->spread));
    uint32_t *pixels;
    Region region = beam->moving ? passing_image(frame, lamps, width, height + range, &pixels)
                                 : derived_region(frame->derived, key, width, height + range, &pixels);
    if (!pixels) return region;
    if (range) LIST_RESERVE(NULL, lamps->flat, (uint32_t)(width * height));
    shade(frame, lamps, open, range ? lamps->flat.items : pixels);
    if (range) drape(lamps, width, height, lamps->flat.items, pixels);
    return region;
}

Lamp lamp_of(Frame *frame, Lamps *lamps, const Beam *beam) {
    const Map *map = frame->map;
    int width = 2 * (int)beam->spread.radius, height = 2 * (int)ceilf(beam->spread.radius / beam->spread.stretch);
    double rise = map ? map->level_height : 0;
    // On whole pixels, as the actor that carries it is. Only its shadows move by less.
    Point center = {floor(beam->center.x + 0.5), floor(beam->center.y + 0.5)};
    Point shown = point_minus(center, (Point){frame->origin.x, frame->origin.y + floor(beam->ground * rise + 0.5)});
    double spill = map_has_relief(map) ? MIN((map->highest - map->lowest + 1) * rise, MAX_RISE) : 0;
    if (!frame_shows(frame, box_around(shown, width / 2.0, height / 2.0 + spill))) return (Lamp){0};

    const Survey *survey = &lamps->survey;
    if (beam->map) survey_take(&lamps->survey, beam, box_around(center, width / 2.0, height / 2.0));
    int range = beam->map ? survey->highest - survey->lowest : 0;
    bool shaded = beam->map && (survey->walled || range);
    if (shaded || beam->spread.sharpness != 0) {
        if (lamps->own_pixels >= MOST_OWN_PIXELS) return (Lamp){0};
        lamps->own_pixels += (size_t)(width * (height + range));
    }
    Region open = open_image(frame, &beam->spread, width, height);
    if (!shaded) return (Lamp){open, .center = shown};
    shown.y -= (survey->highest + survey->lowest) / 2.0;
    return (Lamp){shaded_image(frame, lamps, beam, open), open, shown, point_minus(center, frame->origin)};
}

void lamps_next_frame(Lamps *lamps) {
    while (lamps->spares.count > lamps->lent) list_free(NULL, lamps->spares.items[--lamps->spares.count].items);
    lamps->lent = 0;
    lamps->own_pixels = 0;
}

void lamps_free(Lamps *lamps) {
    lamps->lent = 0;
    lamps_next_frame(lamps);
    LIST_FREE(NULL, lamps->spares);
    survey_free(&lamps->survey);
    coverage_free(&lamps->shadows);
    coverage_free(&lamps->walls);
    LIST_FREE(NULL, lamps->flat);
}
