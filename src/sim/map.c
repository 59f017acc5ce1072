#include "sim/map.h"

#include "base/hash.h"
#include "content/placement.h"
#include "sim/fog.h"

#include <math.h>

static Map *blank_map(Arena *arena, Lattice lattice, CellRect cells, double level_height) {
    Map *map = arena_new(arena, sizeof *map);
    bool diamonds = lattice.orientation == ISOMETRIC || lattice.orientation == STAGGERED;
    if (level_height < 0) level_height = diamonds ? ceil(lattice.tile_height / 2.0) : 0;
    *map = (Map){arena,
                 .lattice = lattice,
                 .cells = cells,
                 .bounds = lattice_bounds(&lattice, cells),
                 .level_height = level_height,
                 .patches_across = (cells.width + PATCH_SIDE - 1) / PATCH_SIDE};
    stacks_init(&map->stacks, arena);
    return map;
}

Map *map_create(Arena *arena, Lattice lattice, int width, int height, double level_height) {
    if (lattice.orientation == ISOMETRIC) lattice.origin_x = height * lattice.tile_width / 2;
    return blank_map(arena, lattice, (CellRect){0, 0, width, height}, level_height);
}

static void allow_for_shapes(Map *map, const Tile *tile) {
    const Lattice *lattice = &map->lattice;
    Box own = box_around(tile->shapes->points[0], 0, 0);
    for (const Outline *shape = tile->shapes; shape < tile->shapes + tile->shape_count; shape++)
        for (int i = 0; i < shape->count; i++) own = box_union(own, box_around(shape->points[i], 0, 0));
    for (uint32_t flips = 0; flips < 16; flips++) {
        Placement placed =
            placement_in_cell(lattice, (Point){0, 0}, tile->region, tile->size, tile->offset, flips * GID_TURN_120);
        for (int i = 0; i < 4; i++) {
            Point corner = {i % 2 ? own.right : own.left, i / 2 ? own.bottom : own.top};
            Point at = placement_apply(&placed, tile->region, corner);
            map->shape_reach =
                box_union(map->shape_reach, (Box){at.x, at.y, at.x - lattice->tile_width, at.y - lattice->tile_height});
        }
    }
    map->has_shapes = true;
}

void map_allow_for(Map *map, const Tile *tile) {
    if (tile->shape_count) allow_for_shapes(map, tile);
    const Lattice *lattice = &map->lattice;
    // Turned on its side, or on a hexagon by any angle.
    double side = lattice->orientation == HEXAGONAL ? tile->size.x + tile->size.y : MAX(tile->size.x, tile->size.y);
    double reach = MAX(0, side - MIN(lattice->tile_width, lattice->tile_height));
    map->overhang = MAX(map->overhang, reach + MAX(fabs(tile->offset.x), fabs(tile->offset.y)));
}

static double stated_level_height(const TileMap *source) {
    const Property *property = properties_find(&source->properties, "level_height");
    if (!property) return -1;
    double height = property->type == PROPERTY_NUMBER ? property->number : (double)property->integer;
    return height > 0 ? floor(MIN(height, MAX_LEVEL_HEIGHT)) : 0;
}

static void add_tile_layer(Map *map, uint16_t index) {
    LIST_ADD(map->arena, map->tile_layers) = index;
    uint16_t *at = &map->tile_layers.items[map->tile_layers.count - 1];
    for (; at > map->tile_layers.items && map_layer_above(map, at[-1], index); at--) at[0] = at[-1];
    *at = index;

    const MapLayer *layer = map->layers.items[index].source;
    if (map->raised_in_tiled || !(layer->offset.y * layer->ground.elevation < 0)) return;
    map->raised_in_tiled = true;
    map->level_height = CLAMP(floor(-layer->offset.y / layer->ground.elevation + 0.5), 1, MAX_LEVEL_HEIGHT);
}

Map *map_from_tiled(Arena *arena, const TileMap *source) {
    Map *map = blank_map(arena, source->lattice, source->cells, stated_level_height(source));
    map->source = source;
    map->lowest = source->lowest;
    map->highest = source->highest;
    for (int i = 0; i < source->layer_count; i++) {
        const MapLayer *layer = &source->layers[i];
        LIST_ADD(arena, map->layers) = (Layer){layer, layer->number, 1, .visible = layer->visible};
        if (layer->kind == LAYER_OF_TILES) add_tile_layer(map, (uint16_t)i);
    }
    for (int gid = 1; gid < source->tile_count; gid++)
        if (source->tiles[gid].region.image) map_allow_for(map, &source->tiles[gid]);
    return map;
}

void map_destroy(Map *map) {
    if (!map) return;
    int patch_count = map->patches_across * ((map->cells.height + PATCH_SIDE - 1) / PATCH_SIDE);
    for (int i = 0; map->patches && i < patch_count; i++) {
        for (int j = 0; map->patches[i] && j < PATCH_SIDE; j++)
            arena_free(map->arena, map->patches[i]->chunks[j / CHUNK_SIDE][j % CHUNK_SIDE]);
        arena_free(map->arena, map->patches[i]);
    }
    arena_free(map->arena, (void *)map->patches);
    fog_destroy(map->fog, map->arena);
    stacks_free(&map->stacks);
    LIST_FREE(map->arena, map->layers);
    LIST_FREE(map->arena, map->tile_layers);
    arena_free(map->arena, map);
}

uint64_t map_hash(const Map *map, uint64_t hash) {
    if (!map) return hash;
    const Lattice *lattice = &map->lattice;
    hash = HASH_NUMBERS(hash, lattice->orientation, lattice->tile_width, lattice->tile_height, lattice->side,
                        lattice->stagger_x, map->cells.width, map->cells.height, map->level_height, map->lowest,
                        map->highest);
    LIST_EACH (layer, map->layers)
        hash = HASH_NUMBERS(hash, layer->number, layer->alpha, layer->shift.x, layer->shift.y, layer->visible);
    return HASH_WORDS(fog_hash(map->fog, hash), map->hash, stacks_node(&map->stacks, map->fill)->hash);
}

StackWalk map_walk(const Map *map, Cell cell) {
    StackWalk walk = {.cell = cell};
    if (cells_hold(map->cells, cell) && !map_stack_at(map, cell, &walk.stack))
        walk.layers_left = map->tile_layers.count;
    return walk;
}

bool map_walk_on(const Map *map, StackWalk *walk) {
    if (walk->stack) {
        const StackNode *node = stacks_node(&map->stacks, walk->stack);
        walk->item = node->item;
        walk->stack = node->below;
        return true;
    }
    while (walk->layers_left) {
        uint16_t index = map->tile_layers.items[--walk->layers_left];
        const MapLayer *layer = &map->source->layers[index];
        uint32_t gid = layer_gid(layer, walk->cell);
        if (!gid) continue;
        walk->item = (StackItem){&map->source->tiles[gid & GID_TILE], NULL, gid & ~GID_TILE, index, layer->ground};
        return true;
    }
    return false;
}

bool map_layer_above(const Map *map, uint16_t a, uint16_t b) {
    if (a == CELL_LAYER || b == CELL_LAYER) return a > b;
    double first = map->layers.items[a].number, second = map->layers.items[b].number;
    return first != second ? first > second : a > b;
}

const Property *map_property(const Map *map, Cell cell, const char *name) {
    STACK_EACH (walk, map, cell) {
        const StackItem *item = &walk.item;
        if (item->setting && strcmp(item->setting->name, name) == 0) return item->setting;
        if (item->setting) continue;
        const Property *found = properties_find(&item->tile->properties, name);
        if (!found) found = properties_find(&map->layers.items[item->layer].source->properties, name);
        if (found) return found;
    }
    return NULL;
}
