#include "draw/uprights.h"

// Larger sprites are scenery, and are lit as the ground is.
enum { LARGEST_UPRIGHT = 128 * 128 };

// From 0 to 255, at a point of the view, of one of a lamp's images.
static int share_at(const Lamp *lamp, Region region, Point point) {
    double x = point.x - lamp->center.x + region.width / 2.0, y = point.y - lamp->center.y + region.height / 2.0;
    if (!(x >= 0 && y >= 0 && x < region.width && y < region.height)) return 0;
    return (int)(region_row(region, (int)y)[(int)x] & 255);
}

static Point texel_in_view(const DrawSprite *sprite, int x, int y) {
    double along = (x + 0.5 - sprite->region.width / 2.0) * sprite->scale.x;
    double across = (y + 0.5 - sprite->region.height / 2.0) * sprite->scale.y;
    return (Point){sprite->position.x + along * sprite->axis.x - across * sprite->axis.y,
                   sprite->position.y + along * sprite->axis.y + across * sprite->axis.x};
}

// It stays premultiplied: as opaque as its brightest channel.
static uint32_t brightened(uint32_t pixel, Ambience added, double share) {
    uint32_t colors = 0, alpha = pixel >> 24;
    for (int i = 0; i < 3; i++) {
        uint32_t channel = MIN(255, (pixel >> (16 - 8 * i) & 255) + (uint32_t)(added.parts[i] * share));
        colors = colors << 8 | channel;
        alpha = MAX(alpha, channel);
    }
    return alpha << 24 | colors;
}

// A copy of `*shine` to write on, which takes its place for this frame.
static uint32_t *own_copy(Frame *frame, Region *shine, int width, int height) {
    uint32_t *pixels = frame_alloc(frame, (size_t)(width * height) * sizeof *pixels);
    for (int y = 0; shine->image && y < height; y++)
        memcpy(pixels + (ptrdiff_t)y * width, region_row(*shine, y), (size_t)width * sizeof *pixels);
    *shine = frame_region(frame, pixels, width, height);
    return pixels;
}

Region upright_shine(Frame *frame, const DrawSprite *sprite, Point feet, Region shine, const Lits *lits, int *budget) {
    int width = sprite->region.width, height = sprite->region.height;
    uint32_t *pixels = NULL;
    LIST_EACH (lit, *lits) {
        if (width * height > LARGEST_UPRIGHT || --*budget < 0) break;
        const Lamp *lamp = &lit->lamp;
        int reached = lamp->open.image ? share_at(lamp, lamp->region, feet) : 0;
        if (!reached) continue;
        *budget -= width * height;
        double seen = (double)reached / share_at(lamp, lamp->open, feet);
        for (int y = 0; y < height; y++) {
            const uint32_t *row = region_row(sprite->region, y);
            for (int x = 0; x < width; x++) {
                if (!row[x]) continue;
                Point at = texel_in_view(sprite, x, y);
                double taken = seen * share_at(lamp, lamp->open, at) - share_at(lamp, lamp->region, at);
                if (taken < 1) continue;
                if (!pixels) pixels = own_copy(frame, &shine, width, height);
                pixels[y * width + x] = brightened(pixels[y * width + x], lit->added, taken * (row[x] >> 24) / 255);
            }
        }
    }
    return shine;
}
