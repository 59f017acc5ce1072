#include "sim/camera.h"

#include "sim/map.h"
#include "sim/world.h"

static double centre_within(double wanted, double view, double whole) {
    return whole <= view ? whole / 2 : CLAMP(wanted, view / 2, whole - view / 2);
}

static Point on_the_map(const Scene *scene, Point at) {
    if (!scene->map) return at;
    Box bounds = map_bounds(scene->map);
    const World *world = scene->world;
    return (Point){centre_within(at.x, world->width, bounds.right), centre_within(at.y, world->height, bounds.bottom)};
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
        Point goal = on_the_map(scene, actor->at);
        if (camera->placed && camera->smooth > 0) {
            camera->at = point_along(camera->at, point_minus(goal, camera->at), 1 / (1 + camera->smooth));
        } else {
            camera->at = goal;
            camera->drawn_from = on_the_map(scene, actor->drawn_from);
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
