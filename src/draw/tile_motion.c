#include "draw/tile_motion.h"

bool tile_motion_by_cell(const Frame *frame) {
    (void)frame;
    return false;
}

const Tile *tile_motion_frame(Frame *frame, const Tile *placed, Cell cell) {
    (void)frame, (void)placed, (void)cell;
    return tile_at_tick(placed, frame->tick);
}

Region tile_motion_move(Frame *frame, const Tile *placed, Cell cell, Region region) {
    (void)frame, (void)placed, (void)cell, (void)region;
    return region;
}
