// A scene's ambient colour and point lights. Pointers to lights last until the next one is added.
#pragma once

#include "base/handle.h"
#include "sim/ambience.h"
#include "sim/grid.h"

typedef struct Scene Scene;

enum { MAX_LIGHTS = 100000, MAX_LIGHT_RADIUS = 512, MAX_LIGHT_STRENGTH = 4 };

typedef struct Light {
    Handle handle; // 0 in a free slot
    Handle on;     // the actor that carries it, or 0
    Point at;      // from that actor's centre, or in the world
    Color color;
    double radius, strength, flicker, glow;
    double cone;  // its width in degrees; 360 shines all round
    double angle; // of the cone
    double above; // whole levels over the ground
    bool aimed;   // otherwise `angle` follows the actor's
    bool shadows, at_night, visible;
    // For frames between ticks: where the last step left `at` and `angle`, and by how much it changed them.
    Point stepped_at, moved;
    double stepped_angle, turned;
} Light;

typedef struct Lights {
    LIST(Light) slots;
    SlotList free_slots;
    Grid grid; // of where they may shine, as of the last step or change
    SlotList found;
    Color fixed;  // the scene's own ambient colour, or 0 for none
    bool clocked; // without one it follows the clock even with no map, where it would otherwise be white
    Ambience faded_from;
    double fade_length, fade_left; // in ticks
} Lights;

static inline Light *lights_find(const Lights *lights, Handle handle) {
    uint32_t slot = handle_slot(handle);
    return slot < lights->slots.count && lights->slots.items[slot].handle == handle ? &lights->slots.items[slot] : NULL;
}

static inline uint32_t lights_count(const Lights *lights) {
    return lights->slots.count - lights->free_slots.count;
}

Light light_plain(void);
// The caller checks MAX_LIGHTS.
Light *lights_add(Scene *scene, Light light);
void lights_remove(Scene *scene, Light *light);
// Call after changing its place or radius.
void light_index(Scene *scene, const Light *light);
// It is gone with its actor at once, though its slot is freed only in the next step.
bool light_alive(const Scene *scene, const Light *light);

// The slots of those that may shine in a box, in the order in which they are added up.
void lights_near(const Lights *lights, Arena *arena, Box box, SlotList *found);

// The scene itself, or the nearest under it that is no overlay: the one whose light and weather show.
const Scene *lights_backdrop(const Scene *scene);
// `color` is opaque, or 0 to follow the clock.
void lights_fix_ambient(Scene *scene, Color color, double over);
Ambience lights_ambience(const Scene *scene);
// How bright it is at a place, from 0 to 1: the ambient light, and the lights that reach it. Flicker, weather and
// shining pixels are only in the picture. For an actor, ask at its beam_footing.
double lights_at(Scene *scene, Point place);
// The same for those who may only read the scene, with a list of their own to work in.
double lights_read(const Scene *scene, Point place, Arena *arena, SlotList *found);

// After the cameras, in each step.
void lights_step(Scene *scene);
uint64_t lights_hash(const Scene *scene, uint64_t hash);
void lights_free(Scene *scene);
