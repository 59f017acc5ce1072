#include "sim/walls.h"

#include "sim/body.h"
#include "sim/bridges.h"
#include "sim/crossing.h"
#include "sim/tasks.h"
#include "sim/world.h"

// Even a point needs some size to be on one side of a wall.
static const double LEAST_SIZE = 1.0 / 1024;

Walker walls_walker(const Scene *scene, const Actor *actor) {
    Box box = box_at(body_box(scene, actor), actor->at);
    if (box.right - box.left < LEAST_SIZE || box.bottom - box.top < LEAST_SIZE) box = box_grown(box, LEAST_SIZE / 2);
    const Task *task = actor->driven ? tasks_current(actor) : NULL;
    bool side_view = actor_is_platforming(actor), kept = task ? task->kind == TASK_WANDER : actor->control != 0;
    return (Walker){actor, box, .bounded = kept && !side_view, .side_view = side_view};
}

static bool lies_in(Box area, Point from, Point to) {
    return box_overlaps(area, (Box){MIN(from.x, to.x), MIN(from.y, to.y), MAX(from.x, to.x), MAX(from.y, to.y)});
}

static void offer(WallSearch *search, Box area, Wall wall) {
    if (wall.kind == WALL_LEDGE && wall.to.x <= wall.from.x) return;
    if (lies_in(area, wall.from, wall.to)) search->visit(search, &wall);
}

static void visit_contour(WallSearch *search, Box area, const Contour *contour, bool one_way, const Actor *owner) {
    bool mirrored = (contour->placement.scale.x < 0) != (contour->placement.scale.y < 0);
    Point corners[4];
    for (int index = 0; index < contour->count; index++) {
        Outline outline = contour_outline(contour, index, corners);
        WallKind kind = one_way ? WALL_LEDGE : outline.closed ? WALL_FACE : WALL_LINE;
        Point from = contour_place(contour, outline.points[outline.closed ? outline.count - 1 : 0]);
        for (int i = !outline.closed; i < outline.count; i++) {
            Point to = contour_place(contour, outline.points[i]);
            bool reversed = outline.closed ? mirrored : to.x < from.x;
            offer(search, area, reversed ? (Wall){to, from, kind, owner} : (Wall){from, to, kind, owner});
            from = to;
        }
    }
}

static CellRect cells_under(const Map *map, Box area) {
    Box all = map->bounds;
    if (!box_overlaps(area, all)) return (CellRect){0};
    area = (Box){MAX(area.left, all.left), MAX(area.top, all.top), MIN(area.right, all.right),
                 MIN(area.bottom, all.bottom)};
    const Lattice *lattice = &map->lattice;
    if (lattice->orientation != ORTHOGONAL) return cells_intersect(lattice_cover(lattice, area), map->cells);
    // From the map's corner nothing is negative, so there is no need of `floor`.
    int left = (int)(area.left - all.left) / lattice->tile_width,
        right = (int)(area.right - all.left) / lattice->tile_width;
    int top = (int)(area.top - all.top) / lattice->tile_height,
        bottom = (int)(area.bottom - all.top) / lattice->tile_height;
    return (CellRect){map->cells.left + left, map->cells.top + top, MIN(right + 1, map->cells.width) - left,
                      MIN(bottom + 1, map->cells.height) - top};
}

// Sides between two solid cells are left out: they would snag whoever slides past, and trap whoever is inside.
static void visit_sides(WallSearch *search, Box area, Cell cell, bool solid, bool cliffs) {
    const Map *map = search->scene->map;
    const Walker *walker = search->walker;
    Point corners[LATTICE_MAX_SIDES], center = lattice_center(&map->lattice, cell);
    if (!box_overlaps(area, box_around(center, map->lattice.tile_width / 2.0, map->lattice.tile_height / 2.0))) return;
    for (int side = 0, sides = lattice_outline(&map->lattice, corners); side < sides; side++) {
        Point from = point_along(center, corners[side], 1);
        Point to = point_along(center, corners[side + 1 < sides ? side + 1 : 0], 1);
        if (!lies_in(area, from, to)) continue;
        Cell beyond = lattice_neighbor(&map->lattice, cell, side);
        bool on_map = cells_hold(map->cells, beyond);
        if (!on_map && walker->bounded) search->visit(search, &(Wall){to, from, WALL_FACE, NULL});
        if (map_ground(map, beyond).flags & GROUND_SOLID) continue;
        if (solid)
            search->visit(search, &(Wall){from, to, WALL_FACE, NULL});
        else if (cliffs && (side < sides / 2 || !on_map) && !crossing_is_open(map, cell, side, walker->actor->climb))
            search->visit(search, &(Wall){from, to, WALL_LINE, NULL});
    }
}

// Without the part that only shows its level.
static Point offset_of(const Map *map, uint16_t index) {
    const MapLayer *layer = map->layers.items[index].source;
    double raise = map->raised_in_tiled ? layer->ground.elevation * map->level_height : 0;
    return (Point){layer->offset.x, layer->offset.y + raise};
}

static bool is_offset(const Map *map, uint16_t index) {
    Point offset = offset_of(map, index);
    return offset.x != 0 || offset.y != 0;
}

enum { LAYERS_IN_PLACE = -1 };

static void visit_stack(WallSearch *search, Box area, Cell cell, unsigned flags, int layer) {
    const Map *map = search->scene->map;
    Point corner = lattice_corner(&map->lattice, cell), middle = box_center(search->walker->box);
    middle.y -= LEAST_SIZE; // on a floor is not in it
    bool has_ledge = false, opened = false;
    STACK_EACH (walk, map, cell) {
        const StackItem *item = &walk.item;
        const Tile *tile = item->tile;
        // A `solid` that came with a tile lies just over it, and replaces its shapes alone.
        unsigned replaced = opened ? GROUND_SHAPED : 0;
        opened = !tile && item->layer != CELL_LAYER && (opened || strcmp(item->setting->name, "solid") == 0);
        if (!tile || !tile->shape_count) continue;
        unsigned own = (tile->ground.flags | item->layer_ground.flags) & ~replaced;
        bool one_way = (own & GROUND_PLATFORM) || !(flags & GROUND_SHAPED);
        if (one_way ? !(flags & GROUND_PLATFORM) || !(own & (GROUND_PLATFORM | GROUND_SHAPED)) : !(own & GROUND_SHAPED))
            continue;
        has_ledge |= one_way;
        if (layer != (is_offset(map, item->layer) ? item->layer : LAYERS_IN_PLACE)) continue;
        Point offset = point_along(tile->offset, offset_of(map, item->layer), 1);
        Contour contour = {tile->shapes, tile->shape_count,
                           placement_in_cell(&map->lattice, corner, tile->region, tile->size, offset, item->flips),
                           .region = tile->region};
        visit_contour(search, area, &contour, one_way, NULL);
        if (!one_way && !search->found_buried) search->found_buried = contour_holds(&contour, middle);
    }
    if ((flags & GROUND_PLATFORM) && !has_ledge && layer == LAYERS_IN_PLACE)
        offer(search, area, (Wall){corner, {corner.x + map->lattice.tile_width, corner.y}, WALL_LEDGE, NULL});
}

// Those of one layer that has an offset, or of all that have none.
static void visit_shapes(WallSearch *search, Box area, int layer, unsigned wanted) {
    const Map *map = search->scene->map;
    Box reach = map->shape_reach;
    Box from = {area.left - reach.right, area.top - reach.bottom, area.right - reach.left, area.bottom - reach.top};
    if (layer != LAYERS_IN_PLACE) from = box_at(from, point_minus((Point){0, 0}, offset_of(map, (uint16_t)layer)));
    CellRect cells = cells_under(map, from);
    CELLS_EACH (cell, cells) {
        unsigned flags = map_ground(map, cell).flags & wanted;
        if (flags) visit_stack(search, area, cell, flags, layer);
    }
}

void walls_of_map(WallSearch *search, Box area) {
    const Map *map = search->scene->map;
    const Walker *walker = search->walker;
    bool flying = walker->actor->flying, cliffs = !flying && map->lowest != map->highest;
    if (flying && !walker->bounded) return;
    CellRect cells = cells_under(map, area);
    CELLS_EACH (cell, cells) {
        bool solid = !flying && (map_ground(map, cell).flags & GROUND_SOLID);
        if (solid || cliffs || walker->bounded) visit_sides(search, area, cell, solid, cliffs);
    }
    unsigned wanted = map->has_shapes && !walker->buried ? GROUND_SHAPED : 0;
    if (walker->side_view && !walker->dropping) wanted |= GROUND_PLATFORM;
    if (flying || !wanted) return;
    visit_shapes(search, area, LAYERS_IN_PLACE, wanted);
    LIST_EACH (layer, map->tile_layers)
        if (is_offset(map, *layer)) visit_shapes(search, area, *layer, wanted);
}

void walls_of_actors(WallSearch *search, Box area) {
    Scene *scene = search->scene;
    Actors *actors = &scene->actors;
    const Walker *walker = search->walker;
    const Actor *actor = walker->actor;
    if (!actors->solids.levels_in_use || actor->flying) return;
    const SlotList *near = body_find_solids(scene, area);
    LIST_EACH (slot, *near) {
        const Actor *other = &actors->slots.items[*slot];
        if (other == actor || other->handle == walker->passes || other->leap.ground == actor->handle) continue;
        if (other->platform ? !walker->side_view || walker->dropping
                            : walker->by_cells && other->movement == MOVEMENT_GRID)
            continue;
        // An outline drawn in Tiled is a wall at every level that it crosses.
        bool apart = other->look.sprite ? !actors_share_height(scene, actor, other) : bridge_parts(scene, actor, other);
        if (apart || !body_stops_others(other)) continue;
        Contour contour = body_contour(scene, other, walker->side_view);
        visit_contour(search, area, &contour, other->platform, other);
    }
}

typedef struct Survey {
    WallSearch search; // first
    Surroundings *found;
} Survey;

static void keep(WallSearch *search, const Wall *wall) {
    Surroundings *found = ((Survey *)search)->found;
    if (found->count++ < (int)COUNT_OF(found->walls)) found->walls[found->count - 1] = *wall;
}

bool walls_survey(Scene *scene, const Walker *walker, Box area, Surroundings *found) {
    Survey survey = {{scene, walker, keep, false}, found};
    found->area = area;
    found->count = 0;
    if (scene->map) walls_of_map(&survey.search, area);
    walls_of_actors(&survey.search, area);
    return found->count <= (int)COUNT_OF(found->walls) && !survey.search.found_buried;
}
