#include "draw/night.h"

#include "base/hash.h"
#include "draw/lighting.h"

enum { DIFFERS = 1, SHINES = 2 };

int night_step(const Frame *frame) {
    return (int)(lighting_darkness(frame) * NIGHT_STEPS + 0.5);
}

static uint32_t brightness_of(uint32_t pixel) {
    return 77 * (pixel >> 16 & 255) + 150 * (pixel >> 8 & 255) + 29 * (pixel & 255);
}

static bool shines(uint32_t day, uint32_t night) {
    return brightness_of(night) > brightness_of(day);
}

// Kept as an image of one pixel, so that it is found once and forgotten with the rest.
static uint32_t compare(Frame *frame, uint64_t key, Region day, Region night) {
    uint32_t *found;
    Region kept = derived_region(frame->derived, key, 1, 1, &found);
    for (int y = 0; found && y < day.height; y++) {
        const uint32_t *before = region_row(day, y), *after = region_row(night, y);
        for (int x = 0; x < day.width; x++)
            *found |= (before[x] != after[x] ? DIFFERS : 0) | (shines(before[x], after[x]) ? SHINES : 0);
    }
    return *kept.image->pixels;
}

// A pixel that a palette has changed keeps its hue, and is as much darker as the artist made the original.
static uint32_t by_night(uint32_t day, uint32_t recolored, uint32_t night) {
    if (recolored == day || shines(day, night) || day >> 24 != night >> 24) return night;
    uint32_t pixel = recolored & COLOR_BLACK;
    for (int shift = 0; shift < 24; shift += 8)
        pixel |= (recolored >> shift & 255) * (brightness_of(night) + 1) / (brightness_of(day) + 1) << shift;
    return pixel;
}

static uint32_t mix_pixels(uint32_t from, uint32_t to, uint32_t step) {
    uint32_t pixel = 0;
    for (int shift = 0; shift < 32; shift += 8)
        pixel |= ((from >> shift & 255) * (NIGHT_STEPS - step) + (to >> shift & 255) * step) / NIGHT_STEPS << shift;
    return pixel;
}

Shown night_show(Frame *frame, Region original, Region recolored) {
    Shown shown = {recolored, {0}};
    uint32_t step = original.image && original.image->night ? (uint32_t)night_step(frame) : 0;
    if (step == 0) return shown;
    Region night = original;
    night.image = original.image->night;
    uint64_t key = derived_key(derived_key(NIGHT_STEPS, original), night);
    uint32_t found = compare(frame, key, original, night), *faded, *shine = NULL;
    if (!found) return shown;

    int width = night.width, height = night.height;
    key = hash_add(key, step);
    shown.region = derived_region(frame->derived, derived_key(key, recolored), width, height, &faded);
    if (found & SHINES) shown.shine = derived_region(frame->derived, hash_add(key, SHINES), width, height, &shine);
    for (int y = 0; (faded || shine) && y < height; y++) {
        const uint32_t *day = region_row(original, y), *dyed = region_row(recolored, y), *dark = region_row(night, y);
        for (int x = 0; x < width; x++) {
            if (faded) faded[y * width + x] = mix_pixels(dyed[x], by_night(day[x], dyed[x], dark[x]), step);
            if (shine && shines(day[x], dark[x]))
                shine[y * width + x] = mix_pixels(0, (dark[x] >> 24) * 0x01010101U, step);
        }
    }
    return shown;
}
