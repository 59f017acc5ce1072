// The compositor's general primitives: an item of the draw list worked out once, ready to be painted on any tile.
#pragma once

#include "draw/list.h"

// Pixels from `left` and `top` up to, but without, `right` and `bottom`.
typedef struct Box {
    int left, top, right, bottom;
} Box;

static inline Box box_intersect(Box a, Box b) {
    return (Box){MAX(a.left, b.left), MAX(a.top, b.top), MIN(a.right, b.right), MIN(a.bottom, b.bottom)};
}

static inline bool box_empty(Box box) {
    return box.left >= box.right || box.top >= box.bottom;
}

typedef enum ShapeKind {
    SHAPE_FILL,     // the whole box
    SHAPE_TRIANGLE, // `corners`
    SHAPE_COPY,     // `texture`, texel for pixel, with its first texel at its `x`, `y`
    SHAPE_MAPPED,   // `texture`, through its `u` and `v`
    SHAPE_LAYER_BEGIN,
    SHAPE_LAYER_END,
} ShapeKind;

// A texel coordinate, `across` and `down` pixels from the texture's `x`, `y`: across * per_x + (down * per_y + start).
typedef struct Gradient {
    float start, per_x, per_y;
} Gradient;

typedef struct Texture {
    const uint32_t *texels;
    int stride, width, height;
    int x, y;
    Gradient u, v;
} Texture;

typedef struct Shape {
    uint8_t kind;  // ShapeKind
    uint8_t blend; // Blend
    Color color;   // or tint
    Box box;       // it touches nothing outside
    union {
        Texture texture;
        Vec2 corners[3]; // from top to bottom
    };
} Shape;

static inline bool shape_is_layer(const Shape *shape) {
    return shape->kind == SHAPE_LAYER_BEGIN || shape->kind == SHAPE_LAYER_END;
}

// The first pixel from `low` to `high` whose centre is at or past `edge`.
static inline int shape_pixel_from(double edge, int low, int high) {
    double from = CLAMP(edge - 0.5, low, high);
    int pixel = (int)from;
    return pixel + (pixel < from);
}

// The pixel border nearest to `edge`, where an upright sprite begins or ends.
double shape_snap(double edge);

// These set `kind`, `box` and the geometry. They return false when nothing would show inside `clip`.
// Moving a small sprite and `clip` by whole pixels moves exactly the same picture.
bool shape_of_sprite(Shape *shape, const DrawSprite *sprite, Box clip);
bool shape_of_triangle(Shape *shape, const Vec2 corners[3], Box clip);
bool shape_of_rectangle(Shape *shape, Vec2 corner, Vec2 opposite, Box clip);
