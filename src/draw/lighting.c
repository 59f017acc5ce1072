#include "draw/lighting.h"

#include "base/hash.h"
#include "base/memory.h"
#include "draw/fog.h"
#include "draw/shine.h"
#include "draw/uprights.h"
#include "draw/weather.h"

// Past this much work in a frame, the rest of a huge crowd is lit as the ground is.
enum { UPRIGHTS_BUDGET = 1 << 22 };

// However many ordinary glows overlap, they add no more than this.
static const double GLOW_CEILING = 0.25;

struct Lighting {
    Ambience ambience; // of the scene that is being drawn, under its weather
    SlotList found;
    Lits lit;
    Lamps lamps;
    Shines shines;
    LIST(Upright) uprights; // in the list's order
};

Lighting *lighting_create(void) {
    return memory_alloc(sizeof(Lighting));
}

void lighting_destroy(Lighting *lighting) {
    if (!lighting) return;
    LIST_FREE(NULL, lighting->found);
    LIST_FREE(NULL, lighting->lit);
    LIST_FREE(NULL, lighting->uprights);
    lamps_free(&lighting->lamps);
    shines_free(&lighting->shines);
    free(lighting);
}

double lighting_darkness(const Frame *frame) {
    return frame->lighting->ambience.darkness;
}

bool lighting_darkens(const Frame *frame) {
    return ambience_color(frame->lighting->ambience) != COLOR_WHITE;
}

void lighting_note_shine(Frame *frame, Region shine) {
    LIST_ADD(NULL, frame->lighting->shines.noted) = (Shine){frame->list->items.count - 1, .region = shine};
}

void lighting_note_column_shine(Frame *frame, const DrawColumn *shine) {
    LIST_ADD(NULL, frame->lighting->shines.noted) = (Shine){frame->list->items.count - 1, .column = shine};
}

void lighting_note_upright(Frame *frame, Point feet, double raise) {
    LIST_ADD(NULL, frame->lighting->uprights) = (Upright){frame->list->items.count - 1, feet, raise};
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

static void find_lit(Frame *frame, Lighting *lighting) {
    // An actor may be drawn this far from where it is, between ticks.
    const double slack = 64;
    const Scene *scene = frame->scene;
    const Map *map = frame->map;
    Box view = box_grown(box_at((Box){0, 0, frame->width, frame->height}, frame->origin), slack);
    view.top += map ? (map->lowest - 1) * map->level_height : 0;
    view.bottom += map ? (map->highest + 1) * map->level_height : 0;
    lights_near(&scene->lights, NULL, view, &lighting->found);
    lighting->lit.count = 0;
    lamps_next_frame(&lighting->lamps);
    LIST_EACH (slot, lighting->found) {
        const Light *light = &scene->lights.slots.items[*slot];
        Ambience added = light_addition(scene, light, lighting->ambience);
        if (ambience_color(added) == COLOR_BLACK) continue;
        Beam beam = beam_of(scene, light, frame->lag);
        if (fog_hides(map, frame->player, beam.eye, FOG_SHOWN)) continue;
        Lamp lamp = lamp_of(frame, &lighting->lamps, &beam);
        double time = frame->tick - frame->lag;
        double dip = light->flicker * (0.6 * waver(*slot, time / 13) + 0.4 * waver(~*slot, time / 4));
        if (lamp.region.image) LIST_ADD(NULL, lighting->lit) = (Lit){lamp, scaled(added, 1 - dip), light->glow};
    }
}

static int compare_shines(const void *a, const void *b) {
    return COMPARE(((const Shine *)a)->item, ((const Shine *)b)->item);
}

static void light_uprights(Frame *frame, Lighting *lighting) {
    Shines *shines = &lighting->shines;
    int budget = UPRIGHTS_BUDGET;
    uint32_t next = 0, noted = shines->noted.count;
    LIST_EACH (upright, lighting->uprights) {
        while (next < noted && shines->noted.items[next].item < upright->item) next++;
        Shine *own =
            next < noted && shines->noted.items[next].item == upright->item ? &shines->noted.items[next] : NULL;
        Region shine = upright_shine(frame, upright, own ? own->region : (Region){0}, &lighting->lit, &budget);
        if (own) own->region = shine;
        if (!own && shine.image) LIST_ADD(NULL, shines->noted) = (Shine){upright->item, .region = shine};
    }
    if (shines->noted.count > noted) LIST_SORT(shines->noted, compare_shines);
}

static double brightest_part(Ambience ambience) {
    return MAX(MAX(ambience.parts[0], ambience.parts[1]), ambience.parts[2]);
}

static void paint_lamp(DrawList *list, Lamp lamp, Color color, Blend blend) {
    paint_sprite((Brush){list, color, blend}, lamp.region, lamp.center, (Vec2){1, 0}, (Vec2){1, 1});
}

// As lights_at adds them up. The first has no others to replace.
static void paint_lights(DrawList *list, const Lighting *lighting) {
    LIST_EACH (lit, lighting->lit) {
        Ambience added = lit->added;
        if (lit > lighting->lit.items) {
            Ambience kept = light_replacement(added, lighting->ambience);
            for (int i = 0; i < 3; i++) {
                added.parts[i] += lighting->ambience.parts[i] * kept.parts[i];
                kept.parts[i] = 1 - kept.parts[i];
            }
            paint_lamp(list, lit->lamp, ambience_color(kept), BLEND_MULTIPLY);
        }
        // A tint cannot be brighter than white, so a stronger light is drawn several times.
        for (int times = (int)ceil(brightest_part(added)), i = 0; i < times; i++)
            paint_lamp(list, lit->lamp, ambience_color(scaled(added, 1.0 / times)), BLEND_ADD);
    }
}

// Glows cover one another in a layer of their own, which is then added once.
static void paint_glows(DrawList *list, const Lighting *lighting) {
    bool layered = lighting->lit.count > 1;
    if (layered) LIST_ADD(NULL, list->items) = (DrawItem){.kind = DRAW_LAYER_BEGIN};
    LIST_EACH (lit, lighting->lit) {
        double cover = MIN(1, lit->glow * brightest_part(lit->added) / GLOW_CEILING);
        if (cover == 0) continue;
        Color color = color_fade(ambience_color(scaled(lit->added, lit->glow / cover)), (float)cover);
        paint_lamp(list, lit->lamp, color, layered ? BLEND_ALPHA : BLEND_ADD);
    }
    if (layered) LIST_ADD(NULL, list->items) = (DrawItem){DRAW_LAYER_END, BLEND_ADD, .layer_tint = COLOR_WHITE};
}

static void paint_darkness(Frame *frame, const Entry *entry) {
    (void)entry;
    Lighting *lighting = frame->lighting;
    DrawList *list = frame->list;
    Color ambient = ambience_color(lighting->ambience);
    Box view = {0, 0, frame->width, frame->height};
    find_lit(frame, lighting);
    light_uprights(frame, lighting);
    bool shining = lighting->shines.noted.count > 0;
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
    paint_lights(list, lighting);
    LIST_ADD(NULL, list->items) = (DrawItem){DRAW_LAYER_END, BLEND_MULTIPLY, .layer_tint = COLOR_WHITE};
    paint_glows(list, lighting);
}

void lighting_gather(Frame *frame) {
    Lighting *lighting = frame->lighting;
    lighting->shines.noted.count = lighting->uprights.count = 0;
    // The scene under an overlay has had its darkness already.
    lighting->ambience = lights_backdrop(frame->scene) != frame->scene
                             ? ambience_of(COLOR_WHITE)
                             : weather_ambience(frame, lights_ambience(frame->scene));
    if (lighting_darkens(frame)) frame_add(frame, (Entry){LAYER_LIGHT, RANK_MAP, -INFINITY, .paint = paint_darkness});
}
