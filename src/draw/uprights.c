#include "draw/uprights.h"

// Larger sprites are scenery, and are lit as the ground is.
enum { LARGEST_UPRIGHT = 128 * 128, FINEST = 4 };

// From 0 to 255, at a point of the view, of one of a lamp's images.
static int share_at(Region region, Point center, Point point) {
    double x = point.x - center.x + region.width / 2.0, y = point.y - center.y + region.height / 2.0;
    if (!(x >= 0 && y >= 0 && x < region.width && y < region.height)) return 0;
    return (int)(region_row(region, (int)y)[(int)x] & 255);
}

// A zoomed sprite may lie between the pixels of a lamp, so that a shadow's edge crosses its texels. Its shine then
// has this many pixels along each of them.
static int fineness(const Frame *frame, const DrawSprite *sprite) {
    double left = sprite->position.x - sprite->region.width / 2.0,
           top = sprite->position.y - sprite->region.height / 2.0;
    return left == floor(left) && top == floor(top) ? 1 : (int)MIN(ceil(frame->zoom), FINEST);
}

static Point texel_in_view(const DrawSprite *sprite, double x, double y) {
    double along = (x - sprite->region.width / 2.0) * sprite->scale.x;
    double across = (y - sprite->region.height / 2.0) * sprite->scale.y;
    return (Point){sprite->position.x + along * sprite->axis.x - across * sprite->axis.y,
                   sprite->position.y + along * sprite->axis.y + across * sprite->axis.x};
}

// It stays premultiplied: as opaque as its brightest channel. The shadow took the lamp's glow too, which is added to
// the picture and not multiplied by it, so a dark texel needs more light to make up for that.
static uint32_t brightened(uint32_t pixel, const Lit *lit, uint32_t texel, double share) {
    uint32_t colors = 0, alpha = pixel >> 24;
    for (int i = 0; i < 3; i++) {
        int shift = 16 - 8 * i;
        double light = lit->added.parts[i] * share * (1 + lit->glow * 255 / MAX(1, texel >> shift & 255));
        uint32_t channel = (uint32_t)MIN(255, (pixel >> shift & 255) + light);
        colors = colors << 8 | channel;
        alpha = MAX(alpha, channel);
    }
    return alpha << 24 | colors;
}

// A copy of `*shine` to write on, which takes its place for this frame.
static uint32_t *own_copy(Frame *frame, Region *shine, int width, int height) {
    uint32_t *pixels = frame_alloc(frame, (size_t)(width * height) * sizeof *pixels);
    for (int y = 0; shine->image && y < height; y++)
        for (int x = 0; x < width; x++)
            pixels[y * width + x] = region_row(*shine, y * shine->height / height)[x * shine->width / width];
    *shine = frame_region(frame, pixels, width, height);
    return pixels;
}

Region upright_shine(Frame *frame, const Upright *upright, Region shine, const Lits *lits, int *budget) {
    const DrawSprite *sprite = &frame->list->items.items[upright->item].sprite;
    int fine = fineness(frame, sprite), width = sprite->region.width * fine, height = sprite->region.height * fine;
    uint32_t *pixels = NULL;
    LIST_EACH (lit, *lits) {
        if (sprite->region.width * sprite->region.height > LARGEST_UPRIGHT || --*budget < 0) break;
        const Lamp *lamp = &lit->lamp;
        int reached = lamp->open.image ? share_at(lamp->region, lamp->center, upright->feet) : 0;
        Point pool = {lamp->open_center.x, lamp->open_center.y - upright->raise};
        int unshaded = reached ? share_at(lamp->open, pool, upright->feet) : 0;
        if (!unshaded) continue;
        *budget -= width * height;
        double seen = MIN(1, (double)reached / unshaded);
        for (int y = 0; y < height; y++) {
            const uint32_t *row = region_row(sprite->region, y / fine);
            for (int x = 0; x < width; x++) {
                uint32_t texel = row[x / fine];
                if (!texel) continue;
                Point at = texel_in_view(sprite, (x + 0.5) / fine, (y + 0.5) / fine);
                double taken = seen * share_at(lamp->open, pool, at) - share_at(lamp->region, lamp->center, at);
                if (taken < 1) continue;
                if (!pixels) pixels = own_copy(frame, &shine, width, height);
                pixels[y * width + x] = brightened(pixels[y * width + x], lit, texel, taken * (texel >> 24) / 255);
            }
        }
    }
    return shine;
}
