#include "base/hash.h"
#include "content/path.h"
#include "content/tiled.h"

#include <string.h>

static Lattice read_lattice(const Node *top, int height) {
    if (strcmp(node_text(top, "orientation", ""), "oblique") == 0) NODE_FAIL(top, "oblique maps are not supported");
    Lattice lattice = {(Orientation)node_choice(top, "orientation", ORTHOGONAL, ORIENTATION_NAMES),
                       node_required_int(top, "tilewidth", 1, IMAGE_MAX_SIDE),
                       .tile_height = node_required_int(top, "tileheight", 1, IMAGE_MAX_SIDE)};
    if (lattice.orientation == ISOMETRIC) lattice.origin_x = (int)((int64_t)height * lattice.tile_width / 2);
    if (lattice.orientation < STAGGERED) return lattice;
    // Tiled rounds them down to even.
    lattice.tile_width = MAX(2, lattice.tile_width & ~1);
    lattice.tile_height = MAX(2, lattice.tile_height & ~1);
    lattice.stagger_x = node_choice(top, "staggeraxis", 0, (const char *const[]){"y", "x", NULL});
    lattice.stagger_even = node_choice(top, "staggerindex", 0, (const char *const[]){"odd", "even", NULL});
    if (lattice.orientation == HEXAGONAL) lattice.side = node_int(top, "hexsidelength", 0, 0, IMAGE_MAX_SIDE);
    return lattice;
}

// Of a world, the first map's are the whole one's.
static void read_settings(Tiled *tiled) {
    const Part *part = &tiled->part;
    const Node *top = part->top;
    TileMap *map = &tiled->owned->map;
    map->lattice = part->lattice;
    if (map->lattice.orientation == ISOMETRIC) {
        // Every other row of diamonds starts half a cell along.
        bool odd_row = (int64_t)(2 * part->position.y / part->lattice.tile_height) % 2;
        map->lattice.origin_x += (int)part->position.x + (odd_row ? part->lattice.tile_width / 2 : 0);
    }
    static const char *const ORDERS[] = {"right-down", "left-down", "right-up", "left-up", NULL};
    int order = node_choice(top, "renderorder", 0, ORDERS);
    map->draws_leftward = order & 1;
    map->draws_upward = order & 2;
    map->background = tiled_color(top, "backgroundcolor", 0);
    map->parallax_origin = (Point){part->position.x + node_number(top, "parallaxoriginx", 0, -TILED_FAR, TILED_FAR),
                                   part->position.y + node_number(top, "parallaxoriginy", 0, -TILED_FAR, TILED_FAR)};
    map->class_name = tiled_class(tiled, top);
}

static bool find_shift(Tiled *tiled) {
    Part *part = &tiled->part;
    const Lattice *own = &part->lattice, *world = &tiled->owned->map.lattice;
    if (own->orientation != world->orientation || own->tile_width != world->tile_width ||
        own->tile_height != world->tile_height || own->side != world->side || own->stagger_x != world->stagger_x)
        return NODE_FAIL(part->top, "its cells (%s, %dx%d) are not like those of the first map of %s (%s, %dx%d)",
                         ORIENTATION_NAMES[own->orientation], own->tile_width, own->tile_height, tiled->path,
                         ORIENTATION_NAMES[world->orientation], world->tile_width, world->tile_height);
    part->shift = lattice_cell_at(world, point_along(lattice_center(own, (Cell){0, 0}), part->position, 1));
    // The second cell shows whether the same rows are staggered.
    for (int i = 0; i < 2; i++) {
        Point is = point_along(lattice_corner(own, (Cell){i, i}), part->position, 1);
        Point fits = lattice_corner(world, (Cell){part->shift.x + i, part->shift.y + i});
        if (is.x != fits.x || is.y != fits.y)
            return NODE_FAIL(part->top, "%s puts it at %.0f, %.0f, which is off the grid of cells; move it in Tiled",
                             tiled->path, part->position.x, part->position.y);
    }
    return true;
}

// Its path from the world's folder, or else the game's, without the extension and in lower case.
static const char *name_in_world(Tiled *tiled, const char *path) {
    Path world, key;
    if (!path_key(tiled->path, &world) || !path_key(path, &key)) return path;
    const char *slash = strrchr(world.text, '/'), *name = key.text;
    if (slash && strncmp(world.text, name, (size_t)(slash + 1 - world.text)) == 0) name += slash + 1 - world.text;
    Buffer unique = {0};
    buffer_add(&unique, name, (size_t)(path_extension(name) - name));
    // A world may show one map twice.
    uint64_t hash = hash_text(unique.data);
    int count = 1;
    for (uint32_t i = 0; i < tiled->part_names.count; i++) count += tiled->part_names.items[i] == hash;
    LIST_ADD(NULL, tiled->part_names) = hash;
    if (count > 1) buffer_format(&unique, "~%d", count);
    return hoard_adopt(&tiled->scratch, unique.data);
}

static void read_part(Tiled *tiled) {
    Part *part = &tiled->part;
    const Node *top = part->top;
    TileMap *map = &tiled->owned->map;
    part->infinite = node_flag(top, "infinite", false);
    map->infinite |= part->infinite;
    enum { LARGEST_NOMINAL = 1 << 15 }; // an infinite map's size only places an isometric one
    int width =
        part->infinite ? node_int(top, "width", 0, 0, INT32_MAX) : node_required_int(top, "width", 1, TILEMAP_MAX_SIDE);
    int height = part->infinite ? node_int(top, "height", 0, 0, LARGEST_NOMINAL)
                                : node_required_int(top, "height", 1, TILEMAP_MAX_SIDE);
    part->lattice = read_lattice(top, height);
    if (!map->lattice.tile_width) read_settings(tiled);
    if (tiled->status.failed || (part->name && !find_shift(tiled))) return;
    part->cells = (CellRect){part->shift.x, part->shift.y, MIN(width, TILEMAP_MAX_SIDE), MIN(height, TILEMAP_MAX_SIDE)};
    if (!part->infinite && !tiled_cover(tiled, top, part->cells)) return;
    tiled_list_ids(tiled);
    Properties own = tiled_with_defaults(tiled, top, tiled_properties(tiled, top), tiled_class(tiled, top), "map");
    map->properties = tiled_inherit(tiled, top, map->properties, own);
    if (tiled_number(tiled, top, &part->numbering)) tiled_layers(tiled);
}

void tiled_map(Tiled *tiled, WorldPart place, bool in_world) {
    Part *part = &tiled->part;
    const Node *top = tiled_open(tiled, place.path, "map");
    if (!top) return;
    *part = (Part){.top = top,
                   .name = in_world ? name_in_world(tiled, place.path) : NULL,
                   .position = {place.x, place.y},
                   .id_base = part->id_base + part->last_id};
    uint32_t first_object = tiled->objects.count;
    read_part(tiled);
    tiled_merge_layers(tiled, first_object);
    tiled_free_numbering(&part->numbering);
    LIST_FREE(NULL, part->ids);
    tiled_close(top);
    part->top = NULL;
}
