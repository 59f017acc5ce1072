#include "sim/triggers.h"

#include "sim/body.h"
#include "sim/motion.h"
#include "sim/occupancy.h"
#include "sim/tasks.h"
#include "sim/world.h"

enum { WIDEST_COUNTER = 3, BESIDE = 3, LARGEST_LOOSE_BODY = 64 };

// In cells, for an actor that does not keep to them.
static const double TALKING_REACH = 0.7;

bool triggers_busy(const Scene *scene, const Actor *actor) {
    return schedule_find(&scene->schedule, actor->trigger) != NULL;
}

bool triggers_hold(const Scene *scene, const Actor *actor) {
    return triggers_busy(scene, actor) && !actor->control && !(actor->errand && actor->errand->urgent);
}

static Figure figure_of_box(Box box) {
    return (Figure){box_center(box), {{(box.right - box.left) / 2, 0}, {0, (box.bottom - box.top) / 2}}, 0};
}

static Box footprint(const Scene *scene, const Actor *actor) {
    return box_at(body_box(scene, actor), actor->at);
}

// How far along `step` a box first meets what the actor covers, from 0 to 1; above 1 if it never does.
static double meeting_time(const Scene *scene, Box box, Point step, const Actor *other) {
    Figure moved = figure_of_box(box_at(box, step));
    double first = 2;
    bool has_area = other->layers >> HIT_LAYER_AREA & 1;
    for (uint32_t i = 0; i <= other->shapes.count; i++) {
        bool is_body = i == other->shapes.count;
        if (is_body ? has_area && !other->look.sprite : other->shapes.items[i].layer != HIT_LAYER_AREA) continue;
        Figure part = is_body ? figure_of_box(footprint(scene, other)) : actor_figure(other, &other->shapes.items[i]);
        if (figures_meet(&moved, step, &part)) first = MIN(first, figures_meeting_time(&moved, step, &part));
    }
    return first;
}

static bool meets(const Scene *scene, Box box, Point step, const Actor *other) {
    return meeting_time(scene, box, step, other) <= 1;
}

// Those that listen for any of `events` and may reach into `area`, oldest first.
static HandleList listeners_near(Scene *scene, const Actor *hero, Box area, unsigned events) {
    Actors *actors = &scene->actors;
    // One without shapes is filed by its centre alone, unless it is solid.
    double margin = MIN(actors->farthest_foot, LARGEST_LOOSE_BODY);
    area = box_union(box_at(area, (Point){-margin, -margin}), box_at(area, (Point){margin, margin}));
    HandleList found = {0};
    for (int solids = 0; solids < 2; solids++) {
        grid_find(solids ? &actors->solids : &actors->grid, scene->arena, area, &actors->nearby);
        LIST_EACH (slot, actors->nearby) {
            const Actor *other = &actors->slots.items[*slot];
            if (!(actor_listens(actors, other) & events) || solids != (other->solid || other->platform)) continue;
            if (other->handle != hero->handle && !actor_is_absent(other) && actors_share_height(scene, hero, other))
                LIST_ADD(scene->arena, found) = other->handle;
        }
    }
    LIST_SORT(found, handle_compare);
    return found;
}

// One cell that way.
static Point cell_step(const Scene *scene, const Actor *actor, Facing way) {
    const Lattice *lattice = occupancy_lattice(scene);
    Point unit = direction_vector((int)way);
    if (actor->movement != MOVEMENT_GRID) return (Point){unit.x * lattice->tile_width, unit.y * lattice->tile_height};
    Cell cell = occupancy_cell(scene, actor);
    return point_minus(lattice_center(lattice, direction_neighbor(lattice, cell, (int)way)),
                       lattice_center(lattice, cell));
}

static bool is_counter(const Scene *scene, Point at) {
    const Map *map = scene->map;
    const Property *counter = map ? map_property(map, lattice_cell_at(&map->lattice, at), "counter") : NULL;
    return counter && tiled_retyped(counter, PROPERTY_BOOLEAN).integer;
}

static Point talking_reach(const Scene *scene, const Actor *hero) {
    Point step = cell_step(scene, hero, hero->facing), foot = motion_foot(scene, hero);
    int counters = 0;
    while (counters < WIDEST_COUNTER && is_counter(scene, point_along(foot, step, counters + 1))) counters++;
    return point_along((Point){0, 0}, step, counters || hero->movement == MOVEMENT_GRID ? counters + 1 : TALKING_REACH);
}

static double distance_between_feet(const Scene *scene, const Actor *a, const Actor *b) {
    return point_length(point_minus(motion_foot(scene, a), motion_foot(scene, b)));
}

Handle triggers_talk_target(Scene *scene, const Actor *hero) {
    Box body = footprint(scene, hero);
    double gap = hero->movement == MOVEMENT_GRID ? 0 : BESIDE;
    Box around = {body.left - gap, body.top - gap, body.right + gap, body.bottom + gap};
    Point reach = talking_reach(scene, hero);
    HandleList near = listeners_near(scene, hero, box_union(around, box_at(body, reach)), LISTENS_TALK);
    Handle best = 0;
    double best_rank = INFINITY;
    LIST_EACH (handle, near) {
        const Actor *other = actors_find(&scene->actors, *handle);
        double time = meeting_time(scene, body, reach, other);
        bool ahead =
            time <= 1 &&
            (time > 0 || point_dot(reach, point_minus(motion_foot(scene, other), motion_foot(scene, hero))) > 0);
        if (triggers_busy(scene, other) || (!ahead && !meets(scene, around, (Point){0, 0}, other))) continue;
        // What is in front comes before what is beside or underfoot.
        double rank = distance_between_feet(scene, hero, other) + (ahead ? 0 : WORLD_EXTENT);
        if (rank < best_rank) best = *handle, best_rank = rank;
    }
    LIST_FREE(scene->arena, near);
    return best;
}

bool triggers_lie_ahead(Scene *scene, const Actor *hero, Point step) {
    Box body = footprint(scene, hero);
    HandleList near = listeners_near(scene, hero, box_union(body, box_at(body, step)), LISTENS_TOUCHED);
    bool found = false;
    LIST_EACH (handle, near) {
        const Actor *other = actors_find(&scene->actors, *handle);
        found |= meets(scene, body, step, other) && !meets(scene, body, (Point){0, 0}, other);
    }
    LIST_FREE(scene->arena, near);
    return found;
}

// The actors of players whom no lock holds, oldest first.
static HandleList free_heroes(Scene *scene) {
    HandleList heroes = {0};
    LIST_EACH (slot, *actors_roster(&scene->actors, ROSTER_CONTROL, true)) {
        const Actor *hero = &scene->actors.slots.items[*slot];
        if (!actor_is_absent(hero) && !(scene->locks.players >> (hero->control - 1) & 1))
            LIST_ADD(scene->arena, heroes) = hero->handle;
    }
    LIST_SORT(heroes, handle_compare);
    return heroes;
}

void triggers_talk(Scene *scene) {
    World *world = scene->world;
    HandleList heroes = free_heroes(scene);
    LIST_EACH (handle, heroes) {
        const Actor *hero = actors_find(&scene->actors, *handle);
        int confirm = hero && hero->control ? input_action(hero->control - 1, ACTION_CONFIRM) : -1;
        bool pressed = confirm >= 0 && input_pressed(&world->input, CLOCK_WORLD, confirm);
        Handle target = pressed || (hero && !scene->prompting) ? triggers_talk_target(scene, hero) : 0;
        if (!target) continue;
        if (!scene->prompting) world->script->prompt(scene);
        scene->prompting = true;
        if (!pressed) continue;
        input_use_press(&world->input, confirm);
        world->script->trigger(scene, target, TRIGGER_TALK, *handle);
    }
    LIST_FREE(scene->arena, heroes);
}

// Whether `pusher`, stopped on these sides, is pressing the hero's box and the other together.
static bool presses(const Scene *scene, Box box, const Actor *other, const Actor *pusher, unsigned sides) {
    for (Facing side = 0; sides >> side; side++) {
        if (!(sides >> side & 1)) continue;
        Point way = pusher->movement == MOVEMENT_GRID ? cell_step(scene, pusher, side) : direction_vector((int)side);
        if (meets(scene, box, point_along((Point){0, 0}, way, pusher == other ? -1 : 1), other)) return true;
    }
    return false;
}

// Whether `mover`, one of the two, has brought them together in this step, by walking or by pushing.
static bool brings_together(const Scene *scene, const Actor *hero, const Actor *other, const Actor *mover) {
    Point step = point_minus(point_minus(hero->at, hero->swept_from), point_minus(other->at, other->swept_from));
    Box now = footprint(scene, hero), before = box_at(now, (Point){-step.x, -step.y});
    if (meets(scene, before, (Point){0, 0}, other) || presses(scene, before, other, mover, mover->old_bumps))
        return false;
    bool moved = !point_is_zero(point_minus(mover->at, mover->swept_from));
    return (moved && meets(scene, before, step, other)) || presses(scene, now, other, mover, mover->bumps);
}

static void touch_from(Scene *scene, Handle handle) {
    const Actor *hero = actors_find(&scene->actors, handle);
    if (!hero) return;
    const Lattice *lattice = occupancy_lattice(scene);
    Box swept = box_union(footprint(scene, hero), box_at(body_box(scene, hero), hero->swept_from));
    Point cell = {lattice->tile_width, lattice->tile_height};
    swept = box_union(box_at(swept, cell), box_at(swept, (Point){-cell.x, -cell.y}));
    HandleList near = listeners_near(scene, hero, swept, LISTENS_TOUCHED | LISTENS_CATCH);
    LIST_EACH (other_handle, near) {
        // Looking a handler up may reach a class's own __index, which can do anything.
        const Actor *other = actors_find(&scene->actors, *other_handle);
        hero = actors_find(&scene->actors, handle);
        if (!hero || !other || triggers_busy(scene, other)) continue;
        unsigned listens = actor_listens(&scene->actors, other);
        if (listens & LISTENS_TOUCHED && brings_together(scene, hero, other, hero))
            scene->world->script->trigger(scene, *other_handle, TRIGGER_TOUCH, handle);
        else if (listens & LISTENS_CATCH && brings_together(scene, hero, other, other))
            scene->world->script->trigger(scene, *other_handle, TRIGGER_CATCH, handle);
    }
    LIST_FREE(scene->arena, near);
}

void triggers_touch(Scene *scene) {
    HandleList heroes = free_heroes(scene);
    LIST_EACH (handle, heroes) touch_from(scene, *handle);
    LIST_FREE(scene->arena, heroes);
}
