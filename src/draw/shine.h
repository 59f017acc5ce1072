// The parts of a scene's sprites that darkness leaves alone, less whatever is drawn in front of them.
#pragma once

#include "draw/list.h"

typedef struct Shine {
    uint32_t item;            // a sprite or a column in the draw list
    Region region;            // the light that a sprite has of its own: white where it shines. It may be finer
    const DrawColumn *column; // the same for a column
} Shine;

// Zeroed is empty.
typedef struct Shines {
    LIST(Shine) noted;     // in the list's order
    LIST(uint8_t) squares; // of the view: whether anything shines there so far
} Shines;

// Onto black: each shine in white, and in black each later item before `end` that may hide one.
void shines_paint(Shines *shines, DrawList *list, uint32_t end);
void shines_free(Shines *shines);
