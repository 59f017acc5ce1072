#include "sim/pick.h"

#include "sim/scene.h"

#include <math.h>

static Point size_of(const Actor *actor) {
    if (actor->look.sprite || actor_shows_object(actor) || !actor->object) return actor_size(actor);
    return (Point){actor->object->width, actor->object->height};
}

// `part` runs from 0 to 1 across its frame.
static bool has_pixel(const Actor *actor, Point part) {
    const Look *look = &actor->look;
    if (!look->sprite) return actor_shows_object(actor);
    Region frame = look->sprite->frames[look_frame(look, actor_shown_age(actor))];
    int x = MIN((int)(part.x * frame.width), frame.width - 1), y = MIN((int)(part.y * frame.height), frame.height - 1);
    if (look->flip_x != (look->scale < 0)) x = frame.width - 1 - x;
    if (look->flip_y != (look->scale < 0)) y = frame.height - 1 - y;
    return frame.image->pixels[(size_t)(frame.y + y) * (size_t)frame.image->width + (size_t)(frame.x + x)] >> 24;
}

static int compare_picks(const void *first, const void *second) {
    const Pick *p = first, *q = second;
    const Actor *a = p->actor, *b = q->actor;
    double a_foot = a->at.y + size_of(a).y / 2, b_foot = b->at.y + size_of(b).y / 2;
    if (p->on_pixel != q->on_pixel) return COMPARE(q->on_pixel, p->on_pixel);
    if (a->look.layer != b->look.layer) return COMPARE(b->look.layer, a->look.layer);
    return a_foot != b_foot ? COMPARE(b_foot, a_foot) : COMPARE(b->handle, a->handle);
}

void pick_actors(const Scene *scene, int player, Point on_screen, PickList *picks) {
    Point point = camera_to_world(scene, player, on_screen);
    LIST_EACH (actor, scene->actors.slots) {
        if (!actor->handle || !actor->visible) continue;
        Point size = size_of(actor);
        if (fabs(point.x - actor->at.x) >= size.x + size.y || size.x * size.y == 0) continue;
        Figure spot = {.center = point_minus(point, actor_shown_at(scene, actor, 0))};
        figure_turn(&spot, -actor->look.rotation);
        Point part = {spot.center.x / size.x + 0.5, spot.center.y / size.y + 0.5};
        if (part.x >= 0 && part.x < 1 && part.y >= 0 && part.y < 1)
            LIST_ADD(scene->arena, *picks) = (Pick){actor, has_pixel(actor, part)};
    }
    LIST_SORT(*picks, compare_picks);
}

Box pick_screen_box(const Scene *scene, int player, const Actor *actor) {
    Point size = size_of(actor);
    double half = camera_zoom(scene, player) / 2;
    return box_around(camera_to_screen(scene, player, actor_shown_at(scene, actor, 0)), size.x * half, size.y * half);
}
