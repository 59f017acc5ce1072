#include "platform/present_cpu.h"

#include "base/memory.h"

#include <math.h>

enum { WHOLE_WEIGHT = 256 };

// A pixel of the window shows the frame's pixel `first`, mixed with the next by `weight` out of WHOLE_WEIGHT.
typedef struct Tap {
    int first, weight;
} Tap;

// When enlarging, the weight is how much of the window's pixel the next one covers, so whole multiples never mix.
static Tap tap_at(int place, int from, int to) {
    double scale = (double)to / from, centre = CLAMP((place + 0.5) / scale - 0.5, 0, from - 1);
    int first = (int)centre;
    double mix = (centre - first - 0.5) * MAX(scale, 1) + 0.5;
    int weight = (int)lround(CLAMP(mix, 0, 1) * WHOLE_WEIGHT);
    return weight == WHOLE_WEIGHT ? (Tap){first + 1, 0} : (Tap){first, weight};
}

static uint32_t mix_pixels(uint32_t a, uint32_t b, uint32_t weight) {
    uint32_t rest = WHOLE_WEIGHT - weight;
    uint32_t red_blue = ((a & 0xff00ff) * rest + (b & 0xff00ff) * weight) >> 8 & 0xff00ff;
    uint32_t alpha_green = ((a >> 8 & 0xff00ff) * rest + (b >> 8 & 0xff00ff) * weight) & 0xff00ff00;
    return red_blue | alpha_green;
}

// Each row of the frame is stretched sideways once, and kept while the window's rows need it.
typedef struct Stretcher {
    const Image *frame;
    int width;
    Tap *taps;
    uint32_t *rows;
    int held[2];
} Stretcher;

static const uint32_t *stretched_row(Stretcher *stretcher, int y) {
    int width = stretcher->width;
    uint32_t *row = stretcher->rows + (size_t)(y % 2) * width;
    if (stretcher->held[y % 2] == y) return row;
    stretcher->held[y % 2] = y;
    const uint32_t *source = stretcher->frame->pixels + (size_t)y * stretcher->frame->width;
    for (int x = 0; x < width; x++) {
        Tap tap = stretcher->taps[x];
        row[x] = tap.weight ? mix_pixels(source[tap.first], source[tap.first + 1], tap.weight) : source[tap.first];
    }
    return row;
}

static void paint_bars(SDL_Surface *surface, Viewport view) {
    int right = view.x + view.width, bottom = view.y + view.height;
    const SDL_Rect bars[] = {
        {0, 0, surface->w, view.y},
        {0, view.y, view.x, view.height},
        {right, view.y, surface->w - right, view.height},
        {0, bottom, surface->w, surface->h - bottom},
    };
    SDL_FillRects(surface, bars, COUNT_OF(bars), SDL_MapRGB(surface->format, 0, 0, 0));
}

void present_cpu(SDL_Surface *surface, const Image *frame, Viewport view) {
    paint_bars(surface, view);
    int row_size = view.width * (int)sizeof(uint32_t);
    Stretcher stretcher = {
        frame, view.width, memory_alloc(view.width * sizeof(Tap)), memory_alloc((size_t)row_size * 2), {-1, -1}};
    uint32_t *mixed = memory_alloc(row_size);
    for (int x = 0; x < view.width; x++) stretcher.taps[x] = tap_at(x, frame->width, view.width);

    // Calling the rows by the surface's own format, where the two differ only in alpha, makes converting a plain copy.
    Uint32 format = surface->format->format;
    Uint32 row_format = format == SDL_PIXELFORMAT_ARGB8888 ? format : SDL_PIXELFORMAT_XRGB8888;
    uint8_t *out = (uint8_t *)surface->pixels + (size_t)view.x * surface->format->BytesPerPixel;
    for (int y = 0; y < view.height; y++) {
        Tap tap = tap_at(y, frame->height, view.height);
        const uint32_t *row = stretched_row(&stretcher, tap.first);
        if (tap.weight) {
            const uint32_t *next = stretched_row(&stretcher, tap.first + 1);
            for (int x = 0; x < view.width; x++) mixed[x] = mix_pixels(row[x], next[x], tap.weight);
            row = mixed;
        }
        SDL_ConvertPixels(view.width, 1, row_format, row, row_size, format, out + (size_t)(view.y + y) * surface->pitch,
                          surface->pitch);
    }
    free(mixed);
    free(stretcher.rows);
    free(stretcher.taps);
}
