#include "draw/actors.h"

#include "draw/fog.h"
#include "draw/lens.h"
#include "draw/lighting.h"
#include "draw/objects.h"
#include "draw/tiles.h"
#include "sim/beam.h"

#include <math.h>

// NULL unless it came from the map that the scene has now.
static const Layer *layer_of(const Frame *frame, const Actor *actor) {
    return actor->object && frame->map && frame->map->source ? &frame->map->layers.items[actor->object->layer] : NULL;
}

Point actor_in_view(const Frame *frame, const Actor *actor) {
    Point at = actor_shown_at(frame->scene, actor, frame->lag);
    const Layer *layer = layer_of(frame, actor);
    Point origin = layer ? tiles_layer_origin(frame, layer) : frame->origin;
    // Rounded as the camera is, so that an actor whom it follows stands still on the screen.
    bool followed = frame->zoom != 1 && actor->handle == frame->scene->cameras[frame->player].follows;
    if (followed || !actor_shows_object(actor)) return point_minus(lens_snap(frame, at), origin);
    // A tile stays on the pixels of the tiles round it.
    Point center = actor->object->center, part = {center.x - floor(center.x), center.y - floor(center.y)};
    return (Point){floor(at.x - part.x + 0.5) + part.x - origin.x, floor(at.y - part.y + 0.5) + part.y - origin.y};
}

void actor_lend_footing(const Frame *frame, const Actor *actor, Entry *entry) {
    double y = actor->at.y + (actor->drawn_from.y - actor->at.y) * frame->lag;
    entry->stands = true;
    entry->foot = floor(y + 0.5) + actor_size(actor).y / 2;
    entry->raise = actor_raise(frame->scene, actor);
}

static void paint_actor(Frame *frame, const Entry *entry) {
    const Actor *actor = entry->data;
    const Layer *layer = layer_of(frame, actor);
    Look look = actor->look;
    if (layer) look.alpha *= layer->alpha;
    if (look.sprite) {
        uint32_t before = frame->list->items.count;
        Point at = actor_in_view(frame, actor);
        frame_paint_look(frame, &look, actor_shown_age(actor), at);
        if (frame->list->items.count > before && frame->scene->lights.slots.count)
            lighting_note_upright(frame, point_along(at, point_minus(beam_footing(actor), actor->at), 1),
                                  entry->raise - actor->z);
        return;
    }
    Point scale = {look.flip_x ? -look.scale : look.scale, look.flip_y ? -look.scale : look.scale};
    objects_paint(frame, frame_brush(frame, &look), actor->object, actor->tile, actor_in_view(frame, actor),
                  maths_direction(look.rotation), scale);
}

// What Tiled shows keeps the order that it has there.
static double depth_of(const Frame *frame, const Actor *actor, double height) {
    const Layer *layer = actor_shows_object(actor) ? layer_of(frame, actor) : NULL;
    if (layer && layer->source->in_file_order) return -INFINITY;
    if (layer) return actor->at.y - actor->object->center.y + actor->object->depth;
    return actor->at.y + height / 2;
}

void actors_gather(Frame *frame) {
    LIST_EACH (actor, frame->scene->actors.slots) {
        if (!actor->handle || !actor->visible || actor_is_absent(actor)) continue;
        if (!actor->look.sprite && !actor_shows_object(actor)) continue;
        if (actor->look.sprite && fog_is_on(frame->map) &&
            fog_hides(frame->map, frame->player, beam_footing(actor), SIGHT_SEEN))
            continue;
        Point size = actor_size(actor);
        double reach = (size.x + size.y) / 2;
        if (actor->look.sprite && !frame_shows(frame, box_around(actor_in_view(frame, actor), reach, reach))) continue;
        if (!actor->look.sprite && !frame_shows(frame, objects_bounds(actor->object, actor->tile,
                                                                      actor_in_view(frame, actor), actor->look.scale)))
            continue;
        Entry entry = {actor->look.layer, RANK_ACTOR,           depth_of(frame, actor, size.y),
                       actor->handle,     .paint = paint_actor, .data = actor};
        actor_lend_footing(frame, actor, &entry);
        frame_add(frame, entry);
    }
}
