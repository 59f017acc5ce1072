#include "sim/paths.h"

#include "base/hash.h"
#include "base/memory.h"
#include "sim/frontier.h"

// A search that has settled more cells than SHORT_SEARCH is worth bringing the regions up to date for.
enum { CHARTS = 8, FIELDS = 12, SHORT_SEARCH = 256 };
// A jump takes about as long as settling so many cells.
enum { JUMP_WORK = 4 };

typedef struct Field {
    uint64_t key, used;
    Frontier frontier;
} Field;

struct Paths {
    uint64_t calls;
    Chart charts[CHARTS];
    Field fields[FIELDS];
    Frontier search;
    LIST(Cell) cells;
    LIST(Reached) reached;
};

Paths *paths_create(void) {
    return memory_alloc(sizeof(Paths));
}

void paths_drop_caches(Paths *paths) {
    for (int i = 0; i < CHARTS; i++) chart_close(&paths->charts[i]);
    for (int i = 0; i < FIELDS; i++) frontier_free(&paths->fields[i].frontier);
    frontier_free(&paths->search);
    LIST_FREE(NULL, paths->cells);
    LIST_FREE(NULL, paths->reached);
    memset(paths, 0, sizeof *paths);
}

void paths_destroy(Paths *paths) {
    paths_drop_caches(paths);
    free(paths);
}

static Chart *chart_for(Paths *paths, const Map *map, const PathRules *rules) {
    uint64_t key = chart_key(map, rules);
    Chart *chart = paths->charts;
    for (Chart *other = chart + 1; chart->key != key && other < paths->charts + CHARTS; other++)
        if (other->key == key || other->used < chart->used) chart = other;
    if (chart->key != key) {
        chart_close(chart);
        chart_open(chart, map, rules);
    }
    chart_update(chart, map);
    chart->used = ++paths->calls;
    return chart;
}

// Makes the cell count from the map's corner. False when it is off the map or closed.
static bool enter(const Chart *chart, Cell *cell) {
    if (!cells_hold(chart->cells, *cell)) return false;
    *cell = (Cell){cell->x - chart->cells.left, cell->y - chart->cells.top};
    return chart->plots[chart_site(chart, *cell)].flags;
}

static Cell leave(const Chart *chart, Cell cell) {
    return (Cell){cell.x + chart->cells.left, cell.y + chart->cells.top};
}

static void mark_obstacles(Chart *chart, const PathRules *rules, Cell from, Cell to, bool present) {
    int size = chart->rules.size;
    LIST_EACH (obstacle, rules->obstacles) {
        if (!cells_hold(chart->cells, obstacle->cell)) continue;
        CELLS_EACH (covering, ((CellRect){obstacle->cell.x - size + 1, obstacle->cell.y - size + 1, size, size})) {
            Cell cell = covering;
            if (!enter(chart, &cell)) continue;
            Site site = chart_site(chart, cell);
            if (site == chart_site(chart, from) || site == chart_site(chart, to)) continue;
            uint8_t *flags = &chart->plots[site].flags, flag = obstacle->passable ? PLOT_CROWDED : PLOT_BARRED;
            *flags = present ? *flags | flag : *flags & ~flag;
        }
    }
}

// Goes on until `wanted` is settled. `origin` is where the search began.
static bool settle(Frontier *frontier, Chart *chart, Cell origin, Cell wanted, uint32_t most) {
    Site site = chart_site(chart, wanted);
    uint32_t ask_at = regions_are_ready(chart->regions) ? 0 : SHORT_SEARCH;
    Cell settled;
    for (uint32_t count = 0; !frontier_order(frontier, site); count++) {
        if (count == ask_at && regions_at(chart, origin) != regions_at(chart, wanted)) return false;
        if ((most && count == most) || !frontier_advance(frontier, &settled)) return false;
    }
    return true;
}

// From the goal back to the start, so each jump's straight part comes first.
static void trace_back(Paths *paths, const Chart *chart, Cell cell) {
    const Frontier *search = &paths->search;
    LIST_ADD(NULL, paths->cells) = leave(chart, cell);
    for (Site site = chart_site(chart, cell); search->nodes[site].parent != site; site = search->nodes[site].parent) {
        Cell parent = chart_cell(chart, search->nodes[site].parent);
        while (cell.x != parent.x || cell.y != parent.y) {
            int across = abs(parent.x - cell.x), down = abs(parent.y - cell.y);
            if (across >= down) cell.x += COMPARE(parent.x, cell.x);
            if (down >= across) cell.y += COMPARE(parent.y, cell.y);
            if (search->method != METHOD_JUMP) cell = parent;
            LIST_ADD(NULL, paths->cells) = leave(chart, cell);
        }
    }
    for (Cell *first = paths->cells.items, *last = first + paths->cells.count - 1; first < last; first++, last--) {
        Cell swapped = *first;
        *first = *last;
        *last = swapped;
    }
}

Way paths_find(Paths *paths, const Map *map, Cell from, Cell to, const PathRules *rules) {
    Chart *chart = chart_for(paths, map, rules);
    if (!enter(chart, &from) || !enter(chart, &to)) return (Way){0};
    bool jumps = rules->diagonal && !chart->rough && !rules->obstacles.count && map->lattice.orientation < STAGGERED;
    Frontier *search = &paths->search;
    mark_obstacles(chart, rules, from, to, true);
    frontier_begin(search, chart, jumps ? METHOD_JUMP : METHOD_AIM, rules, from, to);
    bool found = settle(search, chart, from, to, rules->most_work);
    mark_obstacles(chart, rules, from, to, false);
    // How soon the regions cut a search short depends on what is cached, so that counts as no work.
    if (!found) {
        bool cut_short = !rules->obstacles.count && !rules->most_work;
        return (Way){.work = cut_short || regions_at(chart, from) != regions_at(chart, to) ? 0 : search->settled};
    }
    paths->cells.count = 0;
    trace_back(paths, chart, to);
    uint32_t work = jumps ? JUMP_WORK * search->settled + paths->cells.count : search->settled;
    return (Way){paths->cells.items, paths->cells.count, search->nodes[chart_site(chart, to)].cost, work};
}

// A field is a search from the goal, which goes only as far as anyone has yet asked.
static Frontier *field_for(Paths *paths, const Chart *chart, Cell goal, const PathRules *rules) {
    uint64_t key = HASH_WORDS(hash_add_number(0, rules->door_cost), chart->key, chart->grounds, chart_site(chart, goal),
                              rules->diagonal, rules->ignores_costs);
    Field *field = paths->fields;
    for (Field *other = field + 1; field->key != key && other < paths->fields + FIELDS; other++)
        if (other->key == key || other->used < field->used) field = other;
    if (field->key != key) frontier_begin(&field->frontier, chart, METHOD_GATHER, rules, goal, goal);
    field->key = key;
    field->used = paths->calls;
    field->frontier.chart = chart;
    return &field->frontier;
}

Way paths_follow(Paths *paths, const Map *map, Cell from, Cell to, const PathRules *rules, uint32_t most) {
    Chart *chart = chart_for(paths, map, rules);
    if (!enter(chart, &from) || !enter(chart, &to)) return (Way){0};
    Frontier *field = field_for(paths, chart, to, rules);
    if (!settle(field, chart, to, from, 0)) return (Way){0};
    Site start = chart_site(chart, from);
    paths->cells.count = 0;
    for (Site site = start; paths->cells.count < most; site = field->nodes[site].parent) {
        LIST_ADD(NULL, paths->cells) = leave(chart, chart_cell(chart, site));
        if (field->nodes[site].parent == site) break;
    }
    return (Way){paths->cells.items, paths->cells.count, field->nodes[start].cost, frontier_order(field, start)};
}

Cell paths_nearest(Paths *paths, const Map *map, Cell from, Cell to, const PathRules *rules, int range) {
    Chart *chart = chart_for(paths, map, rules);
    bool anywhere = from.x == NO_CELL.x;
    if (!anywhere && !enter(chart, &from)) return NO_CELL;
    Cell best = NO_CELL;
    Point center = lattice_center(&map->lattice, to);
    double least = INFINITY;
    // The nearest may lie a few rings beyond the first that is found, as cells need not be square.
    for (int ring = 0; ring <= range; ring++) {
        for (int y = -ring; y <= ring; y++) {
            for (int x = -ring; x <= ring; x += abs(y) == ring ? 1 : 2 * ring) {
                Cell cell = {to.x + x, to.y + y};
                if (!enter(chart, &cell) || (!anywhere && regions_at(chart, cell) != regions_at(chart, from))) continue;
                double distance = point_length(point_minus(lattice_center(&map->lattice, leave(chart, cell)), center));
                if (distance < least) least = distance, best = leave(chart, cell);
                range = MIN(range, 3 * ring);
            }
        }
    }
    return best;
}

Flood paths_flood(Paths *paths, const Map *map, Cell from, double budget, const PathRules *rules) {
    Chart *chart = chart_for(paths, map, rules);
    Frontier *search = &paths->search;
    paths->reached.count = 0;
    if (!enter(chart, &from)) return (Flood){0};
    mark_obstacles(chart, rules, from, from, true);
    frontier_begin(search, chart, METHOD_SPREAD, rules, from, from);
    for (Cell cell; frontier_advance(search, &cell);) {
        double cost = search->nodes[chart_site(chart, cell)].cost;
        if (cost > budget + 1e-9 || (rules->most_work && search->settled > rules->most_work)) break;
        LIST_ADD(NULL, paths->reached) = (Reached){leave(chart, cell), cost};
    }
    mark_obstacles(chart, rules, from, from, false);
    return (Flood){paths->reached.items, paths->reached.count};
}

double paths_flooded(const Paths *paths, Cell cell) {
    const Frontier *search = &paths->search;
    if (!paths->reached.count || !enter(search->chart, &cell)) return INFINITY;
    Site site = chart_site(search->chart, cell);
    uint32_t order = frontier_order(search, site);
    return order && order <= paths->reached.count ? search->nodes[site].cost : INFINITY;
}
