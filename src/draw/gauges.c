#include "draw/actors.h"
#include "draw/vision.h"
#include "sim/relief.h"

enum { SIGN_WIDTH = 8, SIGN_HEIGHT = 11, LAYER_GAUGES = LAYER_BULLETS + 1, QUIETEST_RIPPLE = 16 };
static const Color SIGN_RIM = 0xff1a1420U, SIGN_EMPTY = 0xff8a8698U;

// clang-format off
static const char *const SIGNS[2][SIGN_HEIGHT] = {
    {" oooooo ", "oo####oo", "o##oo##o", "ooooo##o", "  oo##oo", "  o##oo ", "  o##o  ", "  oooo  ", "  o##o  ",
     "  o##o  ", "  oooo  "},
    {" oooooo ", " o####o ", " o####o ", " o####o ", " oo##oo ", "  o##o  ", "  o##o  ", "  oooo  ", "  o##o  ",
     "  o##o  ", "  oooo  "}};
// clang-format on

// The question mark is the gauge: it fills from the bottom, and turns from amber to red.
static void paint_sign(Frame *frame, const Entry *entry) {
    const Watcher *watcher = entry->data;
    const Actor *actor = actors_find(&frame->scene->actors, watcher->actor);
    double rows = (SIGN_HEIGHT - 2) * (watcher->acuity.wary && !watcher->glimpsed ? 1 : watcher->suspicion);
    Color full = color_mix(COLOR_WARY, COLOR_SURE, watcher->sure ? 1 : watcher->suspicion * watcher->suspicion / 2);
    uint32_t *pixels = frame_alloc(frame, sizeof(uint32_t[SIGN_WIDTH * SIGN_HEIGHT]));
    CELLS_EACH (at, ((CellRect){0, 0, SIGN_WIDTH, SIGN_HEIGHT})) {
        char part = SIGNS[watcher->sure][at.y][at.x];
        Color fill = SIGN_HEIGHT - 2 - at.y < rows ? full : SIGN_EMPTY;
        pixels[at.y * SIGN_WIDTH + at.x] = part == '#' ? fill : part == 'o' ? SIGN_RIM : 0;
    }
    Point at = actor_in_view(frame, actor);
    at.y -= actor_size(actor).y / 2 + SIGN_HEIGHT / 2.0 + 1;
    paint_sprite((Brush){frame->list, COLOR_WHITE, BLEND_ALPHA}, frame_region(frame, pixels, SIGN_WIDTH, SIGN_HEIGHT),
                 at, (Vec2){1, 0}, (Vec2){1, 1});
}

static void paint_ripple(Frame *frame, const Entry *entry) {
    const Noise *noise = entry->data;
    double left = 1 - MAX(0, noise->age - frame->lag) / NOISE_TICKS;
    Point at = point_minus(noise->at, frame->origin);
    if (frame->map) at.y -= relief_level(frame->map, noise->at) * frame->map->level_height;
    paint_circle((Brush){frame->list, color_fade(COLOR_WHITE, (float)(left / 2)), BLEND_ALPHA}, at,
                 noise->loudness * (1 - left * left * left), 1);
}

void gauges_gather(Frame *frame) {
    const Scene *scene = frame->scene;
    LIST_EACH (watcher, scene->senses.watchers) {
        if (!watcher->acuity.gauge || (watcher->suspicion == 0 && !watcher->acuity.wary)) continue;
        const Actor *actor = vision_shown_actor(frame, watcher);
        if (!actor) continue;
        double reach = actor_size(actor).y + SIGN_HEIGHT;
        if (frame_shows(frame, box_around(actor_in_view(frame, actor), reach, reach)))
            frame_add(frame, (Entry){LAYER_GAUGES, RANK_EFFECT, actor->at.y, .paint = paint_sign, .data = watcher});
    }
    LIST_EACH (noise, scene->senses.noises)
        if (noise->age && noise->loudness >= QUIETEST_RIPPLE && noise->shown)
            frame_add(frame, (Entry){LAYER_GAUGES, RANK_MAP, .paint = paint_ripple, .data = noise});
}
