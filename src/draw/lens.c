#include "draw/lens.h"

#include "sim/relief.h"

// The compositor moves the edges of an upright sprite to whole pixels and stretches it to fit, each sprite on its own.
// One that is turned by this much is sampled where it lies.
static const float HAIR = 1e-12F;

static Point half_screen(const Frame *frame) {
    return (Point){ceil(frame->scene->world->width / 2.0), ceil(frame->scene->world->height / 2.0)};
}

// `before` and `after` are the pixels of map on each side of the view. It bounces off the map's edge, if there is room.
static double shake_along(double reach, double swing, double before, double after) {
    double shift = floor(reach * swing + 0.5);
    if (before < 0 || after < 0 || before + after < reach / 2) return shift;
    if (shift < -before || shift > after) shift = after > before ? fabs(shift) : -fabs(shift);
    return CLAMP(shift, -before, after);
}

static Point shaken(const Frame *frame, Lens lens) {
    const World *world = frame->scene->world;
    Point reach = screen_shake_reach(world, frame->tick_lag), swing = screen_shake_swing(world, frame->tick_lag);
    Box room = {-1, -1, -1, -1};
    if (frame->map) {
        Box map = camera_pixels_of(relief_bounds(frame->map), lens.zoom);
        room = (Box){lens.corner.x - map.left, lens.corner.y - map.top, map.right - lens.corner.x - world->width,
                     map.bottom - lens.corner.y - world->height};
    }
    return (Point){lens.corner.x + shake_along(reach.x, swing.x, room.left, room.right),
                   lens.corner.y + shake_along(reach.y, swing.y, room.top, room.bottom)};
}

void lens_aim(Frame *frame) {
    const World *world = frame->scene->world;
    Lens lens = camera_lens(frame->scene, frame->player, frame->lag, frame->tick_lag);
    Point corner = shaken(frame, lens), middle = point_along(corner, half_screen(frame), 1);
    // Shapes are cut off at the view's edge, and may then be nudged by part of a pixel.
    double zoom = lens.zoom, spare = zoom == 1 ? 0 : 1;
    frame->zoom = zoom;
    frame->center = (Point){middle.x / zoom, middle.y / zoom};
    frame->origin = (Point){floor(corner.x / zoom) - spare, floor(corner.y / zoom) - spare};
    frame->width = (int)(ceil((corner.x + world->width) / zoom) + spare - frame->origin.x);
    frame->height = (int)(ceil((corner.y + world->height) / zoom) + spare - frame->origin.y);
}

Point lens_to_screen(const Frame *frame, Point in_world) {
    Point middle = {floor(frame->center.x * frame->zoom + 0.5), floor(frame->center.y * frame->zoom + 0.5)};
    return point_along(point_minus(half_screen(frame), middle), in_world, frame->zoom);
}

// From the view's pixels to the screen's.
typedef struct Zoom {
    double factor;
    Point shift;
    double bias;
} Zoom;

// Places are put back on the zoom's grain, which undoes the rounding of floats. The bias then keeps the edges of texels
// off the centres of pixels, where rounding would decide which is shown.
static float zoomed(const Zoom *zoom, float place, double shift) {
    enum { GRAIN = 2 * ZOOM_GRAIN };
    return (float)(floor((place * zoom->factor + shift) * GRAIN + 0.5) / GRAIN - zoom->bias);
}

static Vec2 zoomed_point(const Zoom *zoom, Vec2 point) {
    return (Vec2){zoomed(zoom, point.x, zoom->shift.x), zoomed(zoom, point.y, zoom->shift.y)};
}

static void zoom_sprite(const Zoom *zoom, DrawSprite *sprite) {
    sprite->position = zoomed_point(zoom, sprite->position);
    sprite->scale = (Vec2){sprite->scale.x * (float)zoom->factor, sprite->scale.y * (float)zoom->factor};
    if (sprite->axis.x == 0) sprite->axis.x = HAIR;
    if (sprite->axis.y == 0) sprite->axis.y = HAIR;
}

static const float *zoomed_lanes(Frame *frame, const DrawColumn *column, const float *places, const float *ways) {
    enum { READ_AT_ONCE = 64 };
    size_t lanes = ((size_t)column->count + READ_AT_ONCE - 1) / READ_AT_ONCE * READ_AT_ONCE;
    float *restrict out = frame_alloc(frame, lanes * sizeof *out), factor = (float)frame->zoom, lag = column->lag;
    for (size_t i = 0; i < lanes; i++) out[i] = (places[i] - ways[i] * column->speed[i] * lag) * factor;
    return out;
}

static void zoom_column(Frame *frame, const Zoom *zoom, DrawColumn *column) {
    column->x = zoomed_lanes(frame, column, column->x, column->dx);
    column->y = zoomed_lanes(frame, column, column->y, column->dy);
    column->lag = 0;
    column->offset = (Vec2){(float)(column->offset.x * zoom->factor + zoom->shift.x),
                            (float)(column->offset.y * zoom->factor + zoom->shift.y)};
    column->scale *= (float)zoom->factor;
}

void lens_apply(Frame *frame, uint32_t first, uint32_t end) {
    if (frame->zoom == 1) return;
    DrawList *list = frame->list;
    // Edges of texels lie on multiples of the zoom's lowest bit.
    unsigned grains = (unsigned)(frame->zoom * ZOOM_GRAIN), spacing = MIN(grains & -grains, ZOOM_GRAIN / 4);
    Zoom zoom = {frame->zoom, lens_to_screen(frame, frame->origin), spacing / (2.0 * ZOOM_GRAIN)};
    for (uint32_t i = first; i < end; i++) {
        DrawItem *item = &list->items.items[i];
        if (item->kind == DRAW_SPRITE) zoom_sprite(&zoom, &item->sprite);
        if (item->kind == DRAW_COLUMN) zoom_column(frame, &zoom, &list->columns.items[item->column]);
        for (uint32_t j = 0; item->kind == DRAW_STRIP && j < item->strip.count; j++)
            list->points.items[item->strip.first + j] = zoomed_point(&zoom, list->points.items[item->strip.first + j]);
    }
}

static void nudge(Vec2 *point, Point by) {
    *point = (Vec2){(float)(point->x + by.x), (float)(point->y + by.y)};
}

void lens_nudge(Frame *frame, uint32_t first, Point by) {
    DrawList *list = frame->list;
    for (uint32_t i = first; i < list->items.count; i++) {
        DrawItem *item = &list->items.items[i];
        if (item->kind == DRAW_SPRITE) nudge(&item->sprite.position, by);
        for (uint32_t j = 0; item->kind == DRAW_STRIP && j < item->strip.count; j++)
            nudge(&list->points.items[item->strip.first + j], by);
    }
}
