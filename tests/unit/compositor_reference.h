// The rules of compositor.h, one pixel at a time and in doubles. Where a pixel's centre is so near to a texel's border
// or a triangle's edge that rounding decides, the pixel is marked as doubtful.
#pragma once

#include "draw/cpu/compositor.h"

#include <math.h>

typedef struct Reference {
    int width, height, depth;
    DrawRect clip;
    uint32_t *layers[1 + DRAW_MAX_LAYERS]; // the first is the frame
    bool *doubtful;
} Reference;

static uint32_t channel(uint32_t pixel, int shift) {
    return pixel >> shift & 255;
}

static uint32_t times(uint32_t value, uint32_t factor) {
    return (value * (factor * 257 / 2) + 16384) / 32768;
}

static uint32_t tinted(uint32_t texel, Color tint) {
    uint32_t alpha = tint >> 24, result = times(texel >> 24, alpha) << 24;
    for (int shift = 0; shift < 24; shift += 8)
        result |= times(channel(texel, shift), times(channel(tint, shift), alpha)) << shift;
    return result;
}

static void put(Reference *r, int x, int y, uint32_t source, Blend blend) {
    DrawRect clip = r->clip;
    if (x < clip.x || y < clip.y || x >= (int64_t)clip.x + clip.width || y >= (int64_t)clip.y + clip.height) return;
    uint32_t *pixel = &r->layers[MIN(r->depth, DRAW_MAX_LAYERS)][y * r->width + x], result = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        uint32_t level = channel(*pixel, shift), above = channel(source, shift), through = 255 - (source >> 24);
        if (blend == BLEND_ALPHA)
            level = above + times(level, through);
        else if (shift < 24)
            level = blend == BLEND_ADD ? above + level : times(level, MIN(above + through, 255));
        result |= MIN(level, 255) << shift;
    }
    *pixel = result;
}

static int on_target(double value, int size) {
    return (int)CLAMP(value, 0, size);
}

static bool near_border(double coordinate, int texels) {
    return fabs(coordinate - round(coordinate)) < 2e-6 * texels;
}

// Moves the ends of a span to whole pixels.
static void snap_span(double *centre, double *size) {
    double from = floor(*centre - *size / 2 + 0.5), to = floor(*centre + *size / 2 + 0.5);
    *centre = (from + to) / 2;
    *size = to - from;
}

static void reference_sprite(Reference *r, DrawSprite sprite, Blend blend) {
    Region region = sprite.region;
    double x = sprite.position.x, y = sprite.position.y, cosine = sprite.axis.x, sine = sprite.axis.y;
    double width = fabs((double)sprite.scale.x) * region.width, height = fabs((double)sprite.scale.y) * region.height;
    if (sine == 0) snap_span(&x, &width), snap_span(&y, &height);
    if (cosine == 0) snap_span(&x, &height), snap_span(&y, &width);
    if (width == 0 || height == 0) return;
    double reach = sqrt(width * width + height * height) / 2 + 1;
    for (int row = on_target(y - reach, r->height); row < on_target(y + reach, r->height); row++) {
        for (int column = on_target(x - reach, r->width); column < on_target(x + reach, r->width); column++) {
            double across = column + 0.5 - x, down = row + 0.5 - y;
            double u = ((across * cosine + down * sine) / copysign(width, sprite.scale.x) + 0.5) * region.width;
            double v = ((down * cosine - across * sine) / copysign(height, sprite.scale.y) + 0.5) * region.height;
            if (u < -0.01 || v < -0.01 || u > region.width + 0.01 || v > region.height + 0.01) continue;
            r->doubtful[row * r->width + column] |= near_border(u, region.width) || near_border(v, region.height);
            if (u < 0 || v < 0 || u >= region.width || v >= region.height) continue;
            uint32_t texel = region.image->pixels[(region.y + (int)v) * region.image->width + region.x + (int)u];
            put(r, column, row, tinted(texel, sprite.tint), blend);
        }
    }
}

static float snapped_centre(float centre, int texels, float scale) {
    double side = floor(texels * (double)scale + 0.5);
    return (float)(floor(centre - side / 2 + 0.5) + side / 2);
}

static Vec2 rounded_direction(Vec2 axis, double side) {
    double steps = side <= 16 ? 16 : side <= 32 ? 32 : 64, longer = fmaxf(fabsf(axis.x), fabsf(axis.y));
    double x = round(axis.x / longer * steps), y = round(axis.y / longer * steps), length = sqrt(x * x + y * y);
    return (Vec2){(float)(x / length), (float)(y / length)};
}

static void reference_column(Reference *r, const DrawColumn *c, Blend blend) {
    for (int i = 0; i < c->count; i++) {
        if (!(c->shown[i / 64] >> i % 64 & 1)) continue;
        Region region = c->frames[c->born ? (c->now - c->born[i]) % c->frame_count : 0];
        Vec2 at = {c->x[i] - c->dx[i] * c->speed[i] * c->lag + c->offset.x,
                   c->y[i] - c->dy[i] * c->speed[i] * c->lag + c->offset.y};
        Vec2 axis = c->turned ? (Vec2){c->dx[i], c->dy[i]} : (Vec2){1, 0};
        double side = MAX(region.width, region.height) * (double)c->scale;
        if (side <= 64) {
            at = (Vec2){snapped_centre(at.x, region.width, c->scale), snapped_centre(at.y, region.height, c->scale)};
            axis = rounded_direction(axis, side);
        }
        reference_sprite(r, (DrawSprite){region, at, axis, {c->scale, c->scale}, c->tints ? c->tints[i] : c->tint},
                         blend);
    }
}

// A point is inside when a ray to its left crosses an odd number of edges.
static void reference_triangle(Reference *r, const Vec2 corners[3], Color color, Blend blend) {
    for (int i = 0; i < r->width * r->height; i++) {
        int column = i % r->width, row = i / r->width;
        double x = column + 0.5, y = row + 0.5;
        bool inside = false;
        for (int edge = 0; edge < 3; edge++) {
            Vec2 a = corners[edge], b = corners[(edge + 1) % 3];
            if ((a.y <= y) == (b.y <= y)) continue;
            double crossing = a.x + ((double)b.x - a.x) * (y - a.y) / ((double)b.y - a.y);
            r->doubtful[i] |= a.x != b.x && fabs(crossing - x) < 1e-9;
            inside ^= crossing <= x;
        }
        if (inside) put(r, column, row, tinted(COLOR_WHITE, color), blend);
    }
}

static void reference_end_layer(Reference *r, Color tint, Blend blend) {
    if (r->depth == 0 || r->depth-- > DRAW_MAX_LAYERS) return;
    uint32_t *layer = r->layers[r->depth + 1];
    for (int i = 0; i < r->width * r->height; i++) {
        put(r, i % r->width, i / r->width, tinted(layer[i], tint), blend);
        layer[i] = 0;
    }
}

static Reference reference_draw(const DrawList *list) {
    size_t size = (size_t)list->width * list->height;
    Reference r = {list->width, list->height, .clip = {0, 0, list->width, list->height},
                   .doubtful = memory_alloc(size)};
    for (size_t i = 0; i < COUNT_OF(r.layers); i++) r.layers[i] = memory_alloc(size * sizeof(uint32_t));
    for (size_t i = 0; i < size; i++) r.layers[0][i] = list->background;
    for (uint32_t i = 0; i < list->items.count; i++) {
        const DrawItem *item = &list->items.items[i];
        switch ((DrawKind)item->kind) {
        case DRAW_SPRITE: reference_sprite(&r, item->sprite, item->blend); break;
        case DRAW_COLUMN: reference_column(&r, &list->columns.items[item->column], item->blend); break;
        case DRAW_STRIP:
            for (uint32_t k = 0; k + 3 <= item->strip.count; k++)
                reference_triangle(&r, list->points.items + item->strip.first + k, item->strip.color, item->blend);
            break;
        case DRAW_CLIP: r.clip = item->clip; break;
        case DRAW_LAYER_BEGIN: r.depth++; break;
        case DRAW_LAYER_END: reference_end_layer(&r, item->layer_tint, item->blend); break;
        }
    }
    return r;
}

static void reference_free(Reference *r) {
    for (size_t i = 0; i < COUNT_OF(r->layers); i++) free(r->layers[i]);
    free(r->doubtful);
}
