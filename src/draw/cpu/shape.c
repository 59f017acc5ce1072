#include "draw/cpu/shape.h"

#include <math.h>

// Thinner sprites are not drawn, which keeps gradients finite.
static const double LEAST_SCALE = 1e-6;

double shape_snap(double edge) {
    double value = edge + 0.5;
    if (fabs(value) >= 0x1p52) return value;
    double whole = (double)(int64_t)value;
    return whole - (whole > value);
}

static Box box_of_extent(double left, double top, double right, double bottom, Box clip) {
    return (Box){shape_pixel_from(left, clip.left, clip.right), shape_pixel_from(top, clip.top, clip.bottom),
                 shape_pixel_from(right, clip.left, clip.right), shape_pixel_from(bottom, clip.top, clip.bottom)};
}

// `across` and `down` lead from the sprite's centre to the centre of the texture's own pixel.
static Gradient gradient_of(double per_x, double per_y, double across, double down, int texels) {
    double start = across * per_x + down * per_y + texels / 2.0;
    return (Gradient){(float)CLAMP(start, -1e30, 1e30), (float)per_x, (float)per_y};
}

// Floats are finest near zero, so gradients count from the sprite's centre, or as near to it as a target reaches.
static int origin_near(double centre) {
    return (int)shape_snap(CLAMP(centre, -256, IMAGE_MAX_SIDE));
}

bool shape_of_sprite(Shape *shape, const DrawSprite *sprite, Box clip) {
    const Region *region = &sprite->region;
    double x = sprite->position.x, y = sprite->position.y, cosine = sprite->axis.x, sine = sprite->axis.y;
    double scale_x = sprite->scale.x, scale_y = sprite->scale.y;
    double width = fabs(scale_x) * region->width, height = fabs(scale_y) * region->height;
    double reach_x = (fabs(cosine) * width + fabs(sine) * height) / 2;
    double reach_y = (fabs(sine) * width + fabs(cosine) * height) / 2;
    double left = x - reach_x, top = y - reach_y, right = x + reach_x, bottom = y + reach_y;
    if (fabs(scale_x) < LEAST_SCALE || fabs(scale_y) < LEAST_SCALE) return false;

    bool square = cosine == 0 || sine == 0;
    if (square) {
        left = shape_snap(left), top = shape_snap(top), right = shape_snap(right), bottom = shape_snap(bottom);
        x = (left + right) / 2, y = (top + bottom) / 2;
        width = sine == 0 ? right - left : bottom - top;
        height = sine == 0 ? bottom - top : right - left;
    }
    shape->box = box_of_extent(left, top, right, bottom, clip);
    if (box_empty(shape->box) || width == 0 || height == 0) return false;

    Texture *texture = &shape->texture;
    const Image *image = region->image;
    *texture = (Texture){.texels = image->pixels + (size_t)region->y * image->width + region->x,
                         .stride = image->width,
                         .width = region->width,
                         .height = region->height};
    double u_step = copysign(region->width / width, scale_x), v_step = copysign(region->height / height, scale_y);
    if (sine == 0 && width == region->width && height == region->height && cosine * u_step > 0 && cosine * v_step > 0) {
        shape->kind = SHAPE_COPY;
        texture->x = (int)left, texture->y = (int)top;
        return true;
    }
    shape->kind = SHAPE_MAPPED;
    texture->x = origin_near(x), texture->y = origin_near(y);
    double across = texture->x + 0.5 - x, down = texture->y + 0.5 - y;
    texture->u = gradient_of(cosine * u_step, sine * u_step, across, down, region->width);
    texture->v = gradient_of(-sine * v_step, cosine * v_step, across, down, region->height);
    return true;
}

static void order_by_y(Vec2 *upper, Vec2 *lower) {
    if (upper->y <= lower->y) return;
    Vec2 was_upper = *upper;
    *upper = *lower;
    *lower = was_upper;
}

bool shape_of_triangle(Shape *shape, const Vec2 corners[3], Box clip) {
    Vec2 a = corners[0], b = corners[1], c = corners[2];
    order_by_y(&a, &b);
    order_by_y(&b, &c);
    order_by_y(&a, &b);
    shape->kind = SHAPE_TRIANGLE;
    shape->corners[0] = a, shape->corners[1] = b, shape->corners[2] = c;
    shape->box = box_of_extent(MIN(a.x, MIN(b.x, c.x)), a.y, MAX(a.x, MAX(b.x, c.x)), c.y, clip);
    return !box_empty(shape->box);
}

bool shape_of_rectangle(Shape *shape, Vec2 corner, Vec2 opposite, Box clip) {
    shape->kind = SHAPE_FILL;
    shape->box = box_of_extent(MIN(corner.x, opposite.x), MIN(corner.y, opposite.y), MAX(corner.x, opposite.x),
                               MAX(corner.y, opposite.y), clip);
    return !box_empty(shape->box);
}
