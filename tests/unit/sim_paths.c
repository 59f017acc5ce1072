// Paths, fields and floods against plain Dijkstra, on maps that are edited and rolled back between calls.
#include "sim_world.h"

#include "base/memory.h"
#include "sim/crossing.h"
#include "sim/tasks.h"

enum { MOST_SIDE = 140, MOST_CELLS = MOST_SIDE * MOST_SIDE };

static const Lattice LATTICES[] = {
    {ORTHOGONAL, .tile_width = 16, .tile_height = 16},    {ISOMETRIC, .tile_width = 32, .tile_height = 16},
    {STAGGERED, .tile_width = 32, .tile_height = 16},     {STAGGERED, 32, 16, .stagger_x = true, .stagger_even = true},
    {HEXAGONAL, 16, 16, .side = 8, .stagger_even = true}, {HEXAGONAL, 16, 16, 8, .stagger_x = true},
};

typedef struct Trial {
    Bare *bare;
    Map *map;
    Random random;
    bool rough;
    PathRules rules;
    Cell from, spared; // no obstacle counts in these
    double costs[MOST_CELLS];
} Trial;

static int dice(Trial *trial, int sides) {
    return (int)random_between(&trial->random, 0, sides - 1);
}

static Cell any_cell(Trial *trial) {
    int x = dice(trial, trial->map->cells.width);
    return (Cell){x, dice(trial, trial->map->cells.height)};
}

static void set(Map *map, CellRect cells, Property property) {
    StackItem item = {.setting = &property, .layer = CELL_LAYER};
    map_change(map, cells_intersect(cells, map->cells), &(CellChange){.items = &item, .count = 1});
}

static void edit(Trial *trial) {
    static const char *const RAMPS[] = {"right", "down", "left", "up"};
    Cell cell = any_cell(trial);
    CellRect cells = {cell.x, cell.y, 1, 1};
    if (!dice(trial, 12)) *(dice(trial, 2) ? &cells.width : &cells.height) = 1 + dice(trial, 70);
    int kind = trial->rough ? dice(trial, 8) : 0, value = dice(trial, 4);
    Property property = {"solid", PROPERTY_BOOLEAN, "", .integer = value > (cells.width * cells.height > 1)};
    if (kind == 1) property = (Property){"cost", PROPERTY_NUMBER, "", .number = 0.25 + 0.75 * value};
    if (kind == 2) property = (Property){"elevation", PROPERTY_INTEGER, "", .integer = value - 1};
    if (kind == 3) property = (Property){"ramp", PROPERTY_TEXT, .text = RAMPS[value]};
    if (kind == 4 || kind == 5) property.name = kind == 4 ? "openable" : "stairs";
    set(trial->map, cells, property);
}

static bool is_door(const Trial *trial, Cell cell) {
    return map_ground(trial->map, cell).flags & GROUND_SOLID;
}

static bool is_open(const Trial *trial, Cell corner) {
    int size = MAX(1, trial->rules.size);
    CELLS_EACH (cell, ((CellRect){corner.x, corner.y, size, size})) {
        bool opens = trial->rules.opens_doors && (map_ground(trial->map, cell).flags & GROUND_OPENABLE);
        if (!cells_hold(trial->map->cells, cell) || (is_door(trial, cell) && !opens)) return false;
    }
    return true;
}

static double obstacle_cost(const Trial *trial, Cell cell) {
    double cost = 0;
    if (cells_equal(cell, trial->from) || cells_equal(cell, trial->spared)) return 0;
    LIST_EACH (obstacle, trial->rules.obstacles)
        if (cells_equal(obstacle->cell, cell))
            cost = MAX(cost, obstacle->passable ? trial->rules.obstacle_cost : INFINITY);
    return cost;
}

static bool crosses(const Trial *trial, Cell cell, int side, Cell *to) {
    *to = lattice_neighbor(&trial->map->lattice, cell, side);
    return is_open(trial, *to) && crossing_is_open(trial->map, cell, side, trial->rules.climb);
}

// Infinity for a way that cannot be taken.
static double step_cost(const Trial *trial, Cell cell, int way, Cell *to) {
    int sides = lattice_sides(&trial->map->lattice);
    *to = NO_CELL;
    if (way < sides ? !crosses(trial, cell, way, to) : sides > 4 || !trial->rules.diagonal) return INFINITY;
    for (int turn = 0; way >= sides && turn < 2; turn++) {
        Cell corner;
        if (!crosses(trial, cell, (way + turn) % 4, &corner) || !crosses(trial, corner, (way + 1 - turn) % 4, to) ||
            is_door(trial, cell) || is_door(trial, corner) || is_door(trial, *to) || obstacle_cost(trial, corner) > 0)
            return INFINITY;
    }
    double ground = trial->rules.ignores_costs ? 1 : ground_cost(map_ground(trial->map, *to).cost);
    return ground * (way < sides ? 1 : M_SQRT2) + is_door(trial, *to) * trial->rules.door_cost +
           obstacle_cost(trial, *to);
}

static double *cost_of(Trial *trial, Cell cell) {
    return &trial->costs[cell.y * MOST_SIDE + cell.x];
}

static void dijkstra(Trial *trial) {
    LIST(Cell) open = {0};
    CELLS_EACH (cell, trial->map->cells) *cost_of(trial, cell) = INFINITY;
    if (is_open(trial, trial->from)) *cost_of(trial, LIST_ADD(NULL, open) = trial->from) = 0;
    while (open.count) {
        Cell *best = open.items;
        LIST_EACH (cell, open) best = *cost_of(trial, *cell) < *cost_of(trial, *best) ? cell : best;
        Cell cell = *best, to;
        *best = open.items[--open.count];
        for (int way = 0; way < 8; way++) {
            double cost = *cost_of(trial, cell) + step_cost(trial, cell, way, &to);
            if (isinf(cost) || cost >= *cost_of(trial, to)) continue;
            if (isinf(*cost_of(trial, to))) LIST_ADD(NULL, open) = to;
            *cost_of(trial, to) = cost;
        }
    }
    LIST_FREE(NULL, open);
}

static void expect_cost(double got, double wanted) {
    if (got != wanted && !(fabs(got - wanted) < 1e-6)) fail_msg("the cost is %f, not %f", got, wanted);
}

static void expect_way(Trial *trial, Way way, Cell goal, Way again) {
    expect_cost(way.count ? way.length : INFINITY, *cost_of(trial, goal));
    assert_int_equal(way.count, again.count);
    assert_int_equal(way.work, again.work);
    if (!way.count) return;
    assert_memory_equal(way.cells, again.cells, way.count * sizeof(Cell));
    assert_true(way.length == again.length && cells_equal(way.cells[0], trial->from) &&
                cells_equal(way.cells[way.count - 1], goal));
    double walked = 0;
    for (uint32_t i = 1; i < way.count; i++) {
        double step = INFINITY;
        for (int side = 0; side < 8; side++) {
            Cell to;
            double cost = step_cost(trial, way.cells[i - 1], side, &to);
            if (cells_equal(to, way.cells[i])) step = MIN(step, cost);
        }
        walked += step;
    }
    expect_cost(walked, way.length);
}

static void choose_rules(Trial *trial) {
    PathRules *rules = &trial->rules;
    LIST_FREE(NULL, rules->obstacles);
    *rules = (PathRules){.diagonal = dice(trial, 3), .door_cost = 2.5, .obstacle_cost = 3};
    rules->ignores_costs = !dice(trial, 6);
    rules->climb = !dice(trial, 4);
    rules->opens_doors = !dice(trial, 3);
    if (!trial->rough && trial->map->lattice.orientation < STAGGERED && !dice(trial, 4)) rules->size = 2;
    for (int count = rules->size || dice(trial, 4) ? 0 : 30; count > 0; count--)
        LIST_ADD(NULL, rules->obstacles) = (Obstacle){any_cell(trial), count % 2};
}

static void ask(Trial *trial) {
    Paths *paths = trial->bare->host.paths, *fresh = paths_create();
    const PathRules *rules = &trial->rules;
    const Map *map = trial->map;
    choose_rules(trial);
    Cell from = trial->from = any_cell(trial), goal = trial->spared = any_cell(trial);
    dijkstra(trial);
    for (int i = 0; i < (rules->obstacles.count ? 1 : 6); i++, goal = any_cell(trial)) {
        expect_way(trial, paths_find(paths, map, from, goal, rules), goal, paths_find(fresh, map, from, goal, rules));
        if (rules->obstacles.count || i > 1) continue;
        paths_follow(paths, map, any_cell(trial), goal, rules, 1);
        expect_way(trial, paths_follow(paths, map, from, goal, rules, MOST_CELLS), goal,
                   paths_follow(fresh, map, from, goal, rules, MOST_CELLS));
        assert_int_equal(cells_equal(paths_nearest(paths, map, from, goal, rules, 0), goal),
                         !isinf(*cost_of(trial, goal)));
    }
    trial->spared = from;
    if (rules->obstacles.count) dijkstra(trial);
    double budget = dice(trial, 30) + 0.001;
    uint32_t count = paths_flood(paths, map, from, budget, rules).count;
    CELLS_EACH (cell, map->cells) {
        expect_cost(paths_flooded(paths, cell), *cost_of(trial, cell) <= budget ? *cost_of(trial, cell) : INFINITY);
        count -= *cost_of(trial, cell) <= budget;
    }
    assert_int_equal(count, 0);
    paths_destroy(fresh);
}

static void all_agree_with_dijkstra(void **state) {
    (void)state;
    Trial *trial = memory_alloc(sizeof *trial);
    trial->bare = bare_open(SIMD_BASELINE);
    trial->random = random_seeded(5);
    Buffer snapshot = {0};
    for (int round = 0; round < 48; round++) {
        int width = round % 5 == 0 ? 128 : 1 + dice(trial, MOST_SIDE),
            height = 1 + dice(trial, MIN(MOST_SIDE, 9000 / width));
        trial->map = bare_add_map(trial->bare, LATTICES[round < 24 ? round / 2 % 6 : round / 2 % 2], width, height);
        trial->rough = round % 2 && round < 36;
        for (int i = dice(trial, width * height / 4 + 1); i > 0; i--) edit(trial);
        arena_snapshot(trial->map->arena, &snapshot);
        for (int query = 0; query < 10; query++) {
            ask(trial);
            for (int i = dice(trial, 12); i > 0; i--) edit(trial);
            if (!dice(trial, 5)) arena_restore(trial->map->arena, &snapshot);
        }
    }
    buffer_free(&snapshot);
    LIST_FREE(NULL, trial->rules.obstacles);
    bare_close(trial->bare);
    free(trial);
}

static void a_course_and_the_ration_are_hashed(void **state) {
    (void)state;
    Task task;
    memset(&task, 0, sizeof task);
    task.kind = TASK_CHASE;
    task.course.count = 2;
#define AT(field) offsetof(Course, field)
    const size_t fields[] = {
        AT(goal.x),     AT(goal.y),      AT(target),      AT(distance),   AT(patience), AT(nearest), AT(opens_doors),
        AT(door_cost),  AT(planned),     AT(falls_short), AT(partial),    AT(aim),      AT(far_aim), AT(wary),
        AT(next),       AT(count),       AT(snag_count),  AT(ways[1]),    AT(cell.x),   AT(cell.y),  AT(left_at.x),
        AT(left_at.y),  AT(goal_cell.x), AT(goal_cell.y), AT(snags[3].y), AT(grounds),  AT(age),     AT(left),
        AT(least_left), AT(stuck),       AT(held_up),     AT(blocker),    AT(passes),   AT(size),    AT(anchor.x),
        AT(anchor.y),   AT(tried),       AT(place.x),     AT(place.y)};
    uint64_t before = task_hash(&task, 0);
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        ((char *)&task.course)[fields[i]] ^= 1;
        assert_int_not_equal(task_hash(&task, 0), before);
        ((char *)&task.course)[fields[i]] ^= 1;
    }
    Bare *bare = bare_open(SIMD_BASELINE);
    Planning *planning = &bare->scene->planning;
    for (int i = 0; i < 4; i++) {
        before = scene_hash(bare->scene, 0);
        planning->debt += i == 0, planning->oldest += i == 1;
        planning->goals[7].key += i == 2, planning->goals[7].work += i == 3;
        assert_int_not_equal(scene_hash(bare->scene, 0), before);
    }
    bare_close(bare);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_agree_with_dijkstra),
        cmocka_unit_test(a_course_and_the_ration_are_hashed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
