// Each player's view of a scene: where it looks, how closely, and how it is moving.
//
// The view is placed on whole pixels of the screen, and never of the world: a point of the world is drawn at
// `point * zoom - corner`. So the ground keeps its pixels as it scrolls, whatever the zoom.
#pragma once

#include "base/handle.h"
#include "sim/clock.h"
#include "sim/geometry.h"
#include "sim/transition.h"

typedef struct Scene Scene;

// A zoom is shown as a whole number of 1 / ZOOM_GRAIN, which keeps the edges of tiles exact in floats.
enum { ZOOM_GRAIN = 1024, ZOOM_FARTHEST = 16, ZOOM_NEAREST = 64 };

// What the view stays inside, or centres if that is smaller.
typedef enum LimitKind { LIMIT_MAP, LIMIT_NONE, LIMIT_BOX } LimitKind;

typedef struct CameraLimit {
    LimitKind kind;
    Box box;
} CameraLimit;

// What a scrolling view does to controlled actors.
typedef enum ScrollKeep { KEEP_PUSH, KEEP_CARRY, KEEP_NONE } ScrollKeep;

typedef struct CameraTiming {
    Transition time;
    ClockId clock; // the scene's, by which it goes
} CameraTiming;

// Zeroed, it shows the world from (0, 0) at its own size.
typedef struct Camera {
    Point at, drawn_from; // the middle of the view, before its limit and any pan
    bool placed;          // false until something aims it
    bool cutting;         // until the next step it is right on its actor, wherever a script puts that
    bool directed;        // by a script, so that giving control no longer moves it
    CameraLimit limit;
    Box last_view; // after the last step, to tell a cut by

    Handle follows;
    double smooth;   // ticks in which it closes about two thirds of the distance; 0 keeps up exactly
    Point offset;    // from the actor to the middle of the view
    Point dead_zone; // how far the actor may stray from there before the view moves
    Point last_seen; // where the actor was after the last step, to tell a teleport by

    Point velocity;
    bool scrolls_x, scrolls_y; // on such an axis it follows nobody, even at rest
    ScrollKeep keep;
    uint32_t scrolls_ended;

    // The view is rounded to pixels in step with one actor, who would otherwise flicker between two of them.
    Handle companion;
    Point pace; // the part of that actor's movement that the view shares, from 0 to 1

    CameraTiming pan; // from `pan_from` to wherever the rest says
    Point pan_from;
    CameraLimit pan_limit; // of `pan_from`
    CameraTiming zooming;
    double zoom_from, zoom; // 0 is 1
} Camera;

// camera.c: directing it.
// Keeps its offset and dead zone. With no actor, it stays where it is.
void camera_follow(Scene *scene, int player, Handle actor, double smooth);
void camera_move_to(Scene *scene, int player, Point at);
// On a map, a camera that no script has directed follows the actor that its player was last given.
void camera_offer(Scene *scene, int player, Handle actor);
// Ends any pan, and catches up with the actor at once.
void camera_snap(Scene *scene, int player);
// Starts from what `before`, a copy of the camera, showed, and goes to what it has since been told to show.
void camera_pan(Scene *scene, int player, const Camera *before, CameraTiming timing);
void camera_zoom_to(Scene *scene, int player, double zoom, CameraTiming timing);
void camera_scroll(Scene *scene, int player, Point velocity, ScrollKeep keep);
void cameras_begin_step(Scene *scene);
void cameras_step(Scene *scene);
uint64_t cameras_hash(const Scene *scene, uint64_t hash);

// camera_view.c: reading it.
typedef struct Lens {
    Point corner; // whole
    double zoom;
} Lens;

// `lag` and `tick_lag` are the parts of the last step and of the last tick that are still to come.
Lens camera_lens(const Scene *scene, int player, double lag, double tick_lag);
// The middle of the view, and the part of the world in it, `lag` of a step ago.
Point camera_center(const Scene *scene, int player, double lag);
Box camera_view(const Scene *scene, int player, double lag);
double camera_zoom(const Scene *scene, int player);
// The point of the world that is drawn at a point of the screen, and the other way round.
Point camera_to_world(const Scene *scene, int player, Point on_screen);
Point camera_to_screen(const Scene *scene, int player, Point in_world);
// False when there is none.
bool camera_limit_box(const Scene *scene, const CameraLimit *limit, Box *box);
// The first and the last pixel, as a lens counts them, that show a box; the last is one past it.
Box camera_pixels_of(Box box, double zoom);

// Private to the camera's files and sim/edges.c. All but the last work on any copy of a camera.
double camera_zoom_of(const Scene *scene, const Camera *camera, double lag, double tick_lag);
Point camera_center_of(const Scene *scene, const Camera *camera);
// Whether it was panning or zooming, `lag` of a step ago.
bool camera_in_transit(const Scene *scene, const Camera *camera, double lag);
// A middle for the view, brought within the limit.
Point camera_within(const Scene *scene, const Camera *camera, Point at);
// Where it would be right on an actor who is drawn at `shown`.
Point camera_aim(const Scene *scene, const Camera *camera, Point shown);
// The camera that a player looks through: the first player's, if their own has never been aimed.
const Camera *camera_used(const Scene *scene, int player);
