// An actor stands up from the ground, so its head is drawn over what lies behind it, such as a wall and its shadow. A
// lamp that reaches its feet must light all of it: this finds the light that the shadows there would wrongly take.
#pragma once

#include "draw/lamp.h"
#include "sim/ambience.h"

// A lamp as it shines in this frame.
typedef struct Lit {
    Lamp lamp;
    Ambience added;
    double glow;
} Lit;

typedef LIST(Lit) Lits;

typedef struct Upright {
    uint32_t item; // a sprite in the draw list
    Point feet;    // in the view
    double raise;  // of the ground there
} Upright;

// Returns `shine`, which may have no image, with that light added to the sprite's pixels.
// It takes from `budget` one for each lamp, and one for each pixel that it tries under one.
Region upright_shine(Frame *frame, const Upright *upright, Region shine, const Lits *lits, int *budget);
