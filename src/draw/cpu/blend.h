// The arithmetic of compositor.h on vectors of premultiplied pixels, for kernels. A clear source pixel changes nothing
// in any blend, so a kernel keeps a lane out of its drawing by clearing it.
#pragma once

#include "base/color.h"
#include "draw/cpu/wide.h"

// What to multiply each channel by, in 32768ths.
typedef struct Factors {
    Halves blue_red, green_alpha;
} Factors;

WIDE Factors blend_factors(Pixels channels) {
    Halves both = (Halves)channels;
    return (Factors){((both << 8) | (both & 255)) >> 1, ((both & 0xff00) | (both >> 8)) >> 1};
}

// For pixels whose four channels are equal.
WIDE Factors blend_even_factors(Pixels channels) {
    return (Factors){(Halves)channels >> 1, (Halves)channels >> 1};
}

WIDE Pixels blend_scale(Pixels pixels, Factors factors) {
    Halves both = (Halves)pixels;
    return (Pixels)(wide_scale(both & 255, factors.blue_red) | wide_scale(both >> 8, factors.green_alpha) << 8);
}

WIDE Pixels blend_premultiply(Color color) {
    return blend_scale(wide_all(color | COLOR_BLACK), blend_even_factors(wide_alphas(wide_all(color))));
}

WIDE Factors blend_tint(Color tint) {
    return blend_factors(blend_premultiply(tint));
}

WIDE Pixels blend_pixels(Pixels below, Pixels source, Blend blend) {
    if (blend == BLEND_ADD) return wide_add_channels(below, source & ~COLOR_BLACK);
    Pixels through = ~wide_alphas(source);
    if (blend == BLEND_MULTIPLY) return blend_scale(below, blend_factors(wide_add_channels(source, through)));
    return wide_add_channels(blend_scale(below, blend_even_factors(through)), source);
}

WIDE void blend_onto(uint32_t *target, Pixels source, Blend blend) {
    wide_store(target, blend_pixels(wide_load_once(target), source, blend));
}
