// Adds shapes to a draw list. Coordinates are the target's pixels; whatever lies off it costs nothing.
#pragma once

#include "draw/list.h"
#include "sim/picture.h"

typedef struct Brush {
    DrawList *list;
    Color color;
    Blend blend;
} Brush;

// Empties the list for a new frame.
void paint_begin(DrawList *list, int width, int height, Color background);
void paint_free(DrawList *list);

void paint_sprite(Brush brush, Region region, Point center, Vec2 axis, Vec2 scale);
void paint_column(DrawList *list, const DrawColumn *column, Blend blend);
// An `outline` of 0 fills. Outlines lie inside the shape.
void paint_rect(Brush brush, Box box, double outline);
void paint_circle(Brush brush, Point center, double radius, double outline);
// From the pixel at `from` to the pixel at `to`, both included.
void paint_line(Brush brush, Point from, Point to, double width);
// Any polygon, by the even-odd rule. `count` is at most MAX_CORNERS.
void paint_polygon(Brush brush, const Point *corners, uint32_t count, Point offset);
void paint_clip(DrawList *list, Box box);
