// Turns a world into a draw list, as one player's camera sees it. It only reads the world.
#pragma once

#include "draw/list.h"
#include "sim/world.h"

// The kit draws its windows from this layer up.
enum { LAYER_WINDOWS = 500 };
// A scene that shows under the one that it called keeps nothing from here up, so that there is only one cursor.
enum { LAYER_CURSOR = 2000 };

typedef struct View View;

View *view_create(void);
void view_destroy(View *view);
// `lag` is the part of the last tick still to be shown. The list points into the world, and lasts until the next tick
// or the next call.
const DrawList *view_build(View *view, const World *world, int player, double lag);
// The outermost scene, without the windows and fades over it.
const DrawList *view_build_thumbnail(View *view, const World *world);
// Forgets the images that it has worked out. No frame changes because of it.
void view_drop_caches(View *view);
