#include "sim/edges.h"

#include "sim/motion.h"
#include "sim/relief.h"
#include "sim/world.h"

#include <math.h>

static Box drawn_box(const Scene *scene, const Actor *actor, double lag) {
    Point size = actor_size(actor);
    if (size.x == 0) size = (Point){2 * actor->reach, 2 * actor->reach};
    return box_around(actor_shown_at(scene, actor, lag), size.x / 2, size.y / 2);
}

// Players who share a screen share its scrolling, until a script gives them a camera of their own.
static int camera_of(const Scene *scene, const Actor *actor) {
    return actor->control && scene->cameras[actor->control - 1].directed ? actor->control - 1 : 0;
}

static Sighting sighting_of(const Actor *actor) {
    return actor->sighting & ~SIGHTING_HERO;
}

static bool scrolls(const Camera *camera) {
    return camera->scrolls_x || camera->scrolls_y;
}

// How far a span must go to lie from `low` to `high`.
static double way_in(double from, double to, double low, double high) {
    return MAX(0, low - from) + MIN(0, high - to);
}

const Actor *edges_keep_in_view(Scene *scene, int player, Point moved) {
    const Camera *camera = &scene->cameras[player];
    const Actor *kept = NULL;
    if (camera->keep == KEEP_NONE) return NULL;
    bool carries = camera->keep == KEEP_CARRY;
    Box view = camera_view(scene, player, 0);
    LIST_EACH (actor, scene->actors.slots) {
        if (!actor->handle || !actor->control || camera_of(scene, actor) != player) continue;
        // One that a wall has held back is not pulled in again.
        if (sighting_of(actor) == SIGHTING_FALLEN) continue;
        Point step = carries ? moved : (Point){0, 0};
        Box box = box_at(drawn_box(scene, actor, 0), step);
        if (carries || camera->scrolls_x) step.x += way_in(box.left, box.right, view.left, view.right);
        if (carries || camera->scrolls_y) step.y += way_in(box.top, box.bottom, view.top, view.bottom);
        if (step.x != 0 || step.y != 0) motion_walk(scene, actor, step);
        if (!kept || actor->control == player + 1) kept = actor;
    }
    return kept;
}

// The side of `area` that a box outside it is farthest beyond.
static const char *side_of(Box box, Box area) {
    static const char *const SIDES[] = {"left", "top", "right", "bottom"};
    const double gaps[] = {area.left - box.right, area.top - box.bottom, box.left - area.right, box.top - area.bottom};
    size_t side = 0;
    for (size_t i = 1; i < COUNT_OF(gaps); i++)
        if (gaps[i] > gaps[side]) side = i;
    return SIDES[side];
}

typedef struct Edges {
    Box views[MAX_PLAYERS], map;
    bool turned[MAX_PLAYERS]; // by a cut, a pan or a zoom
    int count;
} Edges;

// Whether it is in view, or as good as: a camera that follows it will catch up, as far as its limit lets it.
static bool in_sight(const Scene *scene, const Edges *edges, const Actor *actor, Box box) {
    for (int player = 0; player < edges->count; player++) {
        const Camera *camera = &scene->cameras[player];
        if (player && actor->control && camera_of(scene, actor) != player && scrolls(scene->cameras)) continue;
        if (box_overlaps(box, edges->views[player])) return true;
        if (camera->follows != actor->handle || scrolls(camera)) continue;
        Box limit;
        if (!camera_limit_box(scene, &camera->limit, &limit) || box_overlaps(box, limit)) return true;
    }
    return false;
}

// Nobody has fallen off just because a cutscene looks elsewhere. Nor has a hero, in or out of control, whom the camera
// leaves to follow another.
static bool only_looked_away(const Scene *scene, const Edges *edges, const Actor *actor) {
    int player = camera_of(scene, actor);
    const Camera *camera = camera_used(scene, player);
    if (scrolls(camera) || camera->follows == actor->handle) return false;
    bool hero = actor->sighting & SIGHTING_HERO;
    return edges->turned[player] || (hero && !box_overlaps(drawn_box(scene, actor, 1), edges->views[player]));
}

static void watch(Scene *scene, const Edges *edges, Actor *actor) {
    Box box = drawn_box(scene, actor, 0);
    Sighting was = sighting_of(actor), now = was;
    bool on_map = scene->map && box_overlaps(box, edges->map);
    const Box *left = NULL;
    if (in_sight(scene, edges, actor, box))
        now = SIGHTING_IN_VIEW;
    else if (was == SIGHTING_IN_VIEW && !only_looked_away(scene, edges, actor))
        left = &edges->views[camera_of(scene, actor)];
    else if (was == SIGHTING_ON_MAP && scene->map && !on_map)
        left = &edges->map;
    else if (was != SIGHTING_FALLEN)
        now = on_map ? SIGHTING_ON_MAP : SIGHTING_NEVER;
    unsigned hero = actor->control ? SIGHTING_HERO : actor->sighting & SIGHTING_HERO;
    actor->sighting = (uint8_t)(hero | (left ? SIGHTING_FALLEN : now));
    if (left) scene->world->script->notify(scene, actor->handle, "on_fall_off", 0, side_of(box, *left));
}

void edges_find_falls(Scene *scene) {
    Edges edges = {.count = scene->world->players};
    for (int player = 0; player < edges.count; player++) {
        Box began = camera_view(scene, player, 1), *last = &scene->cameras[player].last_view;
        double jump = fabs(began.left - last->left) + fabs(began.top - last->top) + fabs(began.right - last->right);
        edges.turned[player] = jump > 1 || camera_in_transit(scene, camera_used(scene, player), 1);
        edges.views[player] = *last = camera_view(scene, player, 0);
    }
    if (scene->map) edges.map = relief_bounds(scene->map);
    // Looking a handler up may reach a class's own __index, which could add actors.
    for (uint32_t slot = 0; slot < scene->actors.slots.count; slot++) {
        Actor *actor = &scene->actors.slots.items[slot];
        if ((actor->control || actor_listens(&scene->actors, actor) & LISTENS_FALL) && actor->handle)
            watch(scene, &edges, actor);
    }
}
