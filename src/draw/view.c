#include "draw/view.h"

#include "draw/actors.h"
#include "draw/bullets.h"
#include "draw/fog.h"
#include "draw/lens.h"
#include "draw/lighting.h"
#include "draw/marks.h"
#include "draw/posters.h"
#include "draw/screen.h"
#include "draw/terrain.h"
#include "draw/tiles.h"
#include "draw/vision.h"
#include "draw/weather.h"

#include <math.h>

// What decides an entry's turn before its own fields do.
typedef struct Turn {
    double band, row, raise;
    const Entry *entry;
} Turn;

// Items that were painted in the world's pixels.
typedef struct Stretch {
    uint32_t first, end;
} Stretch;

struct View {
    DrawList list;
    Frame frame;
    LIST(Turn) turns;
    LIST(Stretch) stretches;
    double hidden_from; // layers
};

View *view_create(void) {
    View *view = memory_alloc(sizeof *view);
    view->frame = (Frame){&view->list, derived_create(), .lighting = lighting_create()};
    return view;
}

void view_destroy(View *view) {
    if (!view) return;
    frame_drop_scratch(&view->frame);
    derived_destroy(view->frame.derived);
    lighting_destroy(view->frame.lighting);
    paint_free(&view->list);
    LIST_FREE(NULL, view->frame.entries);
    LIST_FREE(NULL, view->frame.scratch);
    LIST_FREE(NULL, view->turns);
    LIST_FREE(NULL, view->stretches);
    free(view);
}

void view_drop_caches(View *view) {
    derived_next_frame(view->frame.derived, true);
}

static int compare_turns(const void *first, const void *second) {
    const Turn *p = first, *q = second;
    if (p->band != q->band) return COMPARE(p->band, q->band);
    if (p->row != q->row) return COMPARE(p->row, q->row);
    if (p->raise != q->raise) return COMPARE(p->raise, q->raise);
    const Entry *a = p->entry, *b = q->entry;
    if (a->layer != b->layer) return COMPARE(a->layer, b->layer);
    if (a->rank != b->rank) return COMPARE(a->rank, b->rank);
    if (a->depth != b->depth) return COMPARE(a->depth, b->depth);
    return a->order != b->order ? COMPARE(a->order, b->order) : COMPARE(a, b);
}

static void sort_entries(View *view) {
    const Map *map = view->frame.map;
    bool relief = map_has_relief(map), suspended = view->frame.scene != world_scene(view->frame.scene->world);
    view->turns.count = 0;
    LIST_EACH (entry, view->frame.entries) {
        if (entry->layer >= view->hidden_from || (suspended && entry->layer >= LAYER_CURSOR)) continue;
        Turn turn = {entry->layer, INFINITY, 0, entry};
        if (relief && entry->stands && entry->layer < LAYER_MAP_ABOVE)
            turn = (Turn){LAYER_ACTORS, terrain_row(map, entry->foot), entry->raise, entry};
        LIST_ADD(NULL, view->turns) = turn;
    }
    LIST_SORT(view->turns, compare_turns);
}

static void paint_entries(View *view) {
    Frame *frame = &view->frame;
    DrawList *list = &view->list;
    int width = list->width, height = list->height;
    view->stretches.count = 0;
    LIST_EACH (turn, view->turns) {
        const Entry *entry = turn->entry;
        uint32_t first = list->items.count;
        list->width = entry->on_screen ? width : frame->width;
        list->height = entry->on_screen ? height : frame->height;
        entry->paint(frame, entry);
        if (entry->on_screen) continue;
        if (!view->stretches.count || view->stretches.items[view->stretches.count - 1].end != first)
            LIST_ADD(NULL, view->stretches) = (Stretch){first, first};
        view->stretches.items[view->stretches.count - 1].end = list->items.count;
    }
    list->width = width;
    list->height = height;
    LIST_EACH (stretch, view->stretches) lens_apply(frame, stretch->first, stretch->end);
}

static void paint_scene(View *view, const Scene *scene, double lag) {
    static void (*const GATHERERS[])(Frame *) = {lighting_gather, tiles_gather,   terrain_gather, actors_gather,
                                                 bullets_gather,  weather_gather, fog_gather,     posters_gather,
                                                 marks_gather,    screen_gather,  vision_gather,  gauges_gather};
    Frame *frame = &view->frame;
    frame->scene = scene;
    frame->map = scene->map;
    frame->tick_lag = lag;
    frame->lag = scene_lag(scene, lag);
    frame->tick = (uint32_t)MAX(0, scene->schedule.clocks[CLOCK_WORLD].tick);
    frame->entries.count = 0;
    lens_aim(frame);
    for (size_t i = 0; i < COUNT_OF(GATHERERS); i++) GATHERERS[i](frame);
    sort_entries(view);
    paint_entries(view);
}

static const DrawList *build(View *view, const World *world, int first, int last, int player, double lag) {
    frame_drop_scratch(&view->frame);
    derived_next_frame(view->frame.derived, false);
    view->frame.player = player;
    paint_begin(&view->list, world->width, world->height, world->scenes[first]->background);
    for (int depth = first; depth <= last; depth++) paint_scene(view, world->scenes[depth], depth == last ? lag : 0);
    return &view->list;
}

const DrawList *view_build(View *view, const World *world, int player, double lag) {
    int first = world->depth - 1;
    while (first > 0 && world->scenes[first]->overlay) first--;
    view->hidden_from = INFINITY;
    return build(view, world, first, world->depth - 1, player, lag);
}

const DrawList *view_build_thumbnail(View *view, const World *world) {
    view->hidden_from = LAYER_WINDOWS;
    return build(view, world, 0, 0, 0, 0);
}
