// Colours and the ways they combine.
#pragma once

#include "base/common.h"

// 0xAARRGGBB, not premultiplied.
typedef uint32_t Color;

#define COLOR_WHITE 0xffffffffU
#define COLOR_BLACK 0xff000000U

typedef enum Blend { BLEND_ALPHA, BLEND_ADD, BLEND_MULTIPLY } Blend;

// Reads "#rgb", "#rgba", "#rrggbb", "#rrggbbaa" or one of COLOR_NAMES.
bool color_parse(const char *text, Color *color);
// Scales the alpha by `opacity`, from 0 to 1.
Color color_fade(Color color, float opacity);
// Each channel, alpha too, `amount` of the way from one to the other.
Color color_mix(Color from, Color to, double amount);

typedef struct NamedColor {
    const char *name;
    Color color;
} NamedColor;

// Ends with a NULL name.
extern const NamedColor COLOR_NAMES[];
