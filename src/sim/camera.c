#include "sim/camera.h"

#include "sim/edges.h"
#include "sim/world.h"

#include <math.h>

// A longer jump is a teleport or a cut, and is shown as one.
static const double LONGEST_GLIDE = 64;

static void hold(const Scene *scene, Camera *camera) {
    const Actor *followed = actors_find(&scene->actors, camera->follows);
    if (followed) camera->last_seen = actor_shown_at(scene, followed, 1);
    camera->at = camera->drawn_from = camera_center_of(scene, camera);
    camera->placed = true;
    camera->cutting = false;
}

// Stops it where it is now.
static Camera *take_over(Scene *scene, int player) {
    Camera *camera = &scene->cameras[player];
    bool panning = !transition_over(&camera->pan.time, (double)scene->schedule.clocks[camera->pan.clock].tick);
    if (panning || camera->cutting) hold(scene, camera);
    camera->pan = (CameraTiming){0};
    camera->velocity = (Point){0, 0};
    camera->scrolls_ended += camera->scrolls_x || camera->scrolls_y;
    camera->directed = true;
    return camera;
}

void camera_follow(Scene *scene, int player, Handle actor, double smooth) {
    Camera *camera = take_over(scene, player);
    const Actor *followed = actors_find(&scene->actors, actor);
    bool fresh = camera->follows != actor || camera->scrolls_x || camera->scrolls_y;
    if (followed && fresh) camera->last_seen = actor_shown_at(scene, followed, 1);
    camera->scrolls_x = camera->scrolls_y = false;
    camera->follows = actor;
    camera->smooth = smooth;
    if (fresh && (smooth == 0 || !camera->placed)) camera_snap(scene, player);
}

void camera_move_to(Scene *scene, int player, Point at) {
    Camera *camera = take_over(scene, player);
    if (!camera->placed || point_length(point_minus(at, camera->drawn_from)) > LONGEST_GLIDE) camera->drawn_from = at;
    camera->at = at;
    camera->placed = true;
    camera->follows = camera->companion = 0;
    camera->scrolls_x = camera->scrolls_y = false;
}

void camera_offer(Scene *scene, int player, Handle actor) {
    Camera *camera = &scene->cameras[player];
    if (!scene->map || camera->directed) return;
    camera->follows = actor;
    camera_snap(scene, player);
}

void camera_snap(Scene *scene, int player) {
    Camera *camera = &scene->cameras[player];
    camera->pan = (CameraTiming){0};
    const Actor *followed = actors_find(&scene->actors, camera->follows);
    if (followed && !camera->scrolls_x && !camera->scrolls_y) {
        camera->at = camera_aim(scene, camera, actor_shown_at(scene, followed, 0));
        camera->placed = camera->cutting = true;
    }
    camera->drawn_from = camera->at;
}

void camera_pan(Scene *scene, int player, const Camera *before, CameraTiming timing) {
    Camera *camera = &scene->cameras[player];
    Point from = camera_center_of(scene, before), allowed = camera_within(scene, before, from);
    camera_snap(scene, player);
    camera->pan = timing;
    camera->pan_from = from;
    // Half-way between two rooms, it is in neither.
    camera->pan_limit =
        point_length(point_minus(from, allowed)) < 1e-3 ? before->limit : (CameraLimit){.kind = LIMIT_NONE};
}

void camera_zoom_to(Scene *scene, int player, double zoom, CameraTiming timing) {
    Camera *camera = &scene->cameras[player];
    camera->zoom_from = camera_zoom_of(scene, camera, 0, 0);
    camera->zoom = zoom;
    camera->zooming = timing;
}

void camera_scroll(Scene *scene, int player, Point velocity, ScrollKeep keep) {
    Camera *camera = take_over(scene, player);
    if (!camera->placed) hold(scene, camera);
    camera->velocity = velocity;
    camera->scrolls_x |= velocity.x != 0;
    camera->scrolls_y |= velocity.y != 0;
    camera->keep = keep;
}

static void follow(const Scene *scene, Camera *camera, const Actor *actor) {
    Point shown = actor_shown_at(scene, actor, 0), began = actor_shown_at(scene, actor, 1);
    Point goal = camera_aim(scene, camera, shown), at = goal, from = camera_aim(scene, camera, began);
    bool exact = camera->smooth == 0 && camera->dead_zone.x == 0 && camera->dead_zone.y == 0;
    if (!exact && !camera->cutting && point_length(point_minus(began, camera->last_seen)) <= LONGEST_GLIDE) {
        double zoom = camera_zoom_of(scene, camera, 0, 0);
        Point slack = {floor(camera->dead_zone.x * zoom) / zoom, floor(camera->dead_zone.y * zoom) / zoom};
        from = camera_within(scene, camera, camera->at);
        goal = (Point){CLAMP(from.x, goal.x - slack.x, goal.x + slack.x),
                       CLAMP(from.y, goal.y - slack.y, goal.y + slack.y)};
        if (camera->smooth > 0) goal = camera_within(scene, camera, goal);
        at = point_along(goal, point_minus(from, goal), camera->smooth / (1 + camera->smooth));
    }
    if (!camera->scrolls_x) camera->at.x = at.x, camera->drawn_from.x = from.x;
    if (!camera->scrolls_y) camera->at.y = at.y, camera->drawn_from.y = from.y;
}

// Returns how far it went.
static Point scroll(const Scene *scene, Camera *camera) {
    Point from = camera_within(scene, camera, camera->at), to = point_along(from, camera->velocity, 1);
    to = (Point){CLAMP(to.x, -WORLD_EXTENT, WORLD_EXTENT), CLAMP(to.y, -WORLD_EXTENT, WORLD_EXTENT)};
    to = camera_within(scene, camera, to);
    if (camera->scrolls_x) camera->at.x = to.x, camera->drawn_from.x = from.x;
    if (camera->scrolls_y) camera->at.y = to.y, camera->drawn_from.y = from.y;
    camera->scrolls_ended += to.x == from.x && to.y == from.y;
    return point_minus(to, from);
}

static double pace_of(double view, double actor, double before) {
    if (view == 0) return 0;
    return actor == 0 ? before : CLAMP(view / actor, 0, 1);
}

static void keep_pace(const Scene *scene, Camera *camera, const Actor *actor) {
    Point view = point_minus(camera->at, camera->drawn_from);
    Point own = point_minus(actor_shown_at(scene, actor, 0), actor_shown_at(scene, actor, 1));
    Point before = camera->companion == actor->handle ? camera->pace : (Point){0, 0};
    camera->pace = (Point){pace_of(view.x, own.x, before.x), pace_of(view.y, own.y, before.y)};
    // A scroll is not waiting for an actor who has stopped.
    if (camera->scrolls_x && own.x == 0) camera->pace.x = 0;
    if (camera->scrolls_y && own.y == 0) camera->pace.y = 0;
}

static void step_camera(Scene *scene, int player) {
    Camera *camera = &scene->cameras[player];
    const Actor *followed = actors_find(&scene->actors, camera->follows), *companion = followed;
    if (followed) follow(scene, camera, followed);
    camera->cutting = false;
    if (camera->scrolls_x || camera->scrolls_y) {
        const Actor *kept = edges_keep_in_view(scene, player, scroll(scene, camera));
        if (!companion) companion = kept;
    }
    if (followed) camera->last_seen = actor_shown_at(scene, followed, 0);
    if (companion) keep_pace(scene, camera, companion);
    camera->companion = companion ? companion->handle : 0;
}

void cameras_step(Scene *scene) {
    for (int player = 0; player < MAX_PLAYERS; player++) step_camera(scene, player);
    if (!scene->world->stopped) edges_find_falls(scene);
}

void cameras_begin_step(Scene *scene) {
    for (int player = 0; player < MAX_PLAYERS; player++) scene->cameras[player].drawn_from = scene->cameras[player].at;
}

static uint64_t framing_hash(const CameraTiming *timing, const CameraLimit *limit, uint64_t hash) {
    const Box *box = &limit->box;
    hash = transition_hash(&timing->time, hash);
    return HASH_NUMBERS(hash, timing->clock, limit->kind, box->left, box->top, box->right, box->bottom);
}

uint64_t cameras_hash(const Scene *scene, uint64_t hash) {
    for (const Camera *c = scene->cameras; c < scene->cameras + MAX_PLAYERS; c++) {
        hash = HASH_NUMBERS(hash, c->at.x, c->at.y, c->smooth, c->offset.x, c->offset.y, c->dead_zone.x, c->dead_zone.y,
                            c->last_seen.x, c->last_seen.y, c->velocity.x, c->velocity.y, c->pace.x, c->pace.y,
                            c->pan_from.x, c->pan_from.y, c->zoom_from, c->zoom);
        hash = HASH_WORDS(hash, c->follows, c->companion, c->placed, c->cutting, c->directed, c->scrolls_x,
                          c->scrolls_y, c->keep, c->scrolls_ended);
        hash = HASH_NUMBERS(hash, c->last_view.left, c->last_view.top, c->last_view.right);
        hash = framing_hash(&c->pan, &c->pan_limit, framing_hash(&c->zooming, &c->limit, hash));
    }
    return hash;
}
