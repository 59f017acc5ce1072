// Ways between cells. A step costs its length, 1 or the square root of 2, times the `cost` of the cell that it enters.
// It cuts no corners, and heeds heights by sim/crossing.h. No way begins or ends off the map or in a cell that blocks.
// `Paths` is a cache outside the arena: every answer, ties and `work` included, depends only on the map and the call.
// What a call returns lasts until the next call.
#pragma once

#include "sim/map.h"

typedef struct Paths Paths;

enum { MAX_PATH_SIZE = 8 };

// A cell with someone in it. No diagonal step passes one.
typedef struct Obstacle {
    Cell cell;
    bool passable; // for `obstacle_cost`
} Obstacle;

typedef LIST(Obstacle) Obstacles;

// Zeroed is one who goes in four directions, or six on hexagons, and climbs nothing.
typedef struct PathRules {
    bool diagonal;
    bool ignores_costs;
    uint8_t climb;
    uint8_t size;        // above 1, it takes up a square of so many cells, and is said to be in the first
    bool opens_doors;    // it may enter solid cells that are `openable`
    double door_cost;    // on top of the step's
    Obstacles obstacles; // but for the start and the goal
    double obstacle_cost;
    uint32_t most_work; // a search gives up after so much; 0 for never
} PathRules;

typedef struct Way {
    const Cell *cells; // from the start, which is one of them
    uint32_t count;    // 0 when there is no way
    double length;     // the cost of it all
    uint32_t work;     // about the cells that a search from nothing settles, for those who ration their searches
} Way;

typedef struct Reached {
    Cell cell;
    double cost;
} Reached;

typedef struct Flood {
    const Reached *cells; // cheapest first
    uint32_t count;
} Flood;

Paths *paths_create(void);
void paths_destroy(Paths *paths);
void paths_drop_caches(Paths *paths);

// A cheapest way.
Way paths_find(Paths *paths, const Map *map, Cell from, Cell to, const PathRules *rules);
// The same by a flow field that all who have this goal share, and without obstacles. It has only the first `most`
// cells, but the whole length.
Way paths_follow(Paths *paths, const Map *map, Cell from, Cell to, const PathRules *rules, uint32_t most);
// The cell nearest to `to`, at most `range` columns and rows off, that is connected to `from`. With NO_CELL as `from`,
// any open one. NO_CELL when there is none.
Cell paths_nearest(Paths *paths, const Map *map, Cell from, Cell to, const PathRules *rules, int range);

// All the cells that can be reached for `budget` or less. For noise: `diagonal`, `ignores_costs` and the most `climb`.
Flood paths_flood(Paths *paths, const Map *map, Cell from, double budget, const PathRules *rules);
// What it cost the flood that was the last call to reach a cell, or infinity.
double paths_flooded(const Paths *paths, Cell cell);
