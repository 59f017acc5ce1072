#include "sim/bridges.h"

#include "sim/occupancy.h"
#include "sim/scene.h"

static bool has_look(const Actor *actor) {
    return actor->look.sprite || actor->tile;
}

// Tiled's lower object layers only order the picture: a tuft of grass over a chest there is no bridge.
static double layer_stood_on(const Map *map, const Actor *actor) {
    bool as_placed =
        actor->object && map->source && actor->look.layer == map->layers.items[actor->object->layer].number;
    return as_placed ? MAX(actor->look.layer, LAYER_ACTORS) : actor->look.layer;
}

// An actor is drawn over the tiles of its own layer, but for those that stand among actors.
static bool has_tile_between(const Map *map, Cell cell, double low, double high) {
    STACK_EACH (walk, map, cell) {
        if (!walk.item.tile) continue;
        double number = map->layers.items[walk.item.layer].number;
        if (number <= low) break;
        if (number <= high && number != LAYER_ACTORS) return true;
    }
    return false;
}

bool bridge_parts(const Scene *scene, const Actor *a, const Actor *b) {
    const Map *map = scene->map;
    if (a->look.layer == b->look.layer || !map || !has_look(a) || !has_look(b)) return false;
    double first = layer_stood_on(map, a), second = layer_stood_on(map, b);
    double low = MIN(first, second), high = MAX(first, second);
    return has_tile_between(map, occupancy_cell(scene, a), low, high) ||
           has_tile_between(map, occupancy_cell(scene, b), low, high);
}
