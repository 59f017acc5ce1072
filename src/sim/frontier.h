// A best-first search over a chart, which may be stopped and taken up again: A*, Dijkstra's, or jump-point search.
// Only sim/paths.h's own files use it. Cells count from the map's corner.
#pragma once

#include "sim/chart.h"

#include <string.h>

typedef struct Node {
    double cost;
    Site parent;
    // Below the frontier's `epoch` it is unseen, and at that it is open. Above, it counts those settled up to it.
    uint32_t mark;
} Node;

typedef struct Lead {
    uint64_t rank;
    Site site;
    uint16_t x, y;
} Lead;

typedef enum Method {
    METHOD_SPREAD, // evenly from the start
    METHOD_GATHER, // the same, counting the cost of going back to it
    METHOD_AIM,
    METHOD_JUMP, // for eight directions on square cells of which none is rough
} Method;

// Zeroed is ready to begin.
typedef struct Frontier {
    const Chart *chart;
    Method method;
    PathRules rules;
    Cell goal;
    double least_cost; // of any cell
    Node *nodes;
    uint32_t node_count, epoch, settled;
    LIST(Lead) leads; // a heap
    LIST(Lead) ties;  // as good as the last that was taken from there, so they need no sorting
    uint64_t best;    // its rank
} Frontier;

// `goal` is for the methods that aim.
void frontier_begin(Frontier *frontier, const Chart *chart, Method method, const PathRules *rules, Cell from,
                    Cell goal);
// Settles the most promising cell and looks on from it. False when there is none.
bool frontier_advance(Frontier *frontier, Cell *settled);
void frontier_free(Frontier *frontier);

// Which it was of those settled, from 1; 0 when it is not yet.
static inline uint32_t frontier_order(const Frontier *frontier, Site site) {
    return MAX(frontier->nodes[site].mark, frontier->epoch) - frontier->epoch;
}

static inline double octile_length(int across, int down) {
    return MAX(across, down) + (SLANT_LENGTH - 1) * MIN(across, down);
}

// Whether reaching a site for `cost` is news. Sums that differ only by rounding are equal.
static inline bool frontier_improves(const Frontier *frontier, Site site, double cost) {
    const Node *node = &frontier->nodes[site];
    return node->mark < frontier->epoch || (node->mark == frontier->epoch && cost < node->cost - 1e-9);
}

// `rest` is no more than what it costs from there to the goal.
static inline void frontier_open(Frontier *frontier, Cell cell, Site parent, double cost, double rest) {
    Site site = chart_site(frontier->chart, cell);
    frontier->nodes[site] = (Node){cost, parent, frontier->epoch};
    // The lowest bits of the estimate are noise. In their place, the one that is nearer the goal wins a tie.
    const uint64_t noise = 0xffff;
    double whole = cost + rest;
    uint64_t rank;
    memcpy(&rank, &whole, sizeof rank);
    rank = ((rank + noise / 2) & ~noise) | (uint64_t)MIN(2 * rest, (double)noise);
    Lead lead = {rank, site, (uint16_t)cell.x, (uint16_t)cell.y};
    if (rank <= (frontier->best | noise)) {
        LIST_ADD(NULL, frontier->ties) = lead;
        return;
    }
    LIST_RESERVE(NULL, frontier->leads, frontier->leads.count + 2);
    Lead *leads = frontier->leads.items;
    uint32_t at = frontier->leads.count++;
    for (; at && leads[(at - 1) / 2].rank > rank; at = (at - 1) / 2) leads[at] = leads[(at - 1) / 2];
    leads[at] = lead;
}

// jumps.c
// Opens the cells at which a shortest way on from `cell` may turn. Each is reached diagonally first, and then straight.
void jumps_from(Frontier *frontier, Cell cell);
