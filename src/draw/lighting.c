#include "draw/lighting.h"

#include "base/hash.h"
#include "base/memory.h"
#include "draw/lamp.h"
#include "draw/shine.h"
#include "draw/weather.h"

typedef struct Lit {
    Lamp lamp;
    Ambience added;
    double glow;
} Lit;

struct Lighting {
    Ambience ambience; // of the scene that is being drawn, under its weather
    SlotList found;
    LIST(Lit) lit;
    Lamps lamps;
    Shines shines;
};

Lighting *lighting_create(void) {
    return memory_alloc(sizeof(Lighting));
}

void lighting_destroy(Lighting *lighting) {
    if (!lighting) return;
    LIST_FREE(NULL, lighting->found);
    LIST_FREE(NULL, lighting->lit);
    lamps_free(&lighting->lamps);
    shines_free(&lighting->shines);
    free(lighting);
}

double lighting_darkness(const Frame *frame) {
    return frame->lighting->ambience.darkness;
}

void lighting_note_shine(Frame *frame, Region shine) {
    LIST_ADD(NULL, frame->lighting->shines.noted) = (Shine){frame->list->items.count - 1, shine};
}

// From 0 to 1, passing smoothly through a new chance value at each whole `time`.
static double waver(uint64_t seed, double time) {
    double whole = floor(time), part = time - whole;
    Random from = {hash_add(seed, (uint64_t)(int64_t)whole)}, to = {hash_add(seed, (uint64_t)(int64_t)whole + 1)};
    double start = random_unit(&from);
    return start + (random_unit(&to) - start) * part * part * (3 - 2 * part);
}

static Ambience scaled(Ambience ambience, double factor) {
    return ambience_mix((Ambience){0}, ambience, factor);
}

static int compare_slots(const void *a, const void *b) {
    return COMPARE(*(const uint32_t *)a, *(const uint32_t *)b);
}

static void find_lit(Frame *frame, Lighting *lighting) {
    // An actor may be drawn this far from where it is, between ticks.
    const double slack = 64;
    const Scene *scene = frame->scene;
    const Map *map = frame->map;
    Box view = box_grown(box_at((Box){0, 0, frame->width, frame->height}, frame->origin), slack);
    view.top += map ? (map->lowest - 1) * map->level_height : 0;
    view.bottom += map ? (map->highest + 1) * map->level_height : 0;
    grid_find(&scene->lights.grid, NULL, view, &lighting->found);
    LIST_SORT(lighting->found, compare_slots);
    lighting->lit.count = 0;
    lamps_next_frame(&lighting->lamps);
    LIST_EACH (slot, lighting->found) {
        const Light *light = &scene->lights.slots.items[*slot];
        Ambience added = light_addition(scene, light, lighting->ambience);
        if (ambience_color(added) == COLOR_BLACK) continue;
        Beam beam = beam_of(scene, light, frame->lag);
        Lamp lamp = lamp_of(frame, &lighting->lamps, &beam);
        double time = frame->tick - frame->lag;
        double dip = light->flicker * (0.6 * waver(*slot, time / 13) + 0.4 * waver(~*slot, time / 4));
        if (lamp.region.image) LIST_ADD(NULL, lighting->lit) = (Lit){lamp, scaled(added, 1 - dip), light->glow};
    }
}

// A tint cannot be brighter than white, so a stronger light is drawn several times.
static void paint_lamp(DrawList *list, Lamp lamp, Ambience added) {
    int times = (int)ceil(MAX(MAX(added.parts[0], added.parts[1]), added.parts[2]));
    for (int i = 0; i < times; i++)
        paint_sprite((Brush){list, ambience_color(scaled(added, 1.0 / times)), BLEND_ADD}, lamp.region, lamp.center,
                     (Vec2){1, 0}, (Vec2){1, 1});
}

static void paint_darkness(Frame *frame, const Entry *entry) {
    (void)entry;
    Lighting *lighting = frame->lighting;
    DrawList *list = frame->list;
    Color ambient = ambience_color(lighting->ambience);
    Box view = {0, 0, frame->width, frame->height};
    bool shining = lighting->shines.noted.count > 0;
    find_lit(frame, lighting);
    if (!shining && !lighting->lit.count) {
        paint_rect((Brush){list, ambient, BLEND_MULTIPLY}, view, 0);
        return;
    }
    uint32_t end = list->items.count;
    LIST_ADD(NULL, list->items) = (DrawItem){.kind = DRAW_LAYER_BEGIN};
    if (shining) {
        paint_rect((Brush){list, COLOR_BLACK, BLEND_ALPHA}, view, 0);
        shines_paint(&lighting->shines, list, end);
    }
    paint_rect((Brush){list, ambient, shining ? BLEND_ADD : BLEND_ALPHA}, view, 0);
    LIST_EACH (lit, lighting->lit) paint_lamp(list, lit->lamp, lit->added);
    LIST_ADD(NULL, list->items) = (DrawItem){DRAW_LAYER_END, BLEND_MULTIPLY, .layer_tint = COLOR_WHITE};
    LIST_EACH (lit, lighting->lit) paint_lamp(list, lit->lamp, scaled(lit->added, lit->glow));
}

void lighting_gather(Frame *frame) {
    Lighting *lighting = frame->lighting;
    lighting->shines.noted.count = 0;
    // The scene under an overlay has had its darkness already.
    lighting->ambience = lights_backdrop(frame->scene) != frame->scene
                             ? ambience_of(COLOR_WHITE)
                             : weather_ambience(frame, lights_ambience(frame->scene));
    if (ambience_color(lighting->ambience) != COLOR_WHITE)
        frame_add(frame, (Entry){LAYER_LIGHT, RANK_MAP, -INFINITY, .paint = paint_darkness});
}
