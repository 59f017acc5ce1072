// The walls and heights round one light, and their outlines in the pixels of its image.
#pragma once

#include "draw/coverage.h"
#include "sim/beam.h"

enum { MAX_RISE = 512 };

typedef struct Plot {
    int16_t wall; // 1 if it casts a shadow
    int16_t rise; // the pixels by which it is drawn above the light's own ground
} Plot;

// Zeroed is ready for survey_take.
typedef struct Survey {
    const Lattice *lattice;
    Point corner; // of the image, in the world
    Point eye;    // in the image
    CellRect cells;
    LIST(Plot) plots; // for each of those
    bool walled;
    int lowest, highest; // rise, counting 0
    uint64_t key;        // of all that decides the outlines, and so the same for like places
} Survey;

// `box` is the image, in the world at level 0.
void survey_take(Survey *survey, const Beam *beam, Box box);
void survey_free(Survey *survey);

void survey_outline_walls(const Survey *survey, Coverage *coverage);
// All that is behind a face of a wall, the wall included.
void survey_outline_shadows(const Survey *survey, Coverage *coverage);
// Each plot counts its rise.
void survey_outline_heights(const Survey *survey, Coverage *coverage);
