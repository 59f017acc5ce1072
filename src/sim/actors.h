// A scene's actors: anything with a place of its own. Pointers to actors last until the next one is added, which any
// script may do.
#pragma once

#include "base/handle.h"
#include "sim/grid.h"
#include "sim/look.h"

typedef struct Scene Scene;

enum { MAX_ACTORS = 250000, MAX_SHAPES = 4096 };

// Hit layers and teams are numbered by the world's `layers` and `teams`. These come first.
enum { HIT_LAYER_BODY, HIT_LAYER_AREA };
enum { TEAM_NONE, TEAM_ENEMY };

typedef struct Shape {
    Figure figure;    // from the actor's centre, before flips and rotation
    uint64_t touches; // a bit for each hit layer that it notices
    uint8_t layer;
} Shape;

typedef enum Facing { FACING_RIGHT, FACING_DOWN, FACING_LEFT, FACING_UP } Facing;
extern const char *const FACING_NAMES[]; // ends with NULL

// The events for which an actor, or its kind, has a handler.
enum { LISTENS_ENTER = 1, LISTENS_STAY = 2, LISTENS_LEAVE = 4, LISTENS_HIT = 8, LISTENS_FALL = 16, LISTENS_TOUCH = 7 };

// The lists that every actor is on.
typedef enum Roster { ROSTER_ALL, ROSTER_TEAM, ROSTER_KIND, ROSTER_COUNT } Roster;

typedef struct Actor {
    Handle handle; // 0 in a free slot
    Point at;
    Point swept_from; // where collisions last saw it
    double swept_rotation;
    Point drawn_from; // where this step began, for frames between ticks
    Point velocity;
    double speed, angle, accel, turn;
    double own_pace; // its speed when it was last under control
    double hp;
    bool has_hp;
    bool dying;   // its on_death is under way
    bool touched; // an event of another actor may name it
    bool flying;  // over solid tiles
    bool visible;
    bool walking;    // it moved in the last step
    bool acting;     // a script chose the animation or frame; otherwise it follows facing and walking
    uint8_t facing;  // Facing
    uint8_t control; // a player, from 1; 0 for none
    uint8_t team, listens;
    uint16_t kind; // in `kind_listens`; 0 for none
    uint32_t animation_age;
    const MapObject *object; // that it was made from, or NULL. Without a sprite it shows that object's tile or text
    const Tile *tile;        // the object's, or NULL
    double level;            // of the ground under it, as far as it has climbed or dropped there
    double z;                // pixels above that
    double drawn_raise;      // its raise as this step began
    bool solid;              // it stops other actors
    Look look;
    bool has_body;
    Box body; // what walls stop, from its centre
    LIST(Shape) shapes;
    double reach;    // of the shapes
    uint64_t layers; // a bit for each that they are on
    Handle newest_sequence;
    uint32_t roster_places[ROSTER_COUNT];
    uint8_t sighting; // Sighting, of sim/edges.h
    uint32_t passage; // where sim/hits.c last put a bullet that is in it
} Actor;

typedef LIST(Handle) HandleList;

typedef struct Actors {
    LIST(Actor) slots;
    LIST(uint32_t) free_slots;
    HandleList order;   // oldest first, with some that are gone
    HandleList removed; // and touched: the script layer still keeps these, for on_leave
    LIST(uint8_t) kind_listens;
    LIST(SlotList) rosters[ROSTER_COUNT];
    Grid grid;
} Actors;

static inline Actor *actors_find(const Actors *actors, Handle handle) {
    uint32_t slot = handle_slot(handle);
    if (!handle || slot >= actors->slots.count) return NULL;
    return actors->slots.items[slot].handle == handle ? &actors->slots.items[slot] : NULL;
}

static inline uint32_t actors_count(const Actors *actors) {
    return actors->slots.count - actors->free_slots.count;
}

static inline unsigned actor_listens(const Actors *actors, const Actor *actor) {
    return actor->listens | (actor->kind ? actors->kind_listens.items[actor->kind] : 0U);
}

// The step in which an animation starts shows its first tick.
static inline uint32_t actor_shown_age(const Actor *actor) {
    return actor->animation_age - (actor->animation_age > 0);
}

// The caller checks MAX_ACTORS.
Actor *actors_add(Scene *scene);
// Its sequences are the caller's to end.
void actors_remove(Scene *scene, Actor *actor);
// Slots, in no useful order. `number` is the team's or the kind's, and 0 for ROSTER_ALL.
const SlotList *actors_roster(const Actors *actors, Roster roster, uint32_t number);
void actor_set_team(Scene *scene, Actor *actor, uint8_t team);
void actor_set_kind(Scene *scene, Actor *actor, uint16_t kind);

static inline bool actor_should_die(const Actor *actor) {
    return actor->has_hp && actor->hp == 0 && !actor->dying;
}

// Call after changing `at`, `swept_from` or `shapes`.
void actor_index(Scene *scene, Actor *actor);
void actor_shapes_changed(Scene *scene, Actor *actor);
// A shape as it lies in the world now.
Figure actor_figure(const Actor *actor, const Shape *shape);
// Its drawn size.
Point actor_size(const Actor *actor);

// Whether it shows its object's tile or text.
static inline bool actor_shows_object(const Actor *actor) {
    return !actor->look.sprite && actor->object && (actor->tile || actor->object->text);
}

// The pixels by which it is drawn above its position.
double actor_raise(const Scene *scene, const Actor *actor);
// Where its centre is drawn, `lag` of a step ago.
Point actor_shown_at(const Scene *scene, const Actor *actor, double lag);
// Whether something that is raised by so many pixels is neither wholly above it nor far below it.
bool actor_level_with(const Scene *scene, const Actor *actor, double raise);

// Plays `name_FACING` if the sprite has it, else `name`. False when it has neither.
bool actor_play(Actor *actor, const char *name);
// Picks "walk" or "idle" for an actor that is not acting. Call after changing its sprite or facing.
void actor_choose_animation(Actor *actor);
void actor_animate(Actor *actor);

uint64_t actors_hash(const Actors *actors, uint64_t hash);
void actors_free(Scene *scene);
