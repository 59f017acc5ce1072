#include "draw/objects.h"

#include "content/placement.h"
#include "draw/tile_art.h"

#include <math.h>
#include <string.h>

typedef struct Pen {
    Brush brush;
    Placement placement; // of the font's pixels
    Point start;         // in those
} Pen;

static void place_glyph(void *context, Region glyph, int x, int y) {
    const Pen *pen = context;
    Point center = {pen->start.x + x + glyph.width / 2.0, pen->start.y + y + glyph.height / 2.0};
    paint_sprite(pen->brush, glyph, placement_apply(&pen->placement, (Region){0}, center), pen->placement.axis,
                 pen->placement.scale);
}

static Color product(Color a, Color b) {
    Color result = 0;
    for (int shift = 0; shift < 32; shift += 8)
        result |= ((a >> shift & 255) * (b >> shift & 255) + 127) / 255 << shift;
    return result;
}

static TextSize lay_out(const Font *font, const MapObject *object, int size, Pen *pen) {
    const ObjectText *text = object->text;
    int wrap = text->wrap && object->width > 0 ? (int)CLAMP(object->width / size, 1, WORLD_EXTENT) : 0;
    TextLayout layout = {wrap, (TextAlign)text->across, pen ? place_glyph : NULL, pen};
    return font_layout(font, text->text, strlen(text->text), layout);
}

static int stated_size(const ObjectText *text) {
    return MAX(1, (text->pixel_size + FONT_LINE_HEIGHT / 2) / FONT_LINE_HEIGHT);
}

void objects_paint_text(Brush brush, const Font *font, const MapObject *object, Point center, Vec2 axis, Point scale) {
    const ObjectText *text = object->text;
    int size = stated_size(text);
    TextSize taken = lay_out(font, object, size, NULL);
    // The last line's descenders may hang out.
    while (size > 1 && object->width > 0 &&
           ((double)taken.width * size > object->width || (taken.height - 2.0) * size > object->height)) {
        size -= 1 + size / 16;
        taken = lay_out(font, object, size, NULL);
    }
    brush.color = product(brush.color, text->color);
    Point start = {object->width * (text->across - 1) / 2,
                   ((object->height - (double)taken.height * size) * text->down - object->height) / 2};
    Pen pen = {
        brush,
        {center, axis, {(float)(scale.x * size), (float)(scale.y * size)}},
        {(floor(center.x + start.x + 0.5) - center.x) / size, (floor(center.y + start.y + 0.5) - center.y) / size}};
    lay_out(font, object, size, &pen);
}

// Without the shift that fits a tile to a cell.
static Point offset_of(const Tile *tile) {
    return tile->tileset ? tile->tileset->offset : tile->offset;
}

void objects_paint(Frame *frame, Brush brush, const MapObject *object, const Tile *tile, Point center, Vec2 axis,
                   Point scale) {
    if (!tile) {
        objects_paint_text(brush, assets_font(frame->scene->world->host->assets), object, center, axis, scale);
        return;
    }
    Art art = tile_art(frame, tile, NO_CELL);
    if (!art.shown.region.image) return;
    Point size = {object->width * scale.x, object->height * scale.y};
    Placement at = placement_of_object(center, size, axis, art.shown.region, offset_of(tile), object->gid);
    frame_paint(frame, brush, art.shown, at.center, at.axis, at.scale);
}

Box objects_bounds(const MapObject *object, const Tile *tile, Point center, double scale) {
    double reach = fabs(object->width) + fabs(object->height);
    if (tile)
        reach *= (object->gid & GID_FLIP_DIAGONAL ? 1.5 : 0.5) + fabs(offset_of(tile).x) / tile->region.width +
                 fabs(offset_of(tile).y) / tile->region.height;
    else // a text may run out of its box, by a line for each byte at most
        reach += (double)strlen(object->text->text) * FONT_LINE_HEIGHT * stated_size(object->text);
    return box_around(center, reach * fabs(scale), reach * fabs(scale));
}
