#include "draw/objects.h"

#include "content/placement.h"
#include "draw/tile_art.h"

#include <math.h>

void objects_paint(Frame *frame, Brush brush, const MapObject *object, const Tile *tile, Point center, Vec2 axis,
                   Point scale) {
    if (!tile) return;
    Art art = tile_art(frame, tile, NO_CELL);
    Point size = {object->width * scale.x, object->height * scale.y};
    Placement at = placement_of_object(center, size, axis, art.shown.region, art.offset, object->gid);
    frame_paint(frame, brush, art.shown, at.center, at.axis, at.scale);
}

Box objects_bounds(const MapObject *object, const Tile *tile, Point center, double scale) {
    double shift = tile ? fabs(tile->offset.x) / tile->region.width + fabs(tile->offset.y) / tile->region.height : 0;
    double reach = (fabs(object->width) + fabs(object->height)) * fabs(scale) * (0.5 + shift);
    return box_around(center, reach, reach);
}
