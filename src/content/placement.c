#include "content/placement.h"

static Point turned(Point point, Vec2 axis) {
    return (Point){point.x * axis.x - point.y * axis.y, point.x * axis.y + point.y * axis.x};
}

static Vec2 flipped_scale(Point size, Region region, uint32_t flips) {
    return (Vec2){(float)(size.x / region.width) * (flips & GID_FLIP_X ? -1.0F : 1),
                  (float)(size.y / region.height) * (flips & GID_FLIP_Y ? -1.0F : 1)};
}

// A flip in the diagonal is a quarter turn of an image that is flipped otherwise.
static uint32_t flips_before_turn(uint32_t flips) {
    return (flips & GID_FLIP_Y ? GID_FLIP_X : 0) | (flips & GID_FLIP_X ? 0 : GID_FLIP_Y);
}

Placement placement_in_cell(const Lattice *lattice, Point corner, Region region, Point size, Point offset,
                            uint32_t flips) {
    Placement placement = {.axis = {1, 0}, .scale = flipped_scale(size, region, flips)};
    if (lattice->orientation == HEXAGONAL) {
        placement.axis = maths_direction((flips & GID_FLIP_DIAGONAL ? 60 : 0) + (flips & GID_TURN_120 ? 120 : 0));
    } else if (flips & GID_FLIP_DIAGONAL) {
        placement.axis = (Vec2){0, 1};
        placement.scale = flipped_scale(size, region, flips_before_turn(flips));
        size = (Point){size.y, size.x};
    }
    // It stands on the bottom left corner of the cell's box.
    placement.center =
        (Point){corner.x + offset.x + size.x / 2, corner.y + lattice->tile_height + offset.y - size.y / 2};
    return placement;
}

Placement placement_of_object(Point center, Point size, Vec2 axis, Region region, Point offset, uint32_t flips) {
    offset = (Point){offset.x * size.x / region.width, offset.y * size.y / region.height};
    Placement placement = {.axis = axis, .scale = flipped_scale(size, region, flips)};
    if (flips & GID_FLIP_DIAGONAL) {
        placement.axis = (Vec2){-axis.y, axis.x};
        placement.scale = flipped_scale(size, region, flips_before_turn(flips));
        offset = point_along(offset, (Point){1, 1}, (size.y - size.x) / 2);
    }
    placement.center = point_along(center, turned(offset, axis), 1);
    return placement;
}

Point placement_apply(const Placement *placement, Region region, Point point) {
    point = (Point){(point.x - region.width / 2.0) * placement->scale.x,
                    (point.y - region.height / 2.0) * placement->scale.y};
    return point_along(placement->center, turned(point, placement->axis), 1);
}
