#include "draw/whole_map.h"

#include "draw/exported.h"
#include "draw/image_layers.h"
#include "draw/objects.h"
#include "draw/tile_layers.h"
#include "draw/tiles.h"

#include <math.h>

typedef struct Shows {
    const MapObject *object;
    const Tile *tile;
    double depth;
    Box bounds;
} Shows;

struct WholeMap {
    Map *map;
    DrawList list;
    Frame frame;
    Fonts *fonts;
    Nudge *nudges;       // for each layer
    LIST(Shows) objects; // in the order of drawing
};

static int compare_objects(const void *first, const void *second) {
    const Shows *a = first, *b = second;
    if (a->object->layer != b->object->layer) return COMPARE(a->object->layer, b->object->layer);
    return a->depth != b->depth ? COMPARE(a->depth, b->depth) : COMPARE(a->object, b->object);
}

static void list_objects(WholeMap *whole, const TileMap *source) {
    for (int i = 0; i < source->object_count; i++) {
        const MapObject *object = &source->objects[i];
        if (!object->visible || (!object->gid && !object->text)) continue;
        const Tile *tile = object->gid ? &source->tiles[object->gid & GID_TILE] : NULL;
        LIST_ADD(NULL, whole->objects) =
            (Shows){object, tile, source->layers[object->layer].in_file_order ? 0 : object->file_y,
                    objects_bounds(object, tile, object->center, 1)};
    }
    LIST_SORT(whole->objects, compare_objects);
}

WholeMap *whole_map_create(const TileMap *source) {
    WholeMap *whole = memory_alloc(sizeof *whole);
    whole->map = map_from_tiled(arena_create(), source);
    whole->frame =
        (Frame){&whole->list, derived_create(), .map = whole->map, .center = source->parallax_origin, .zoom = 1};
    whole->nudges = memory_alloc(sizeof *whole->nudges * whole->map->layers.count);
    LIST_EACH (layer, whole->map->layers) {
        whole->nudges[layer - whole->map->layers.items] = exported_nudge(source, layer->source);
        // Tiled rounds an opacity down to 256ths, and then to a level.
        double opacity = layer->source->opacity;
        if (opacity > 0) layer->alpha = MAX(0, floor(opacity * 256) - 1) / 255 / opacity;
    }
    whole->fonts = fonts_create();
    list_objects(whole, source);
    return whole;
}

void whole_map_destroy(WholeMap *whole) {
    if (!whole) return;
    frame_drop_scratch(&whole->frame);
    LIST_FREE(NULL, whole->frame.scratch);
    derived_destroy(whole->frame.derived);
    paint_free(&whole->list);
    fonts_destroy(whole->fonts);
    LIST_FREE(NULL, whole->objects);
    arena_destroy(whole->map->arena);
    free(whole->nudges);
    free(whole);
}

void whole_map_hide(WholeMap *whole, int layer) {
    whole->map->layers.items[layer].visible = false;
}

static void paint_object(WholeMap *whole, const Layer *layer, const Shows *shows) {
    Frame *frame = &whole->frame;
    const MapObject *object = shows->object;
    Brush brush = tiles_brush(frame, layer);
    brush.color = color_fade(brush.color, (float)object->opacity);
    Point center = point_minus(object->center, frame->origin);
    if (shows->tile)
        objects_paint(frame, brush, object, shows->tile, center, maths_direction(object->rotation), (Point){1, 1});
    else
        objects_paint_text(frame, brush, whole->fonts, NULL, object, center, maths_direction(object->rotation),
                           (Point){1, 1});
}

const DrawList *whole_map_list(WholeMap *whole, Point corner, int width, int height) {
    Frame *frame = &whole->frame;
    frame_drop_scratch(frame);
    paint_begin(&whole->list, width, height, 0);
    frame->origin = corner, frame->width = width, frame->height = height;
    Box view = box_at((Box){0, 0, width, height}, corner);
    TileMemo *memo = tile_memo_create(frame);
    for (uint32_t i = 0, next = 0; i < whole->map->layers.count; i++) {
        const Layer *layer = &whole->map->layers.items[i];
        if (layer->visible && layer->source->kind == LAYER_OF_TILES)
            tile_layer_paint(frame, memo, i, &whole->nudges[i]);
        if (layer->visible && layer->source->kind == LAYER_OF_IMAGE) image_layer_paint(frame, layer);
        for (; next < whole->objects.count && whole->objects.items[next].object->layer == (int)i; next++)
            if (layer->visible && box_overlaps(whole->objects.items[next].bounds, view))
                paint_object(whole, layer, &whole->objects.items[next]);
    }
    return &whole->list;
}
