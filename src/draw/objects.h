// What a map's objects show in Tiled: a tile or a text.
#pragma once

#include "draw/frame.h"

// `tile` is the object's, or NULL for a text, which needs a scene's font. `center` is from the view's corner, and a
// negative `scale` flips.
void objects_paint(Frame *frame, Brush brush, const MapObject *object, const Tile *tile, Point center, Vec2 axis,
                   Point scale);
// At the size stated, or a smaller one that fits the box. A NULL `typeface` is the built-in one.
void objects_paint_text(Frame *frame, Brush brush, Fonts *fonts, const Typeface *typeface, const MapObject *object,
                        Point center, Vec2 axis, Point scale);
// A box that holds all of that, however it is turned.
Box objects_bounds(const MapObject *object, const Tile *tile, Point center, double scale);
