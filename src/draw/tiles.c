#include "draw/tiles.h"

#include <math.h>

static const Tile *tile_shown(const TileMap *map, uint32_t gid, uint32_t tick) {
    const Tile *tile = &map->tiles[gid & GID_TILE];
    return tile->animation.count ? &map->tiles[animation_frame(&tile->animation, tick)] : tile;
}

static Vec2 flips_of(uint32_t gid) {
    return (Vec2){gid & GID_FLIP_X ? -1 : 1, gid & GID_FLIP_Y ? -1 : 1};
}

// A tile stands on its cell's bottom left corner.
static void paint_cell(Brush brush, const Tile *tile, uint32_t gid, Point corner) {
    Vec2 scale = flips_of(gid), axis = {1, 0};
    Point half = {tile->region.width / 2.0, tile->region.height / 2.0};
    if (gid & GID_FLIP_DIAGONAL) {
        axis = (Vec2){0, scale.y};
        scale = (Vec2){1, -scale.x * scale.y};
        half = (Point){half.y, half.x};
    }
    paint_sprite(brush, tile->region, (Point){corner.x + tile->offset_x + half.x, corner.y + tile->offset_y - half.y},
                 axis, scale);
}

static int cell_within(double cell, int cells) {
    return (int)CLAMP(cell, 0, cells);
}

void tiles_paint_layer(DrawList *list, const TileMap *map, const TileLayer *layer, Point origin, uint32_t tick) {
    origin = point_minus(origin, (Point){layer->offset_x, layer->offset_y});
    int width = map->tile_width, height = map->tile_height, overhang = map->overhang;
    int left = cell_within(floor((origin.x - overhang) / width), map->width);
    int right = cell_within(ceil((origin.x + list->width + overhang) / width), map->width);
    int top = cell_within(floor((origin.y - overhang) / height), map->height);
    int bottom = cell_within(ceil((origin.y + list->height + overhang) / height), map->height);
    Brush brush = {list, layer->tint, BLEND_ALPHA};
    for (int y = top; y < bottom; y++) {
        for (int x = left; x < right; x++) {
            uint32_t gid = layer->gids[(size_t)y * map->width + x];
            Point corner = {(double)x * width - origin.x, (y + 1.0) * height - origin.y};
            if (gid & GID_TILE) paint_cell(brush, tile_shown(map, gid, tick), gid, corner);
        }
    }
}

void tiles_paint_object(Brush brush, const TileMap *map, uint32_t gid, Point center, Point size, Vec2 axis,
                        uint32_t tick) {
    const Tile *tile = tile_shown(map, gid, tick);
    Point stretch = {size.x / tile->region.width, size.y / tile->region.height};
    Point offset = {tile->offset_x * stretch.x, tile->offset_y * stretch.y};
    center =
        point_along(center, (Point){offset.x * axis.x - offset.y * axis.y, offset.x * axis.y + offset.y * axis.x}, 1);
    Vec2 flips = flips_of(gid);
    paint_sprite(brush, tile->region, center, axis, (Vec2){(float)stretch.x * flips.x, (float)stretch.y * flips.y});
}
