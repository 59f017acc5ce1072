#include "draw/screen.h"

static void paint_wash(Frame *frame, const Entry *entry) {
    static const Blend BLENDS[WASH_COUNT] = {[WASH_TINT] = BLEND_MULTIPLY, [WASH_GLOW] = BLEND_ADD};
    DrawList *list = frame->list;
    Color color = screen_color(frame->scene->world, entry->index, frame->tick_lag);
    if (color >> 24) paint_rect((Brush){list, color, BLENDS[entry->index]}, (Box){0, 0, list->width, list->height}, 0);
}

void screen_gather(Frame *frame) {
    const World *world = frame->scene->world;
    for (WashKind kind = 0; kind < WASH_COUNT; kind++) {
        // What is under a scene's HUD is under its overlays too, and what covers the HUD covers them.
        double layer = world->screen.washes[kind].layer;
        if (frame->scene == (layer <= LAYER_PICTURE ? screen_base_scene(world) : world_scene(world)))
            frame_add(frame, (Entry){layer, RANK_EFFECT, 0, kind, true, .paint = paint_wash, .index = kind});
    }
}
