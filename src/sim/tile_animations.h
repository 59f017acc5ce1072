// How scripts have set a scene's tiles moving. These are rules, by tile or class, and at most by cell: what a tile
// shows is worked out from the time when it is drawn (draw/tile_motion.h), so a tick costs nothing.
#pragma once

#include "content/lattice.h"
#include "content/tileset.h"
#include "sim/animation_groups.h"

enum { MAX_TILE_ANIMATIONS = 16384, MAX_TILE_FRAMES = 256 };

// Each of its motions takes one step in `ticks`, and is 0 when it is not used.
typedef struct TileMotion {
    double ticks;
    int scroll_x, scroll_y; // pixels a step
    double rotate;          // degrees a step
    double bob, circle;     // the farthest that it goes, in pixels
    bool wraps;             // what leaves the tile on one side comes back on the other
} TileMotion;

typedef struct TileAnimation {
    const AnimationGroup *group;
    uint32_t start; // by the group's time
    TileMotion motion;
    Animation frames; // these index `tiles`; a count of 0 for none
    const Tile *tiles[];
} TileAnimation;

// What an animation applies to.
typedef struct TileTarget {
    const Tile *tile;
    bool by_class; // all of the tile's class
    bool in_cell;
    Cell cell;
} TileTarget;

typedef struct TileAnimations {
    Lookup rules;                // of TileAnimation: by tile or class, and then by cell
    Lookup groups;               // of AnimationGroup
    const AnimationGroup *tiled; // NULL until a script names TILED_GROUP
    uint32_t cell_rules;
} TileAnimations;

// Starts it now, in place of any with the same target. The caller sets its tiles, and the `ends` of its frames.
TileAnimation *tile_animations_start(Scene *scene, TileTarget target, const AnimationGroup *group, int frame_count);
void tile_animations_remove(Scene *scene, TileTarget target);
// One for the cell comes before one for everywhere, and then one for the tile before one for its class. NULL for none.
const TileAnimation *tile_animations_find(const TileAnimations *all, const Tile *tile, Cell cell);
// Whether the tile has one of its own in any cell.
bool tile_animations_by_cell(const TileAnimations *all, const Tile *tile);
uint64_t tile_animations_hash(const Scene *scene, uint64_t hash);
void tile_animations_free(Scene *scene);
