#include "draw/cpu/proof.h"

#include "draw/cpu/shape.h"

#include <math.h>
#include <string.h>

// Blue, green, red and alpha, premultiplied, from 0 to 255.
typedef float Levels __attribute__((vector_size(16)));
typedef int32_t WholeLevels __attribute__((vector_size(16)));

typedef struct Ink {
    const Shape *shape;
    bool tinted, plain; // plain: an opaque texel just replaces a pixel
    float opacity;
} Ink;

static Levels levels_of(uint32_t pixel) {
    WholeLevels whole = {(int)(pixel & 255), (int)(pixel >> 8 & 255), (int)(pixel >> 16 & 255), (int)(pixel >> 24)};
    return __builtin_convertvector(whole, Levels);
}

static uint32_t times(uint32_t a, uint32_t b) {
    return (a * b + 127) / 255;
}

// Tiled multiplies by the tint as if the texel lay on white, and then by its alpha again.
static Levels tinted_texel(const Ink *ink, uint32_t texel) {
    if (!ink->tinted) return levels_of(texel);
    uint32_t alpha = texel >> 24, result = alpha << 24;
    for (int shift = 0; shift < 24; shift += 8)
        result |= times(times((texel >> shift & 255) + 255 - alpha, ink->shape->color >> shift & 255), alpha) << shift;
    return levels_of(result);
}

static void blend(const Ink *ink, Color *pixel, Levels above) {
    above *= ink->opacity;
    if (above[3] == 0) return;
    Levels below = levels_of(*pixel | COLOR_BLACK) * ((float)(*pixel >> 24) * (1.0F / 255));
    Levels sum = above + below * (1 - above[3] * (1.0F / 255));
    if (ink->shape->blend == BLEND_MULTIPLY) sum += above * (below - below[3]) * (1.0F / 255);
    for (int i = 0; ink->shape->blend == BLEND_ADD && i < 4; i++) sum[i] = MIN(255, above[i] + below[i]);
    WholeLevels whole = __builtin_convertvector(sum * (255 / sum[3]) + 0.5F, WholeLevels);
    *pixel = (uint32_t)(sum[3] + 0.5F) << 24 | (uint32_t)(whole[2] << 16 | whole[1] << 8 | whole[0]);
}

static void put(const Ink *ink, Color *pixel, uint32_t texel) {
    if (ink->plain && texel >= COLOR_BLACK)
        *pixel = texel;
    else if (texel)
        blend(ink, pixel, tinted_texel(ink, texel));
}

static void copy_row(const Ink *ink, Color *row, int y) {
    const Texture *texture = &ink->shape->texture;
    Box box = ink->shape->box;
    const uint32_t *from = texture->texels + (ptrdiff_t)(y - texture->y) * texture->stride + (box.left - texture->x);
    int x = box.left;
    for (; x + 4 <= box.right; x += 4, from += 4) {
        if (ink->plain && (from[0] & from[1] & from[2] & from[3]) >= COLOR_BLACK)
            memcpy(row + x, from, 4 * sizeof *from);
        else if (from[0] | from[1] | from[2] | from[3])
            for (int i = 0; i < 4; i++) put(ink, row + x + i, from[i]);
    }
    for (; x < box.right; x++) put(ink, row + x, *from++);
}

// The two texels whose centres lie either side of a coordinate, and the share of the second.
typedef struct Between {
    int first, second;
    float share;
} Between;

static Between between(double coordinate, int texels) {
    double from = CLAMP(coordinate - 0.5, 0, texels - 1);
    int first = (int)from;
    return (Between){first, MIN(first + 1, texels - 1), (float)(from - first)};
}

static void put_smoothed(const Ink *ink, Color *pixel, double u, double v) {
    const Texture *texture = &ink->shape->texture;
    Between x = between(u, texture->width), y = between(v, texture->height);
    const uint32_t *upper = texture->texels + (ptrdiff_t)y.first * texture->stride,
                   *lower = texture->texels + (ptrdiff_t)y.second * texture->stride;
    uint32_t a = upper[x.first], b = upper[x.second], c = lower[x.first], d = lower[x.second];
    if ((x.share == 0 && y.share == 0) || (a == b && a == c && a == d)) {
        put(ink, pixel, a);
        return;
    }
    Levels top = tinted_texel(ink, a) * (1 - x.share) + tinted_texel(ink, b) * x.share;
    Levels bottom = tinted_texel(ink, c) * (1 - x.share) + tinted_texel(ink, d) * x.share;
    blend(ink, pixel, top * (1 - y.share) + bottom * y.share);
}

// The shape's own gradients will not do: they fit an upright sprite to whole pixels.
static void smooth_row(const Ink *ink, const DrawSprite *sprite, Color *row, int y) {
    double width = sprite->region.width, height = sprite->region.height, down = y + 0.5 - sprite->position.y;
    double cosine = sprite->axis.x, sine = sprite->axis.y, per_u = 1.0 / sprite->scale.x, per_v = 1.0 / sprite->scale.y;
    for (int x = ink->shape->box.left; x < ink->shape->box.right; x++) {
        double across = x + 0.5 - sprite->position.x;
        double u = (across * cosine + down * sine) * per_u + width / 2;
        double v = (down * cosine - across * sine) * per_v + height / 2;
        if (cosine == 0 || sine == 0 || (u >= 0 && u < width && v >= 0 && v < height)) put_smoothed(ink, row + x, u, v);
    }
}

void proof_draw(const DrawList *list, Color *colors) {
    memset(colors, 0, sizeof *colors * (size_t)list->width * (size_t)list->height);
    LIST_EACH (item, list->items) {
        const DrawSprite *sprite = &item->sprite;
        Shape shape = {.blend = item->blend, .color = sprite->tint};
        if (!shape_of_sprite(&shape, sprite, (Box){0, 0, list->width, list->height})) continue;
        Ink ink = {&shape, (sprite->tint | COLOR_BLACK) != COLOR_WHITE,
                   sprite->tint == COLOR_WHITE && item->blend == BLEND_ALPHA, (float)(sprite->tint >> 24) / 255};
        bool copied = shape.kind == SHAPE_COPY && fabsf(sprite->scale.x) == 1 && fabsf(sprite->scale.y) == 1;
        for (int y = shape.box.top; y < shape.box.bottom; y++) {
            Color *row = colors + (ptrdiff_t)y * list->width;
            if (copied)
                copy_row(&ink, row, y);
            else
                smooth_row(&ink, sprite, row, y);
        }
    }
}
