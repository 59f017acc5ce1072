#include "draw/objects.h"

#include "draw/text.h"
#include "draw/tile_art.h"

#include <math.h>
#include <string.h>

static Color product(Color a, Color b) {
    Color result = 0;
    for (int shift = 0; shift < 32; shift += 8)
        result |= ((a >> shift & 255) * (b >> shift & 255) + 127) / 255 << shift;
    return result;
}

static const TextLayout *lay_out(Fonts *fonts, const Typeface *typeface, const MapObject *object, int size) {
    const ObjectText *text = object->text;
    TextDef def = {fonts_get(fonts, &(FontDef){{{typeface, .size = size}}, .count = 1}),
                   .align = (TextAlign)text->across};
    def.wrap = text->wrap && object->width > 0 ? (int)CLAMP(object->width, 1, WORLD_EXTENT) : 0;
    return text_layout_bytes(&def, text->text, MIN(strlen(text->text), TEXT_MAX_BYTES));
}

static int stated_size(const ObjectText *text) {
    return CLAMP(text->pixel_size, 1, TYPEFACE_LARGEST);
}

// The last line's descenders may hang out.
static bool overflows(const TextLayout *layout, const MapObject *object) {
    return object->width > 0 &&
           (layout->width > object->width || layout->height - layout->font->faces->descent > object->height);
}

void objects_paint_text(Frame *frame, Brush brush, Fonts *fonts, const Typeface *typeface, const MapObject *object,
                        Point center, Vec2 axis, Point scale) {
    const ObjectText *text = object->text;
    // Pixel fonts come in whole multiples.
    int step = !typeface ? FONT_LINE_HEIGHT : MAX(1, typeface->size),
        least = typeface && !typeface->size ? FONT_LINE_HEIGHT / 2 : 1;
    int steps = MAX(1, (stated_size(text) + step / 2) / step);
    const TextLayout *layout = lay_out(fonts, typeface, object, steps * step);
    while (steps > least && overflows(layout, object)) {
        steps -= 1 + steps / 16;
        layout = lay_out(fonts, typeface, object, steps * step);
    }
    brush.color = product(brush.color, text->color);
    Point start = {((object->width - layout->box) * text->across - object->width) / 2,
                   ((object->height - layout->height) * text->down - object->height) / 2};
    TextPen pen = {brush,
                   frame->derived,
                   {center, axis, {(float)scale.x, (float)scale.y}},
                   {floor(center.x + start.x + 0.5) - center.x, floor(center.y + start.y + 0.5) - center.y},
                   .reveal = UINT32_MAX};
    text_paint_page(&pen, layout, layout->pages.items);
}

// Without the shift that fits a tile to a cell.
static Point offset_of(const Tile *tile) {
    return tile->tileset ? tile->tileset->offset : tile->offset;
}

void objects_paint(Frame *frame, Brush brush, const MapObject *object, const Tile *tile, Point center, Vec2 axis,
                   Point scale) {
    if (!tile) {
        Assets *assets = frame->scene->world->host->assets;
        objects_paint_text(frame, brush, assets_fonts(assets), assets_family(assets, object->text->family), object,
                           center, axis, scale);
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
        reach += (double)strlen(object->text->text) * 2 * MAX(FONT_LINE_HEIGHT, stated_size(object->text));
    return box_around(center, reach * fabs(scale), reach * fabs(scale));
}
