// Darkness and lights, laid over all that is under LAYER_LIGHT. They are one off-screen layer that multiplies the
// picture: the ambient colour, with each light and each shining pixel added to it.
#pragma once

#include "draw/frame.h"

typedef struct Lighting Lighting;

// What it keeps between frames.
Lighting *lighting_create(void);
void lighting_destroy(Lighting *lighting);
// Before anything else of a scene is gathered.
void lighting_gather(Frame *frame);
// That of the scene that is being drawn, from 0 to 1.
double lighting_darkness(const Frame *frame);
// Whether its ambient colour changes the picture at all.
bool lighting_darkens(const Frame *frame);
// The list's last item is a sprite, of which `shine` is the part that darkness leaves alone.
void lighting_note_shine(Frame *frame, Region shine);
// The same for a column. `shine` lasts for the frame.
void lighting_note_column_shine(Frame *frame, const DrawColumn *shine);
// The list's last item is the sprite of an actor whose feet are at that point of the view, on ground raised so far.
void lighting_note_upright(Frame *frame, Point feet, double raise);
