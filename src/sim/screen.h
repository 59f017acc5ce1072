// Tint, flash, fade and shake. They are the world's and go by its `ticks`, so pausing does not stop them and they carry
// on from one scene into the next.
#pragma once

#include "base/color.h"
#include "base/handle.h"
#include "base/plane.h"
#include "sim/transition.h"

typedef struct Scene Scene;
typedef struct World World;

// The default layers: under the HUD, and over it.
enum { LAYER_TINT = 290, LAYER_FADE = 1000 };

// In the order in which they are drawn. A tint multiplies, and its glow adds.
typedef enum WashKind { WASH_TINT, WASH_GLOW, WASH_FLASH, WASH_FADE, WASH_COUNT } WashKind;

// A colour over the whole screen, as strong as its alpha.
typedef struct Wash {
    Transition time;
    Color from, to;
    double layer;
} Wash;

typedef struct Screen {
    Wash washes[WASH_COUNT];
    Transition shake_time;
    Point shake;        // how far it throws the view at first, in the screen's pixels
    Handle faded_scene; // once another scene is shown, that one fades in
} Screen;

void screen_init(Screen *screen);
// At the end of each tick of the running scene, paused or not.
void screen_step(Scene *scene);
uint64_t screen_hash(const Screen *screen, uint64_t hash);

// The lowest scene that is drawn: the running one, or the one under its overlays.
const Scene *screen_base_scene(const World *world);

// Takes a wash from the colour that it has now to another. Any clear colour ends it.
void screen_wash(World *world, WashKind kind, Color to, Transition time);
// `lag` is the part of the last tick that is still to be shown.
Color screen_color(const World *world, WashKind kind, double lag);

// A shake that dies away does not cut a stronger one short. One of no strength stops any.
void screen_shake(World *world, Point strength, Transition time);
// How far the shake may throw the view now, and the part of that by which it does, from -1 to 1.
Point screen_shake_reach(const World *world, double lag);
Point screen_shake_swing(const World *world, double lag);
