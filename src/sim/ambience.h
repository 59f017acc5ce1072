// The light that is everywhere.
#pragma once

#include "base/color.h"

// Each from 0 to 1.
typedef struct Ambience {
    double parts[3]; // red, green and blue, which multiply what is drawn
    double darkness; // how far images have turned to their night's versions, and lamps have come on
} Ambience;

static inline double ambience_brightness(Ambience ambience) {
    return (77 * ambience.parts[0] + 150 * ambience.parts[1] + 29 * ambience.parts[2]) / 256;
}

// Its darkness goes by how bright the colour is. Alpha is ignored.
static inline Ambience ambience_of(Color color) {
    Ambience ambience = {{(color >> 16 & 255) / 255.0, (color >> 8 & 255) / 255.0, (color & 255) / 255.0}, 0};
    ambience.darkness = CLAMP((0.85 - ambience_brightness(ambience)) / 0.4, 0, 1);
    return ambience;
}

static inline Color ambience_color(Ambience ambience) {
    Color color = 0xff;
    for (int i = 0; i < 3; i++) color = color << 8 | (Color)(CLAMP(ambience.parts[i], 0, 1) * 255 + 0.5);
    return color;
}

static inline Ambience ambience_mix(Ambience from, Ambience to, double part) {
    for (int i = 0; i < 3; i++) from.parts[i] += (to.parts[i] - from.parts[i]) * part;
    from.darkness += (to.darkness - from.darkness) * part;
    return from;
}
