// An image cut into equal cells, counted left to right and then top to bottom. Pixels left over are ignored.
#pragma once

#include "content/image.h"

typedef struct Grid {
    Region first;
    int spacing, columns, count;
} Grid;

// As in Tiled, the margin is needed only above and on the left.
static inline Grid grid_over(const Image *image, int width, int height, int margin, int spacing) {
    int columns = MAX(0, image->width - margin + spacing) / (width + spacing);
    int rows = MAX(0, image->height - margin + spacing) / (height + spacing);
    return (Grid){{image, margin, margin, width, height}, spacing, columns, columns * rows};
}

static inline Region grid_region(const Grid *grid, int index) {
    Region region = grid->first;
    region.x += index % grid->columns * (region.width + grid->spacing);
    region.y += index / grid->columns * (region.height + grid->spacing);
    return region;
}
