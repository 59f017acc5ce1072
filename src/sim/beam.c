#include "sim/beam.h"

#include "sim/motion.h"
#include "sim/relief.h"
#include "sim/scene.h"
#include "sim/sight.h"

// Beyond the rim of a light, for them still to be where its shadows fall from.
static const double FARTHEST_FEET = 64;

Point beam_footing(const Actor *actor) {
    return point_along(actor->at, box_center(motion_body(actor)), 1);
}

Ambience light_addition(const Scene *scene, const Light *light, Ambience ambience) {
    Ambience added = ambience_of(light->color);
    double strength = light->visible && light->radius > 0 && light_alive(scene, light) ? light->strength : 0;
    const Actor *bearer = actors_find(&scene->actors, light->on);
    if (bearer && actor_is_absent(bearer)) strength = 0;
    if (light->at_night) strength *= CLAMP(2 * ambience.darkness - 0.5, 0, 1);
    strength *= (light->color >> 24) / 255.0;
    for (int i = 0; i < 3; i++) added.parts[i] = MAX(0, added.parts[i] - ambience.parts[i]) * strength;
    return added;
}

Ambience light_replacement(Ambience added, Ambience ambience) {
    for (int i = 0; i < 3; i++)
        if (added.parts[i] > 0) added.parts[i] /= MAX(added.parts[i], 1 - ambience.parts[i]);
    return added;
}

// Rounded, so that a light that pulses or sweeps comes back to images that are already made.
static Spread spread_of(const Light *light, const Map *map, double lag) {
    Spread spread = {(float)ceil(light->radius), 1, {1, 0}, 0, 0};
    if (map && (map->lattice.orientation == ISOMETRIC || map->lattice.orientation == STAGGERED))
        spread.stretch = CLAMP((float)map->lattice.tile_width / (float)map->lattice.tile_height, 1.0F, 4.0F);
    if (light->cone >= 360) return spread;
    double half = MAX(1, ceil(light->cone)) / 2, edge = maths_cos_degrees(half);
    spread.aim = maths_direction(floor((light->angle - light->turned * lag) * 4 + 0.5) / 4);
    spread.edge = (float)edge;
    spread.sharpness = (float)(1 / (maths_cos_degrees(half - MIN(half * 0.6, 20)) - edge));
    return spread;
}

static bool blocks(const Beam *beam, Cell cell) {
    return ground_blocks_view(map_ground(beam->map, cell), beam->level);
}

// Of length 1, out of a cell.
static Point normal_of(const Point *corners, int sides, int side) {
    Point along = point_minus(corners[(side + 1) % sides], corners[side]);
    double length = MAX(point_length(along), 1e-9);
    return (Point){along.y / length, -along.x / length};
}

static double dot(Point a, Point b) {
    return a.x * b.x + a.y * b.y;
}

// A light on a wall shines from the wall's nearest open side, or else the lower one. A lone post shines all round.
static Point out_of_wall(const Beam *beam) {
    const Lattice *lattice = &beam->map->lattice;
    Cell cell = lattice_cell_at(lattice, beam->eye);
    if (!blocks(beam, cell)) return beam->eye;
    Point corners[LATTICE_MAX_SIDES], from = point_minus(beam->eye, lattice_center(lattice, cell)), eye = beam->eye;
    int sides = lattice_outline(lattice, corners), open = 0;
    double least = INFINITY;
    for (int side = 0; side < sides; side++) {
        Cell beyond = lattice_neighbor(lattice, cell, side);
        if (blocks(beam, beyond) || !cells_hold(beam->map->cells, beyond)) continue;
        open++;
        Point normal = normal_of(corners, sides, side);
        double distance = dot(point_minus(corners[side], from), normal);
        if (distance - normal.y / 4 >= least) continue;
        least = distance - normal.y / 4;
        eye = point_along(beam->eye, normal, distance + 1);
    }
    return open == sides ? beam->eye : eye;
}

Beam beam_of(const Scene *scene, const Light *light, double lag) {
    const Map *map = scene->map;
    const Actor *actor = actors_find(&scene->actors, light->on);
    double rise = map ? map->level_height : 0;
    Point at = point_along(light->at, light->moved, -lag);
    Beam beam = {spread_of(light, map, lag), at, at, .map = light->shadows ? map : NULL};
    beam.moving = light->moved.x != 0 || light->moved.y != 0 || light->turned != 0;
    beam.level = beam.ground = sight_level(actor ? actor->level : map ? relief_level(map, at) : 0);
    if (actor) {
        Point step = point_minus(actor->at, actor->drawn_from);
        beam.center = point_along(actor_shown_at(scene, actor, lag), (Point){at.x, at.y + beam.ground * rise}, 1);
        beam.eye = point_along(beam_footing(actor), step, -lag);
        if (point_length(point_minus(beam.eye, beam.center)) > light->radius + FARTHEST_FEET) beam.eye = beam.center;
        beam.moving |= step.x != 0 || step.y != 0;
        if (rise > 0) beam.level = sight_level(actor_raise(scene, actor) / rise);
    }
    beam.level += (int)light->above;
    if (beam.map) beam.eye = out_of_wall(&beam);
    return beam;
}

bool beam_reaches(const Beam *beam, Point place) {
    return sight_clear(beam->map, beam->eye, beam->level, place);
}
