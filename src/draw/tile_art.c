#include "draw/tile_art.h"

#include "draw/blocks.h"
#include "draw/tile_motion.h"

#include <math.h>

static Shown shown_in(Frame *frame, const Tile *placed, Cell cell, Region region) {
    Shown shown = frame_show(frame, NULL, region);
    if (!frame->scene) return shown;
    if (shown.shine.image) shown.shine = tile_motion_move(frame, placed, cell, shown.shine);
    shown.region = tile_motion_move(frame, placed, cell, shown.region);
    return shown;
}

Shown tile_art_texture(Frame *frame, const Tile *placed, Cell cell, const Surface *surface) {
    return surface->sprite ? shown_in(frame, placed, cell, surface_region(surface, tile_motion_tick(frame)))
                           : (Shown){0};
}

static Art laid_art(Frame *frame, const Tile *placed, Cell cell, const MadeTile *made) {
    const Lattice *lattice = &frame->map->lattice;
    const Surface *side = made->side.color ? &made->side : &made->top;
    uint8_t ramp = map_has_relief(frame->map) ? map_ground(frame->map, cell).ramp : 0;
    Shown top = tile_art_texture(frame, placed, cell, &made->top);
    Texture wedge = {ramp ? tile_art_texture(frame, placed, cell, side).region : (Region){0}, side->color};
    Art art = {.shown.region = blocks_top(frame, (Texture){top.region, made->top.color}, wedge, ramp)};
    if (top.shine.image) art.shown.shine = blocks_top(frame, (Texture){top.shine, COLOR_WHITE}, (Texture){0}, ramp);
    art.size = (Point){lattice->tile_width, art.shown.region.height};
    art.offset = made->tile.offset;
    return art;
}

static Art art_in_place(Frame *frame, const Tile *placed, Cell cell) {
    const Tile *tile = frame->scene ? tile_motion_frame(frame, placed, cell) : tile_at_tick(placed, frame->tick);
    const MadeTile *made = tile_made(tile);
    if (!made) return (Art){shown_in(frame, placed, cell, tile->region), tile->size, tile->offset};
    if (made->top.color) return laid_art(frame, placed, cell, made);

    // A sprite stands in the middle of its cell. One as wide as a diamond is taken for a tile drawn to fit it.
    const Lattice *lattice = &frame->map->lattice;
    Point offset = {floor((lattice->tile_width - tile->size.x) / 2), 0};
    if (lattice->orientation == ORTHOGONAL)
        offset.y = -floor(MAX(0, lattice->tile_height - tile->size.y) / 2);
    else if (tile->size.x != lattice->tile_width)
        offset.y = -floor(lattice->tile_height / 4.0);
    return (Art){tile_art_texture(frame, placed, cell, &made->picture), tile->size,
                 point_along(offset, tile->offset, 1)};
}

// Whether nothing could change its look. Most tiles are like that, and asking each hook is a tenth of a map's frame.
static bool is_still(const Frame *frame, const Tile *tile) {
    const Scene *scene = frame->scene;
    return tile->tileset && tile->region.image && !tile->region.image->night && !tile->animation.count &&
           (!scene || (!scene->palettes.count && !scene->tile_animations.rules.count));
}

Art tile_art(Frame *frame, const Tile *placed, Cell cell) {
    if (is_still(frame, placed)) return (Art){{.region = placed->region}, placed->size, placed->offset};
    Art art = art_in_place(frame, placed, cell);
    art.offset = point_along(art.offset, tile_motion_offset(frame, placed, cell), 1);
    return art;
}

bool tile_art_varies(const Frame *frame, const Tile *tile) {
    return frame->scene && (tile_motion_varies(frame, tile) || (!tile->tileset && map_has_relief(frame->map)));
}
