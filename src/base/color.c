#include "base/color.h"

#include <stdlib.h>
#include <string.h>

const NamedColor COLOR_NAMES[] = {
    {"white", COLOR_WHITE},  {"black", COLOR_BLACK},
    {"gray", 0xff808080},    {"grey", 0xff808080},
    {"red", 0xffff0000},     {"orange", 0xffff8000},
    {"yellow", 0xffffff00},  {"green", 0xff00ff00},
    {"cyan", 0xff00ffff},    {"blue", 0xff0000ff},
    {"purple", 0xff8000ff},  {"pink", 0xffff80c0},
    {"magenta", 0xffff00ff}, {NULL, 0},
};

bool color_parse(const char *text, Color *color) {
    if (text[0] != '#') {
        const NamedColor *named = COLOR_NAMES;
        while (named->name && strcmp(named->name, text) != 0) named++;
        *color = named->color;
        return named->name != NULL;
    }
    size_t digits = strspn(text + 1, "0123456789abcdefABCDEF");
    if (text[1 + digits]) return false;
    uint32_t value = (uint32_t)strtoul(text + 1, NULL, 16);
    switch (digits) {
    case 3: value = value << 4 | 0xf; // fall through
    case 4:
        *color = ((value & 0xf) << 24 | (value & 0xf000) << 4 | (value & 0xf00) | (value & 0xf0) >> 4) * 0x11;
        return true;
    case 6: *color = COLOR_BLACK | value; return true;
    case 8: *color = value << 24 | value >> 8; return true;
    default: return false;
    }
}

Color color_fade(Color color, float opacity) {
    uint32_t alpha = (uint32_t)((float)(color >> 24) * CLAMP(opacity, 0.0F, 1.0F) + 0.5F);
    return alpha << 24 | (color & 0xffffff);
}

Color color_mix(Color from, Color to, double amount) {
    Color mixed = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        double a = from >> shift & 0xff, b = to >> shift & 0xff, part = a + (b - a) * amount;
        mixed |= (Color)(CLAMP(part, 0, 255) + 0.5) << shift;
    }
    return mixed;
}
