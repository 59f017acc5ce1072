#include "draw/cpu/paint.h"

#include "draw/cpu/blend.h"

static uint32_t *row_of(const Canvas *canvas, int x, int y) {
    return canvas->pixels + (ptrdiff_t)(y - canvas->box.top) * canvas->stride + (x - canvas->box.left);
}

WIDE void fill_span(uint32_t *target, int count, Pixels color, Blend blend) {
    int x = 0;
    if (blend == BLEND_ALPHA && color[0] >= COLOR_BLACK)
        for (; x + LANES <= count; x += LANES) wide_store(target + x, color);
    for (; x + LANES <= count; x += LANES) blend_onto(target + x, color, blend);
    if (x < count) blend_onto(target + x, color & (Pixels)(wide_lanes() < count - x), blend);
}

WIDE void paint_fill(const Canvas *canvas, Box box, Pixels color, Blend blend) {
    for (int y = box.top; y < box.bottom; y++)
        fill_span(row_of(canvas, box.left, y), box.right - box.left, color, blend);
}

typedef struct Edge {
    double x, y, slope;
} Edge;

// Always from its upper end, so that both triangles on an edge find the same crossings.
static Edge edge_between(Vec2 upper, Vec2 lower) {
    double height = (double)lower.y - upper.y;
    return (Edge){upper.x, upper.y, height > 0 ? ((double)lower.x - upper.x) / height : 0};
}

static int edge_crossing(const Edge *edge, double y, Box box) {
    return shape_pixel_from(edge->x + (y - edge->y) * edge->slope, box.left, box.right);
}

WIDE void paint_triangle(const Canvas *canvas, Box box, const Vec2 corners[3], Pixels color, Blend blend) {
    Edge tall = edge_between(corners[0], corners[2]);
    Edge upper = edge_between(corners[0], corners[1]), lower = edge_between(corners[1], corners[2]);
    for (int y = box.top; y < box.bottom; y++) {
        double centre = y + 0.5;
        int a = edge_crossing(&tall, centre, box), b = edge_crossing(centre < lower.y ? &upper : &lower, centre, box);
        fill_span(row_of(canvas, MIN(a, b), y), abs(a - b), color, blend);
    }
}

WIDE void paint_copy(const Canvas *canvas, Box box, const Texture *texture, Color color, Blend blend) {
    Factors tint = blend_tint(color);
    int count = box.right - box.left;
    for (int y = box.top; y < box.bottom; y++) {
        const uint32_t *from =
            texture->texels + (ptrdiff_t)(y - texture->y) * texture->stride + (box.left - texture->x);
        uint32_t *target = row_of(canvas, box.left, y);
        for (int x = 0; x < count; x += LANES) {
            Pixels source = x + LANES <= count ? wide_load(from + x) : wide_load_first(from + x, count - x);
            blend_onto(target + x, color == COLOR_WHITE ? source : blend_scale(source, tint), blend);
        }
    }
}

WIDE void paint_mapped(const Canvas *canvas, Box box, const Texture *shared, Color color, Blend blend) {
    Factors tint = blend_tint(color);
    Texture texture = *shared; // a copy, which stores to the canvas cannot alias
    for (int y = box.top; y < box.bottom; y++) {
        float down = (float)(y - texture.y);
        float row_u = down * texture.u.per_y + texture.u.start, row_v = down * texture.v.per_y + texture.v.start;
        uint32_t *target = row_of(canvas, box.left, y);
        for (int x = box.left; x < box.right; x += LANES, target += LANES) {
            Floats across = __builtin_convertvector(wide_lanes() + (x - texture.x), Floats);
            Floats u = across * texture.u.per_x + row_u, v = across * texture.v.per_x + row_v;
            Ints inside = (u >= 0) & (u < (float)texture.width) & (v >= 0) & (v < (float)texture.height) &
                          (wide_lanes() < box.right - x);
            if (!wide_bits(inside)) continue;
            Ints column = __builtin_convertvector((Floats)((Ints)u & inside), Ints);
            Ints row = __builtin_convertvector((Floats)((Ints)v & inside), Ints);
            Pixels source = wide_gather(texture.texels, row * texture.stride + column, inside);
            blend_onto(target, color == COLOR_WHITE ? source : blend_scale(source, tint), blend);
        }
    }
}

WIDE void paint_blended(const Canvas *shared, const Shape *shape, Blend blend) {
    Canvas canvas = *shared;
    Box box = box_intersect(shape->box, canvas.box);
    if (box_empty(box)) return;
    switch (shape->kind) {
    case SHAPE_FILL: paint_fill(&canvas, box, blend_premultiply(shape->color), blend); break;
    case SHAPE_TRIANGLE: paint_triangle(&canvas, box, shape->corners, blend_premultiply(shape->color), blend); break;
    case SHAPE_COPY: paint_copy(&canvas, box, &shape->texture, shape->color, blend); break;
    default: paint_mapped(&canvas, box, &shape->texture, shape->color, blend); break;
    }
}

void SIMD_NAME(paint_shape)(const Canvas *canvas, const Shape *shape) {
    switch (shape->blend) {
    case BLEND_ADD: paint_blended(canvas, shape, BLEND_ADD); break;
    case BLEND_MULTIPLY: paint_blended(canvas, shape, BLEND_MULTIPLY); break;
    default: paint_blended(canvas, shape, BLEND_ALPHA); break;
    }
}
