// Each player's view of a scene. On a map it stays inside the map, or centres one that is smaller than the screen.
#pragma once

#include "base/handle.h"
#include "sim/geometry.h"

typedef struct Scene Scene;

typedef struct Camera {
    Point at, drawn_from; // the middle of the view
    Handle follows;
    double smooth; // ticks in which it closes about two thirds of the distance; 0 keeps up exactly
    bool placed;   // false until something aims it: it then shows the world from (0, 0)
    bool directed; // by a script, so that giving control no longer moves it
} Camera;

void camera_follow(Scene *scene, int player, Handle actor, double smooth);
void camera_move_to(Scene *scene, int player, Point at);
// On a map, a camera that no script has directed follows the actor that its player was last given.
void camera_offer(Scene *scene, int player, Handle actor);
void cameras_begin_step(Scene *scene);
void cameras_step(Scene *scene);
uint64_t cameras_hash(const Scene *scene, uint64_t hash);
// The middle of the view, and the part of the world in it, `lag` of a step ago.
Point camera_center(const Scene *scene, int player, double lag);
Box camera_view(const Scene *scene, int player, double lag);
// The point of the world that is drawn at a point of the screen.
Point camera_to_world(const Scene *scene, int player, Point on_screen);
