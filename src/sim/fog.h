// A map's fog of war: what its viewers see now, and what they have seen. It is kept only where they have been.
// Each player has a sheet of it, unless all share the first.
#pragma once

#include "base/handle.h"
#include "base/journal.h"
#include "sim/sight.h"

typedef struct Scene Scene;

enum { FOG_SIDE = 16, FOG_EXPLORED = 4, FOG_SHOWN = SIGHT_SEEN | SIGHT_FACE, FOG_EVERYONE = -1 };
// How clear a cell is drawn, from 0 where it is unexplored.
enum { CLARITY_REMEMBERED = 96, CLARITY_FULL = 192 };

typedef struct FogPlot {
    int sheet;
    Cell corner;
    bool stirring;                        // it is in the fog's list of those
    uint8_t flags[FOG_SIDE * FOG_SIDE];   // those of a field of view, and FOG_EXPLORED
    uint8_t clarity[FOG_SIDE * FOG_SIDE]; // follows them over a few steps. Only the picture reads it
} FogPlot;

typedef struct FogViewer {
    Handle actor;
    double radius; // below 0 for one who sees nothing
    int player;    // from 0, or FOG_EVERYONE
} FogViewer;

typedef struct Fog {
    bool on, shared;
    int team; // whose actors see, or -1 for those that players control
    double radius, dim;
    LIST(FogViewer) viewers;  // besides those, or with a radius of their own
    LIST(FogPlot *) plots;    // by sheet, row and column
    LIST(FogPlot *) stirring; // that have cells in view, or that are fading
    uint64_t outlook;         // a hash of all that decided what is in view
    uint64_t explored;        // the sum of a hash of each explored cell
} Fog;

// Made, and off, if the map had none.
Fog *fog_of(Map *map);
// `fog` may be NULL in these three.
void fog_destroy(Fog *fog, Arena *arena);
uint64_t fog_hash(const Fog *fog, uint64_t hash);
// NULL where nothing has been explored.
const FogPlot *fog_plot(const Fog *fog, int player, Cell cell);

static inline int fog_index(Cell cell) {
    return (cell.y & (FOG_SIDE - 1)) * FOG_SIDE + (cell.x & (FOG_SIDE - 1));
}

static inline uint8_t fog_flags(const Fog *fog, int player, Cell cell) {
    const FogPlot *plot = fog_plot(fog, player, cell);
    return plot ? plot->flags[fog_index(cell)] : 0;
}

// `map` may be NULL.
static inline bool fog_is_on(const Map *map) {
    return map && map->fog && map->fog->on;
}

// Whether a player's fog covers a place, for want of any of those flags. Off the map the nearest cell counts.
bool fog_hides(const Map *map, int player, Point place, uint8_t flags);

// The cell is on the map.
void fog_explore(Map *map, int sheet, Cell cell);
// Forgets all, and so sees nothing until the next fog_look.
void fog_forget(Map *map);
// Brings what is in view up to date.
void fog_look(Scene *scene);
// Moves each cell's clarity by that much towards what it should be.
void fog_fade(Map *map, int change);
// After everything has moved, in each step.
void fog_step(Scene *scene);
