// A map as one kind of walker finds it, laid out for searching. It follows the map's edits, and its rollbacks, chunk by
// chunk. Only sim/paths.h's own files use it.
#pragma once

#include "sim/paths.h"

// A cell's place in the chart's arrays, which have a margin of closed cells.
typedef uint32_t Site;

enum { CHART_MARGIN = 2, CHART_WAYS = 8, FIRST_SLANT = 4, USUAL_COST = 100 };
#define SLANT_LENGTH 1.4142135623730951

enum {
    PLOT_OPEN = 1,
    PLOT_ROUGH = 2, // it is a door, has a cost, or is parted by height from an open neighbour
    PLOT_DOOR = 4,
    PLOT_BARRED = 8, // these two are obstacles, and last for one search
    PLOT_CROWDED = 16,
};

typedef struct Plot {
    uint8_t sides; // a bit for each that can be crossed
    uint8_t flags;
    uint16_t cost; // as in Ground
} Plot;

// A bit for each open cell, line by line, with a closed line before and after, and a closed word round each line.
typedef struct Board {
    uint64_t *words;
    int pitch;
} Board;

typedef struct Regions Regions;

typedef struct Chart {
    uint64_t key;     // of all but the map's edits
    uint64_t grounds; // the map's
    uint64_t *patch_grounds, *chunk_grounds;
    LIST(CellRect) changed; // room for an update
    uint64_t used;
    bool level;      // the map was, when it was last looked at
    PathRules rules; // only `climb`, `size` and `opens_doors`
    Lattice lattice;
    CellRect cells;
    int pitch, sides;
    uint32_t site_count;
    // Ways are a cell's sides, and with four of those then its corners. They differ on odd lines of a staggered map.
    Cell steps[2][CHART_WAYS];
    int32_t offsets[2][CHART_WAYS];
    Plot *plots;
    Board rows, columns;
    uint32_t rough;
    uint32_t cheap[USUAL_COST]; // how many cells have each cost below 1
    Regions *regions;           // NULL until they are needed
} Chart;

uint64_t chart_key(const Map *map, const PathRules *rules);
// `chart` is zeroed.
void chart_open(Chart *chart, const Map *map, const PathRules *rules);
// For a map with the same key.
void chart_update(Chart *chart, const Map *map);
// Leaves it zeroed.
void chart_close(Chart *chart);

// In these, cells count from the map's corner.
static inline Site chart_site(const Chart *chart, Cell cell) {
    return (Site)((cell.y + CHART_MARGIN) * chart->pitch + cell.x + CHART_MARGIN);
}

static inline Cell chart_cell(const Chart *chart, Site site) {
    return (Cell){(int)(site % (Site)chart->pitch) - CHART_MARGIN, (int)(site / (Site)chart->pitch) - CHART_MARGIN};
}

static inline int chart_parity(const Chart *chart, Cell cell) {
    return chart->lattice.orientation < STAGGERED ? 0 : (chart->lattice.stagger_x ? cell.x : cell.y) & 1;
}

static inline Cell chart_step(const Chart *chart, Cell cell, int way) {
    Cell step = chart->steps[chart_parity(chart, cell)][way];
    return (Cell){cell.x + step.x, cell.y + step.y};
}

// Cells are counted from bit 64.
static inline uint64_t *board_line(const Board *board, int line) {
    return board->words + (ptrdiff_t)(line + 1) * board->pitch;
}

// regions.c: which cells are connected. An edit costs a fresh look at its own block, and at how blocks are joined.
void regions_note_change(Regions *regions, Cell cell);
bool regions_are_ready(const Regions *regions);
// 0 for a closed cell.
uint32_t regions_at(Chart *chart, Cell cell);
void regions_free(Regions *regions);
