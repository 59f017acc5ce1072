// What a camera shows. Until the end, places here are in pixels of the screen: the world's times the zoom.
#include "sim/camera.h"

#include "base/maths.h"
#include "sim/relief.h"
#include "sim/world.h"

#include <math.h>

static Point scaled(Point point, double factor) {
    return (Point){point.x * factor, point.y * factor};
}

static Point unscaled(Point point, double factor) {
    return (Point){point.x / factor, point.y / factor};
}

static Point between(Point from, Point to, double amount) {
    return point_along(from, point_minus(to, from), amount);
}

static Point clamped(Point point, Box range) {
    return (Point){CLAMP(point.x, range.left, range.right), CLAMP(point.y, range.top, range.bottom)};
}

static Point half_screen(const Scene *scene) {
    return (Point){scene->world->width / 2.0, scene->world->height / 2.0};
}

static double amount_of(const Scene *scene, const CameraTiming *timing, double lag, double tick_lag) {
    double now = (double)scene->schedule.clocks[timing->clock].tick - (timing->clock == CLOCK_WORLD ? lag : tick_lag);
    return transition_amount(&timing->time, now);
}

bool camera_in_transit(const Scene *scene, const Camera *camera, double lag) {
    return amount_of(scene, &camera->pan, lag, lag) != 1 || amount_of(scene, &camera->zooming, lag, lag) != 1;
}

const Camera *camera_used(const Scene *scene, int player) {
    const Camera *own = &scene->cameras[player];
    return own->directed || own->follows || own->zoom != 0 || own->limit.kind != LIMIT_MAP ? own : scene->cameras;
}

double camera_zoom_of(const Scene *scene, const Camera *camera, double lag, double tick_lag) {
    if (camera->zoom == 0) return 1;
    double zoom = camera->zoom, amount = amount_of(scene, &camera->zooming, lag, tick_lag);
    // Equal ratios in equal times look like a steady speed.
    if (amount != 1) zoom = camera->zoom_from * maths_pow(zoom / camera->zoom_from, amount);
    return floor(CLAMP(zoom, 1.0 / ZOOM_FARTHEST, ZOOM_NEAREST) * ZOOM_GRAIN + 0.5) / ZOOM_GRAIN;
}

bool camera_limit_box(const Scene *scene, const CameraLimit *limit, Box *box) {
    bool of_map = limit->kind == LIMIT_MAP && scene->map;
    *box = of_map ? relief_bounds(scene->map) : limit->box;
    return of_map || limit->kind == LIMIT_BOX;
}

Box camera_pixels_of(Box box, double zoom) {
    return (Box){ceil(box.left * zoom - 0.5), ceil(box.top * zoom - 0.5), ceil(box.right * zoom - 0.5),
                 ceil(box.bottom * zoom - 0.5)};
}

// Where the middle of the view may be.
static Box range_of(const Scene *scene, const CameraLimit *limit, double zoom) {
    Box box;
    if (!camera_limit_box(scene, limit, &box)) return box_around((Point){0, 0}, INFINITY, INFINITY);
    box = camera_pixels_of(box, zoom);
    Point half = half_screen(scene);
    return box_around(box_center(box), MAX(0, (box.right - box.left) / 2 - half.x),
                      MAX(0, (box.bottom - box.top) / 2 - half.y));
}

Point camera_within(const Scene *scene, const Camera *camera, Point at) {
    double zoom = camera_zoom_of(scene, camera, 0, 0);
    Point wanted = scaled(at, zoom), allowed = clamped(wanted, range_of(scene, &camera->limit, zoom));
    return (Point){allowed.x == wanted.x ? at.x : allowed.x / zoom, allowed.y == wanted.y ? at.y : allowed.y / zoom};
}

Point camera_aim(const Scene *scene, const Camera *camera, Point shown) {
    double zoom = camera_zoom_of(scene, camera, 0, 0);
    Point whole = {floor(camera->offset.x * zoom + 0.5), floor(camera->offset.y * zoom + 0.5)};
    return point_along(shown, unscaled(whole, zoom), 1);
}

// The view moves as if its companion were at the pixel where that is drawn. So neither the actor nor the ground
// flickers between two. The small term settles ties, which steady speeds hit exactly.
static double rounding_lead(double actor, double pace) {
    return (floor(actor + 0.5) - actor - 1e-4) * pace;
}

static Point middle_of(const Scene *scene, const Camera *camera, double zoom, double lag, double tick_lag, bool drawn) {
    const Actor *followed = camera->cutting ? actors_find(&scene->actors, camera->follows) : NULL;
    Point at = camera->placed ? between(camera->at, camera->drawn_from, lag) : half_screen(scene);
    if (followed) at = camera_aim(scene, camera, actor_shown_at(scene, followed, lag));
    at = scaled(at, zoom);
    const Actor *companion = drawn && !followed ? actors_find(&scene->actors, camera->companion) : NULL;
    if (companion) {
        Point shown = scaled(actor_shown_at(scene, companion, lag), zoom);
        at = (Point){at.x + rounding_lead(shown.x, camera->pace.x), at.y + rounding_lead(shown.y, camera->pace.y)};
    }
    Box range = range_of(scene, &camera->limit, zoom);
    at = clamped(at, range);
    double amount = amount_of(scene, &camera->pan, lag, tick_lag);
    if (amount == 1) return at;
    Box old_range = range_of(scene, &camera->pan_limit, zoom);
    Point from = clamped(scaled(camera->pan_from, zoom), old_range);
    return clamped(between(from, at, amount), box_union(range, old_range));
}

Lens camera_lens(const Scene *scene, int player, double lag, double tick_lag) {
    const Camera *camera = camera_used(scene, player);
    double zoom = camera_zoom_of(scene, camera, lag, tick_lag);
    Point middle = middle_of(scene, camera, zoom, lag, tick_lag, true), half = half_screen(scene);
    return (Lens){{floor(middle.x + 0.5) - ceil(half.x), floor(middle.y + 0.5) - ceil(half.y)}, zoom};
}

static Point center_of(const Scene *scene, const Camera *camera, double lag) {
    double zoom = camera_zoom_of(scene, camera, lag, 0);
    return unscaled(middle_of(scene, camera, zoom, lag, 0, false), zoom);
}

Point camera_center_of(const Scene *scene, const Camera *camera) {
    return center_of(scene, camera, 0);
}

Point camera_center(const Scene *scene, int player, double lag) {
    return center_of(scene, camera_used(scene, player), lag);
}

Box camera_view(const Scene *scene, int player, double lag) {
    Point half = unscaled(half_screen(scene), camera_zoom_of(scene, camera_used(scene, player), lag, 0));
    return box_around(camera_center(scene, player, lag), half.x, half.y);
}

double camera_zoom(const Scene *scene, int player) {
    return camera_zoom_of(scene, camera_used(scene, player), 0, 0);
}

Point camera_to_world(const Scene *scene, int player, Point on_screen) {
    Lens lens = camera_lens(scene, player, 0, 0);
    return unscaled(point_along(on_screen, lens.corner, 1), lens.zoom);
}

Point camera_to_screen(const Scene *scene, int player, Point in_world) {
    Lens lens = camera_lens(scene, player, 0, 0);
    return point_minus(scaled(in_world, lens.zoom), lens.corner);
}
