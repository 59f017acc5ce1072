// Each block of cells numbers its own connected parts, and lists which parts of later blocks they touch. Joining those
// gives the regions. No step cuts a corner, so diagonals connect nothing new.
#include "base/memory.h"
#include "sim/chart.h"

#include <string.h>

enum { BLOCK = 64 };

typedef struct Seam {
    uint32_t block;
    uint16_t own, other;
} Seam;

typedef struct Block {
    LIST(Seam) seams;
    uint32_t first, parts; // in `roots`
    bool stale, stale_seams;
} Block;

struct Regions {
    int across, down;
    bool ready;
    Block *blocks;
    uint16_t *parts; // by site, from 1
    LIST(uint32_t) roots;
};

static uint32_t block_index(const Regions *regions, Cell cell) {
    return (uint32_t)(cell.y / BLOCK * regions->across + cell.x / BLOCK);
}

void regions_note_change(Regions *regions, Cell cell) {
    regions->blocks[block_index(regions, cell)].stale = true;
    regions->ready = false;
}

bool regions_are_ready(const Regions *regions) {
    return regions && regions->ready;
}

static CellRect block_cells(const Chart *chart, int index) {
    int across = MAX(1, chart->regions->across);
    return cells_intersect((CellRect){index % across * BLOCK, index / across * BLOCK, BLOCK, BLOCK},
                           (CellRect){0, 0, chart->cells.width, chart->cells.height});
}

static void fill_part(const Chart *chart, CellRect area, Cell first, uint16_t part) {
    uint16_t *parts = chart->regions->parts;
    Cell waiting[BLOCK * BLOCK];
    waiting[0] = first;
    parts[chart_site(chart, first)] = part;
    for (int count = 1; count;) {
        Cell cell = waiting[--count];
        for (unsigned sides = chart->plots[chart_site(chart, cell)].sides; sides; sides &= sides - 1) {
            Cell next = chart_step(chart, cell, __builtin_ctz(sides));
            if (parts[chart_site(chart, next)] || !cells_hold(area, next)) continue;
            parts[chart_site(chart, next)] = part;
            waiting[count++] = next;
        }
    }
}

typedef struct Run {
    uint64_t cells;
    int y;
} Run;

// Takes the run of set bits that holds the lowest of `seeds` out of a row.
static Run take_run(uint64_t *rows, int y, uint64_t seeds) {
    uint64_t gaps = ~rows[y] & ((seeds & -seeds) - 1), first = gaps ? (uint64_t)2 << (63 - __builtin_clzll(gaps)) : 1;
    Run run = {rows[y] & ~(rows[y] + first) & -first, y};
    rows[y] ^= run.cells;
    return run;
}

// Where only walls part square cells, a row of the block is one word. Returns how many parts there are.
static uint16_t fill_by_runs(const Chart *chart, CellRect area) {
    uint64_t margined[BLOCK + 2] = {0}, *rows = margined + 1;
    Run waiting[BLOCK * BLOCK / 2];
    uint16_t part = 0;
    for (int y = 0; y < area.height; y++) rows[y] = board_line(&chart->rows, area.top + y)[area.left / BLOCK + 1];
    for (int y = 0, count = 0; y < area.height; y += !rows[y]) {
        if (rows[y]) part++, waiting[count++] = take_run(rows, y, rows[y]);
        while (count) {
            Run run = waiting[--count];
            uint16_t *parts = &chart->regions->parts[chart_site(chart, (Cell){area.left, area.top + run.y})];
            for (int x = __builtin_ctzll(run.cells), end = 64 - __builtin_clzll(run.cells); x < end; x++)
                parts[x] = part;
            for (int next = run.y - 1; next <= run.y + 1; next += 2)
                while (rows[next] & run.cells) waiting[count++] = take_run(rows, next, rows[next] & run.cells);
        }
    }
    return part;
}

static uint16_t fill_by_cells(const Chart *chart, CellRect area) {
    uint16_t part = 0;
    CELLS_EACH (cell, area) {
        Site site = chart_site(chart, cell);
        if (!chart->regions->parts[site] && chart->plots[site].flags) fill_part(chart, area, cell, ++part);
    }
    return part;
}

static void number_parts(const Chart *chart, int index) {
    Regions *regions = chart->regions;
    Block *block = &regions->blocks[index];
    CellRect area = block_cells(chart, index);
    for (int y = area.top; y < area.top + area.height; y++)
        memset(&regions->parts[chart_site(chart, (Cell){area.left, y})], 0, (size_t)area.width * sizeof(uint16_t));
    bool plain = !chart->rough && chart->lattice.orientation < STAGGERED;
    block->parts = plain ? fill_by_runs(chart, area) : fill_by_cells(chart, area);
    block->stale = false;
    CellRect round = {index % regions->across - 1, index / regions->across - 1, 3, 3};
    round = cells_intersect(round, (CellRect){0, 0, regions->across, regions->down});
    CELLS_EACH (near, round) {
        int other = near.y * regions->across + near.x;
        regions->blocks[other].stale_seams |= other <= index;
    }
}

static void add_seam(Block *block, Seam seam) {
    for (uint32_t i = 0; i < block->seams.count; i++)
        if (memcmp(&block->seams.items[i], &seam, sizeof seam) == 0) return;
    LIST_ADD(NULL, block->seams) = seam;
}

static void find_seams(const Chart *chart, int index) {
    const Regions *regions = chart->regions;
    Block *block = &regions->blocks[index];
    CellRect area = block_cells(chart, index);
    block->seams.count = 0;
    block->stale_seams = false;
    for (int y = 0; y < area.height; y++) {
        // Only its last row and column touch later blocks.
        for (int x = y == area.height - 1 ? 0 : area.width - 1; x < area.width; x++) {
            Cell cell = {area.left + x, area.top + y};
            Site site = chart_site(chart, cell);
            for (unsigned sides = chart->plots[site].sides; sides; sides &= sides - 1) {
                Cell next = chart_step(chart, cell, __builtin_ctz(sides));
                uint32_t other = block_index(regions, next);
                if (other > (uint32_t)index)
                    add_seam(block, (Seam){other, regions->parts[site], regions->parts[chart_site(chart, next)]});
            }
        }
    }
}

static uint32_t root_of(uint32_t *roots, uint32_t part) {
    while (roots[part] != part) part = roots[part] = roots[roots[part]];
    return part;
}

static void bring_up_to_date(const Chart *chart) {
    Regions *regions = chart->regions;
    int count = regions->across * regions->down;
    uint32_t parts = 0;
    for (int i = 0; i < count; i++) {
        if (regions->blocks[i].stale) number_parts(chart, i);
        regions->blocks[i].first = parts;
        parts += regions->blocks[i].parts;
    }
    for (regions->roots.count = 0; regions->roots.count <= parts;) {
        uint32_t part = regions->roots.count;
        LIST_ADD(NULL, regions->roots) = part;
    }
    uint32_t *roots = regions->roots.items;
    for (int i = 0; i < count; i++) {
        const Block *block = &regions->blocks[i];
        if (block->stale_seams) find_seams(chart, i);
        LIST_EACH (seam, block->seams) {
            uint32_t own = root_of(roots, block->first + seam->own);
            roots[root_of(roots, regions->blocks[seam->block].first + seam->other)] = own;
        }
    }
    regions->ready = true;
}

static Regions *regions_create(const Chart *chart) {
    Regions *regions = memory_alloc(sizeof *regions);
    regions->across = (chart->cells.width + BLOCK - 1) / BLOCK;
    regions->down = (chart->cells.height + BLOCK - 1) / BLOCK;
    regions->blocks = memory_alloc((size_t)regions->across * (size_t)regions->down * sizeof(Block));
    regions->parts = memory_alloc(chart->site_count * sizeof *regions->parts);
    for (int i = 0; i < regions->across * regions->down; i++) regions->blocks[i].stale = true;
    return regions;
}

uint32_t regions_at(Chart *chart, Cell cell) {
    if (!chart->regions) chart->regions = regions_create(chart);
    Regions *regions = chart->regions;
    if (!regions->ready) bring_up_to_date(chart);
    uint16_t part = regions->parts[chart_site(chart, cell)];
    return part ? root_of(regions->roots.items, regions->blocks[block_index(regions, cell)].first + part) : 0;
}

void regions_free(Regions *regions) {
    if (!regions) return;
    for (int i = 0; i < regions->across * regions->down; i++) LIST_FREE(NULL, regions->blocks[i].seams);
    LIST_FREE(NULL, regions->roots);
    free(regions->blocks);
    free(regions->parts);
    free(regions);
}
