#include "sim/chart.h"

#include "base/hash.h"
#include "base/memory.h"
#include "sim/crossing.h"

// A change in a chunk reaches the cells beside it, and those whose square covers them.
enum { WINDOW = CHUNK_SIDE + MAX_PATH_SIZE + 4 };

// Other lattices have no squares of cells.
static int size_on(const Map *map, const PathRules *rules) {
    return map->lattice.orientation < STAGGERED ? CLAMP(rules->size, 1, MAX_PATH_SIZE) : 1;
}

static uint8_t climb_on(const Map *map, const PathRules *rules) {
    return (uint8_t)MIN(rules->climb, map->highest - map->lowest);
}

uint64_t chart_key(const Map *map, const PathRules *rules) {
    const Lattice *lattice = &map->lattice;
    return HASH_WORDS(0, (uintptr_t)map->source, ground_key(stacks_node(&map->stacks, map->fill)->ground),
                      lattice->orientation, (uint64_t)lattice_sides(lattice), lattice->stagger_x, lattice->stagger_even,
                      (uint64_t)map->cells.width, (uint64_t)map->cells.height, climb_on(map, rules),
                      (uint64_t)size_on(map, rules), rules->opens_doors);
}

static Cell on_map(const Chart *chart, Cell cell) {
    return (Cell){cell.x + chart->cells.left, cell.y + chart->cells.top};
}

static Plot plain_plot(const Chart *chart, Ground ground) {
    bool blocks = ground.flags & GROUND_BLOCKS;
    if (blocks && !(chart->rules.opens_doors && (ground.flags & GROUND_OPENABLE))) return (Plot){0};
    return (Plot){0, blocks ? PLOT_OPEN | PLOT_DOOR : PLOT_OPEN, ground.cost == USUAL_COST ? 0 : ground.cost};
}

static bool fits(const Chart *chart, const Map *map, CellRect square) {
    CELLS_EACH (cell, square) {
        if (!cells_hold(map->cells, cell) || !plain_plot(chart, map_ground(map, cell)).flags) return false;
        if (map->lowest == map->highest) continue;
        if (cell.x > square.left && !crossing_is_open(map, cell, 2, chart->rules.climb)) return false;
        if (cell.y > square.top && !crossing_is_open(map, cell, 3, chart->rules.climb)) return false;
    }
    return true;
}

static void count_plot(Chart *chart, Plot plot, uint32_t change) {
    if (plot.flags & PLOT_ROUGH) chart->rough += change;
    if (plot.cost && plot.cost < USUAL_COST) chart->cheap[plot.cost] += change;
}

static void flip(const Board *board, int line, int along) {
    board_line(board, line)[along / 64 + 1] ^= (uint64_t)1 << along % 64;
}

static void set_plot(Chart *chart, Cell cell, Plot plot) {
    Plot *old = &chart->plots[chart_site(chart, cell)];
    if (old->sides == plot.sides && old->flags == plot.flags && old->cost == plot.cost) return;
    count_plot(chart, *old, UINT32_MAX);
    count_plot(chart, plot, 1);
    bool turned = (old->flags ^ plot.flags) & PLOT_OPEN;
    if (turned) flip(&chart->rows, cell.y, cell.x), flip(&chart->columns, cell.x, cell.y);
    if (chart->regions && (turned || old->sides != plot.sides)) regions_note_change(chart->regions, cell);
    *old = plot;
}

// Of a rectangle that fits the window with a cell to spare on each side.
static void survey(Chart *chart, const Map *map, CellRect area) {
    Plot plots[WINDOW][WINDOW];
    int16_t levels[WINDOW][WINDOW] = {0}; // no two ramps have the same
    int size = chart->rules.size;
    area = cells_intersect(area, (CellRect){0, 0, chart->cells.width, chart->cells.height});
    for (int y = 0; y < area.height + 2; y++) {
        for (int x = 0; x < area.width + 2; x++) {
            Cell cell = on_map(chart, (Cell){area.left + x - 1, area.top + y - 1});
            Ground ground = map_ground(map, cell);
            bool room =
                size > 1 ? fits(chart, map, (CellRect){cell.x, cell.y, size, size}) : cells_hold(map->cells, cell);
            plots[y][x] = room ? plain_plot(chart, ground) : (Plot){0};
            levels[y][x] = (int16_t)(ground.ramp ? HIGHEST_LEVEL + 1 + y * WINDOW + x : ground.elevation);
        }
    }
    for (int y = 1; y <= area.height; y++) {
        for (int x = 1; x <= area.width; x++) {
            Cell cell = {area.left + x - 1, area.top + y - 1};
            const Cell *steps = chart->steps[chart_parity(chart, cell)];
            Plot plot = plots[y][x];
            if (plot.cost || (plot.flags & PLOT_DOOR)) plot.flags |= PLOT_ROUGH;
            for (int side = 0; plot.flags && side < chart->sides; side++) {
                int across = x + steps[side].x, down = y + steps[side].y, open = plots[down][across].flags & PLOT_OPEN;
                if (levels[down][across] != levels[y][x] && open &&
                    !crossing_is_open(map, on_map(chart, cell), side, chart->rules.climb))
                    plot.flags |= PLOT_ROUGH;
                else
                    plot.sides |= (uint8_t)(open << side);
            }
            set_plot(chart, cell, plot);
        }
    }
}

static Board board_create(int lines, int length) {
    int pitch = (length + 63) / 64 + 2;
    return (Board){memory_alloc(sizeof(uint64_t) * (size_t)pitch * (size_t)(lines + 2)), pitch};
}

static void find_steps(Chart *chart, int parity) {
    Cell from = on_map(chart, (Cell){parity, parity});
    for (int way = 0; way < (chart->sides == 4 ? CHART_WAYS : chart->sides); way++) {
        Cell to = lattice_neighbor(&chart->lattice, from, way % chart->sides);
        if (way >= chart->sides) to = lattice_neighbor(&chart->lattice, to, (way + 1) % 4);
        chart->steps[parity][way] = (Cell){to.x - from.x, to.y - from.y};
        chart->offsets[parity][way] = (to.y - from.y) * chart->pitch + to.x - from.x;
    }
}

static int patch_count(const Map *map) {
    return map->patches_across * ((map->cells.height + PATCH_SIDE - 1) / PATCH_SIDE);
}

// The rectangle round those of a chunk's cells that have changed. Heights and squares must play no part.
static CellRect changed_part(const Chart *chart, const Map *map, const Chunk *chunk, CellRect area) {
    unsigned columns = 0, rows = 0;
    Edit known = 0;
    Plot wanted = {0};
    for (int y = 0; y < area.height; y++) {
        const Plot *plots = &chart->plots[chart_site(chart, (Cell){area.left, area.top + y})];
        for (int x = 0; x < area.width; x++) {
            if (!known || known != chunk->cells[y][x])
                wanted = plain_plot(chart, map_ground(map, on_map(chart, (Cell){area.left + x, area.top + y})));
            known = chunk->cells[y][x];
            if ((plots[x].flags & ~PLOT_ROUGH) != wanted.flags || plots[x].cost != wanted.cost)
                columns |= 1U << x, rows |= 1U << y;
        }
    }
    if (!rows) return (CellRect){0};
    int left = __builtin_ctz(columns), top = __builtin_ctz(rows);
    return (CellRect){area.left + left, area.top + top, 32 - __builtin_clz(columns) - left,
                      32 - __builtin_clz(rows) - top};
}

// `afresh` for a chart that has nothing yet.
static void follow_edits(Chart *chart, const Map *map, bool afresh) {
    bool narrows = !afresh && chart->level && map->lowest == map->highest && chart->rules.size == 1;
    chart->level = map->lowest == map->highest;
    chart->grounds = map->grounds;
    for (int index = 0; index < patch_count(map); index++) {
        const Patch *patch = map->patches ? map->patches[index] : NULL;
        uint64_t grounds = patch ? patch->grounds : 0, *known = chart->chunk_grounds + (size_t)index * PATCH_SIDE;
        if (!afresh && chart->patch_grounds[index] == grounds) continue;
        chart->patch_grounds[index] = grounds;
        for (int i = 0; i < PATCH_SIDE; i++) {
            const Chunk *chunk = patch ? patch->chunks[i / CHUNK_SIDE][i % CHUNK_SIDE] : NULL;
            grounds = chunk ? chunk->grounds : 0;
            if (!afresh && known[i] == grounds) continue;
            known[i] = grounds;
            int left = index % map->patches_across * PATCH_SIDE + i % CHUNK_SIDE * CHUNK_SIDE;
            int top = index / map->patches_across * PATCH_SIDE + i / CHUNK_SIDE * CHUNK_SIDE;
            CellRect area = cells_intersect((CellRect){left, top, CHUNK_SIDE, CHUNK_SIDE},
                                            (CellRect){0, 0, map->cells.width, map->cells.height});
            if (narrows && chunk) area = changed_part(chart, map, chunk, area);
            int before = afresh ? 0 : chart->rules.size, more = before + !afresh;
            if (area.width > 0 && area.height > 0)
                LIST_ADD(NULL, chart->changed) =
                    (CellRect){area.left - before, area.top - before, area.width + more, area.height + more};
        }
    }
    // Only now, as a survey spills into the next chunk, and would hide a change there.
    LIST_EACH (area, chart->changed) survey(chart, map, *area);
    chart->changed.count = 0;
}

void chart_open(Chart *chart, const Map *map, const PathRules *rules) {
    chart->key = chart_key(map, rules);
    chart->rules = (PathRules){
        .climb = climb_on(map, rules), .size = (uint8_t)size_on(map, rules), .opens_doors = rules->opens_doors};
    chart->lattice = map->lattice;
    chart->cells = map->cells;
    chart->sides = lattice_sides(&map->lattice);
    chart->pitch = map->cells.width + 2 * CHART_MARGIN;
    chart->site_count = (uint32_t)(chart->pitch * (map->cells.height + 2 * CHART_MARGIN));
    find_steps(chart, 0);
    find_steps(chart, 1);
    chart->plots = memory_alloc(chart->site_count * sizeof *chart->plots);
    chart->rows = board_create(map->cells.height, map->cells.width);
    chart->columns = board_create(map->cells.width, map->cells.height);
    chart->patch_grounds = memory_alloc((size_t)(patch_count(map) + 1) * sizeof(uint64_t));
    chart->chunk_grounds = memory_alloc((size_t)(patch_count(map) + 1) * PATCH_SIDE * sizeof(uint64_t));
    follow_edits(chart, map, true);
}

void chart_update(Chart *chart, const Map *map) {
    if (chart->grounds != map->grounds) follow_edits(chart, map, false);
}

void chart_close(Chart *chart) {
    regions_free(chart->regions);
    LIST_FREE(NULL, chart->changed);
    free(chart->plots);
    free(chart->rows.words);
    free(chart->columns.words);
    free(chart->patch_grounds);
    free(chart->chunk_grounds);
    *chart = (Chart){0};
}
