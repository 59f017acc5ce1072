#include "draw/weather_art.h"

#include "base/hash.h"

#include <math.h>

static uint32_t white(double opacity) {
    return (uint32_t)(CLAMP(opacity, 0, 1) * 255) * 0x01010101U;
}

Region weather_streak(Derived *derived, Point stroke) {
    int width = (int)fabs(stroke.x) + 1, height = (int)fabs(stroke.y) + 1, length = MAX(width, height);
    uint32_t *pixels;
    Region region =
        derived_region(derived, HASH_WORDS(hash_text("streak"), stroke.x < 0, stroke.y < 0), width, height, &pixels);
    for (int i = 0; pixels && i < length; i++) {
        int x = i * width / length, y = i * height / length;
        pixels[(stroke.y < 0 ? height - 1 - y : y) * width + (stroke.x < 0 ? width - 1 - x : x)] =
            white(0.25 + 0.75 * (i + 1) / length);
    }
    return region;
}

Region weather_mote(Derived *derived, const char *rows) {
    int width = (int)strcspn(rows, "/"), height = (int)strlen(rows) / (width + 1);
    uint32_t *pixels;
    Region region = derived_region(derived, hash_text(rows), width, height, &pixels);
    for (const char *at = rows; pixels && *at; at++)
        if (*at != '/') *pixels++ = white((*at - '0') / 9.0);
    return region;
}

// Smooth noise from 0 to 1 that repeats after `across` by `down` humps. `x` and `y` are from 0 to 1.
static double humps(double x, double y, int across, int down) {
    int column = (int)(x * across), row = (int)(y * down);
    double u = x * across - column, v = y * down - row, sum = 0;
    u *= u * (3 - 2 * u);
    v *= v * (3 - 2 * v);
    for (int i = 0; i < 4; i++) {
        Random luck = {(uint64_t)((across * 64 + (column + i % 2) % across) * 64 + (row + i / 2) % down)};
        sum += random_unit(&luck) * (i % 2 ? u : 1 - u) * (i / 2 ? v : 1 - v);
    }
    return sum;
}

Region weather_cloud(Derived *derived, int side) {
    uint32_t *pixels;
    Region region = derived_region(derived, hash_text("cloud"), side, side, &pixels);
    int size = side / 96 + 1;
    for (int y = 0; pixels && y < side; y++) {
        for (int x = 0; x < side; x++) {
            double u = (double)x / side, v = (double)y / side;
            double thickness = 0.65 * humps(u, v, size, 2 * size) + 0.35 * humps(u, v, 2 * size + 1, 4 * size + 1);
            pixels[y * side + x] = white(1.7 * thickness - 0.3);
        }
    }
    return region;
}
