#include "sim/camera.h"

#include "base/hash.h"
#include "sim/relief.h"
#include "sim/world.h"

#include <math.h>

static double centre_within(double wanted, double view, double low, double high) {
    return high - low <= view ? (low + high) / 2 : CLAMP(wanted, low + view / 2, high - view / 2);
}

static Point on_the_map(const Scene *scene, Point at) {
    if (!scene->map) return at;
    Box bounds = relief_bounds(scene->map);
    const World *world = scene->world;
    return (Point){centre_within(at.x, world->width, bounds.left, bounds.right),
                   centre_within(at.y, world->height, bounds.top, bounds.bottom)};
}

void camera_follow(Scene *scene, int player, Handle actor, double smooth) {
    Camera *camera = &scene->cameras[player];
    camera->follows = actor;
    camera->smooth = smooth;
    camera->directed = true;
}

void camera_move_to(Scene *scene, int player, Point at) {
    Camera *camera = &scene->cameras[player];
    at = on_the_map(scene, at);
    *camera = (Camera){at, camera->placed ? camera->drawn_from : at, .placed = true, .directed = true};
}

void camera_offer(Scene *scene, int player, Handle actor) {
    if (scene->map && !scene->cameras[player].directed) scene->cameras[player].follows = actor;
}

void cameras_step(Scene *scene) {
    for (Camera *camera = scene->cameras; camera < scene->cameras + MAX_PLAYERS; camera++) {
        const Actor *actor = actors_find(&scene->actors, camera->follows);
        if (!actor) continue;
        Point goal = on_the_map(scene, actor_shown_at(scene, actor, 0));
        if (camera->placed && camera->smooth > 0) {
            camera->at = point_along(camera->at, point_minus(goal, camera->at), 1 / (1 + camera->smooth));
        } else {
            camera->at = goal;
            camera->drawn_from = on_the_map(scene, actor_shown_at(scene, actor, 1));
        }
        camera->placed = true;
    }
}

Point camera_center(const Scene *scene, int player, double lag) {
    const Camera *camera = &scene->cameras[player];
    Point half = {scene->world->width / 2.0, scene->world->height / 2.0};
    Point at = camera->placed ? point_along(camera->at, point_minus(camera->drawn_from, camera->at), lag) : half;
    return on_the_map(scene, at);
}

Box camera_view(const Scene *scene, int player, double lag) {
    return box_around(camera_center(scene, player, lag), scene->world->width / 2.0, scene->world->height / 2.0);
}

void cameras_begin_step(Scene *scene) {
    for (int player = 0; player < MAX_PLAYERS; player++) scene->cameras[player].drawn_from = scene->cameras[player].at;
}

uint64_t cameras_hash(const Scene *scene, uint64_t hash) {
    for (const Camera *camera = scene->cameras; camera < scene->cameras + MAX_PLAYERS; camera++) {
        hash = HASH_NUMBERS(hash, camera->at.x, camera->at.y, camera->smooth);
        hash = HASH_WORDS(hash, camera->follows, camera->placed, camera->directed);
    }
    return hash;
}

Point camera_to_world(const Scene *scene, int player, Point on_screen) {
    Point center = camera_center(scene, player, 0);
    return (Point){on_screen.x + floor(center.x + 0.5) - ceil(scene->world->width / 2.0),
                   on_screen.y + floor(center.y + 0.5) - ceil(scene->world->height / 2.0)};
}
