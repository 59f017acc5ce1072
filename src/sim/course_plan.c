// When a walker plans, and what it takes into account. Searches are rationed by counts that no cache can change.
#include "base/hash.h"
#include "sim/body.h"
#include "sim/course.h"
#include "sim/motion.h"
#include "sim/obstacles.h"
#include "sim/occupancy.h"
#include "sim/world.h"

// Work is in cells settled.
enum { RATION = 12000, MOST_DEBT = 8 * RATION, PLAN_WORK = 24, DETOUR_WORK = 4000 };
enum { REVIEW_TICKS = 30, NEAREST_RANGE = 16, HEEDED_RANGE = 24, JOSTLING_RANGE = 3, JOSTLING_COST = 4 };

void planning_begin_step(Planning *planning) {
    planning->debt = MIN(planning->debt, MOST_DEBT) - MIN(planning->debt, RATION);
}

uint64_t planning_hash(const Planning *planning, uint64_t hash) {
    for (int i = 0; i < SHARED_GOALS; i++) hash = HASH_WORDS(hash, planning->goals[i].key, planning->goals[i].work);
    return HASH_WORDS(hash, planning->debt, planning->oldest);
}

// The side of the square of cells that its body needs.
static int size_of(const Scene *scene, const Actor *actor) {
    const Lattice *lattice = &scene->map->lattice;
    if (actor->movement == MOVEMENT_GRID || lattice->orientation >= STAGGERED) return 1;
    Box body = body_box(scene, actor);
    double across = (body.right - body.left) / lattice->tile_width,
           down = (body.bottom - body.top) / lattice->tile_height;
    double cells = lattice->orientation == ISOMETRIC ? across + down : MAX(across, down);
    return (int)CLAMP(ceil(cells - 1e-6), 1, MAX_PATH_SIZE);
}

// From the middle of a square's first cell to the actor's centre.
static Point square_offset(const Scene *scene, const Actor *actor, int size) {
    const Lattice *lattice = &scene->map->lattice;
    Point span =
        point_minus(lattice_center(lattice, (Cell){size - 1, size - 1}), lattice_center(lattice, (Cell){0, 0}));
    return point_minus((Point){span.x / 2, span.y / 2}, box_center(body_box(scene, actor)));
}

Point course_place(const Scene *scene, const Actor *actor, int size, Cell cell) {
    if (size == 1) return occupancy_place(scene, actor, cell);
    return point_along(lattice_center(&scene->map->lattice, cell), square_offset(scene, actor, size), 1);
}

static Cell course_cell(const Scene *scene, const Actor *actor, int size, Point foot) {
    if (size > 1) {
        Point center = point_along(foot, point_minus(actor->at, motion_foot(scene, actor)), 1);
        foot = point_minus(center, square_offset(scene, actor, size));
    }
    return lattice_cell_at(&scene->map->lattice, foot);
}

// The first to ask for a goal gets a search of its own, and later ones a field, which costs only what is added to it.
static Way find_shared(Scene *scene, Cell from, Cell to, const PathRules *rules) {
    Planning *planning = &scene->planning;
    Paths *paths = scene->world->host->paths;
    uint64_t key = HASH_WORDS(hash_add_number(scene->map->grounds, rules->door_cost), (uint64_t)to.x, (uint64_t)to.y,
                              rules->diagonal, rules->climb, rules->size, rules->opens_doors);
    for (int i = 0; i < SHARED_GOALS; i++) {
        uint64_t *charged = &planning->goals[i].work;
        if (planning->goals[i].key != key) continue;
        Way path = paths_follow(paths, scene->map, from, to, rules, COURSE_STEPS + 2);
        planning->debt += MAX(path.work, *charged) - *charged;
        *charged = MAX(path.work, *charged);
        return path;
    }
    planning->goals[planning->oldest].key = key;
    planning->goals[planning->oldest].work = 0;
    planning->oldest = (planning->oldest + 1) % SHARED_GOALS;
    Way path = paths_find(paths, scene->map, from, to, rules);
    planning->debt += path.work;
    return path;
}

static void take_path(const Scene *scene, Course *course, Way path) {
    const Lattice *lattice = &scene->map->lattice;
    course->cell = path.cells[0];
    course->left = (uint32_t)MIN(path.length, INT32_MAX);
    course->partial = path.count > COURSE_STEPS + 1;
    course->count = (uint8_t)MIN(path.count - 1, COURSE_STEPS);
    for (int i = 0, way = 0; i < course->count; i++) {
        while (!cells_equal(direction_neighbor(lattice, path.cells[i], way), path.cells[i + 1]))
            way = (way + 1) % DIRECTION_COUNT;
        course->ways[i] = (uint8_t)way;
    }
}

static bool someone_stands_on(Scene *scene, const Actor *actor, const Course *course, Way path) {
    if (!scene->actors.solids.levels_in_use) return false;
    for (uint32_t i = 1; i < MIN(path.count, HEEDED_RANGE); i++) {
        const Actor *holder = actors_find(&scene->actors, occupancy_holder(scene, path.cells[i], actor->handle));
        scene->planning.debt++;
        if (holder && holder->handle != course->target && !obstacle_is_moving(holder)) return true;
    }
    return false;
}

// Round those who stand still, and if it is wary, round those who are walking close by. It may find none.
static void take_detour(Scene *scene, const Actor *actor, Course *course, Cell goal, PathRules rules) {
    const Lattice *lattice = &scene->map->lattice;
    Box area = box_around(actor->at, HEEDED_RANGE * lattice->tile_width, HEEDED_RANGE * lattice->tile_height);
    obstacles_find(scene, area, (Handle[]){actor->handle, course->target}, &rules.obstacles);
    for (int i = 0; i < MIN(course->snag_count, COURSE_SNAGS); i++)
        LIST_ADD(NULL, rules.obstacles) = (Obstacle){.cell = course->snags[i]};
    scene->planning.debt += rules.obstacles.count;
    LIST_EACH (obstacle, rules.obstacles) {
        int distance = MAX(abs(obstacle->cell.x - course->cell.x), abs(obstacle->cell.y - course->cell.y));
        if (obstacle->passable && (!course->wary || distance > JOSTLING_RANGE)) obstacle->cell = NO_CELL;
    }
    rules.obstacle_cost = JOSTLING_COST;
    rules.most_work = DETOUR_WORK;
    Way path = paths_find(scene->world->host->paths, scene->map, course->cell, goal, &rules);
    LIST_FREE(NULL, rules.obstacles);
    scene->planning.debt += path.work;
    if (path.count) take_path(scene, course, path);
}

static void plan(Scene *scene, const Actor *actor, Course *course) {
    course->size = (uint8_t)size_of(scene, actor);
    Cell goal = course_cell(scene, actor, course->size, course->goal);
    Paths *paths = scene->world->host->paths;
    const Map *map = scene->map;
    PathRules rules = {actor->diagonal || actor->movement != MOVEMENT_GRID, .climb = actor->climb, .size = course->size,
                       .opens_doors = course->opens_doors, .door_cost = course->door_cost};
    if (course->grounds != map->grounds) course->snag_count = 0;
    if (course->grounds != map->grounds || !cells_equal(goal, course->goal_cell)) course->least_left = UINT32_MAX;
    course->planned = course->falls_short = true;
    course->partial = false;
    course->goal_cell = goal;
    course->grounds = map->grounds;
    course->age = course->left = course->next = course->count = 0;
    course->aim = AIM_NOWHERE;
    course->cell = course_cell(scene, actor, course->size, motion_foot(scene, actor));
    scene->planning.debt += PLAN_WORK;

    // One who is inside a wall first steps out of it. A goal may be beside one, or among a tile's shapes.
    Cell start = paths_nearest(paths, map, NO_CELL, course->cell, &rules, rules.size);
    bool loose = actor->movement != MOVEMENT_GRID && (rules.size > 1 || (map_ground(map, goal).flags & GROUND_SHAPED));
    Cell end = loose ? paths_nearest(paths, map, NO_CELL, goal, &rules, rules.size) : goal;
    Way path = find_shared(scene, start, end, &rules);
    course->falls_short = !path.count;
    if (!path.count && course->nearest) {
        scene->planning.debt += (uint64_t)NEAREST_RANGE * NEAREST_RANGE;
        end = paths_nearest(paths, map, start, goal, &rules, NEAREST_RANGE);
        path = find_shared(scene, start, end, &rules);
    }
    if (!path.count) return;
    take_path(scene, course, path);
    if (course->wary || course->snag_count || someone_stands_on(scene, actor, course, path)) {
        // Only the way out of the crowd is looked for; the rest is planned again from there.
        bool partial = course->partial;
        Cell beyond = path.cells[course->count];
        uint32_t rest = partial ? course->left - MIN(course->left, COURSE_STEPS) : 0, left = course->left;
        take_detour(scene, actor, course, beyond, rules);
        course->partial |= partial;
        if (course->left != left) course->left += rest;
    }
    course->wary = false;
}

bool course_review(Scene *scene, const Actor *actor, Course *course) {
    Cell goal = course_cell(scene, actor, course->size, course->goal);
    uint32_t moved =
        (uint32_t)MAX(llabs((long long)goal.x - course->goal_cell.x), llabs((long long)goal.y - course->goal_cell.y));
    bool spent = course->next == course->count && course->aim != AIM_CELL;
    bool needed = !course->planned || (spent && (course->partial || (moved && !course->falls_short)));
    // A far goal that has moved a little makes no difference yet.
    bool outdated = moved > course->left / 4 || (course->grounds != scene->map->grounds && course->age >= REVIEW_TICKS);
    if ((needed || outdated || course->wary) && scene->planning.debt < (needed ? RATION : RATION / 2)) {
        plan(scene, actor, course);
        return true;
    }
    return !needed && !(spent && outdated);
}
