// A scene's actors: anything with a place of its own. Pointers to actors last until the next one is added, which any
// script may do.
#pragma once

#include "base/handle.h"
#include "sim/grid.h"
#include "sim/leap.h"
#include "sim/look.h"
#include "sim/stride.h"

typedef struct Scene Scene;
typedef struct Task Task;
typedef struct Trail Trail;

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
enum { LISTENS_BUMP = 32, LISTENS_LAND = 64, LISTENS_STEP = 128 };
enum { LISTENS_TALK = 256, LISTENS_TOUCHED = 512, LISTENS_CATCH = 1024, LISTENS_ARRIVE = 2048, LISTENS_COUNT = 12 };
// Those events' handlers, in the order of their bits, and then the others. Ends with NULL.
extern const char *const HANDLER_NAMES[];

typedef enum Movement { MOVEMENT_FREE, MOVEMENT_GRID, MOVEMENT_PLATFORM } Movement;
typedef enum Air { AIR_NONE, AIR_RISING, AIR_FALLING } Air;
// Whether art that is drawn facing one side is flipped for the other. Usually that is so for an animation named for
// its side, and for all the art of a platformer.
typedef enum Mirror { MIRROR_USUAL, MIRROR_NEVER, MIRROR_ALWAYS } Mirror;

// The lists that every actor is on.
typedef enum Roster { ROSTER_ALL, ROSTER_TEAM, ROSTER_KIND, ROSTER_CONTROL, ROSTER_COUNT } Roster;

// What every tick reads comes first, so that a crowd takes few cache lines.
typedef struct Actor {
    Handle handle; // 0 in a free slot
    Point at;
    Point swept_from; // where collisions last saw it
    double swept_rotation;
    Point drawn_from;         // where this step began, for frames between ticks
    double drawn_raise;       // its raise then
    double level;             // of the ground under it, as far as it has climbed or dropped there
    double z;                 // pixels above that
    uint8_t bumps, old_bumps; // a bit for each Facing on which something stopped it, in this step and the last
    uint8_t control;          // a player, from 1; 0 for none
    uint8_t team;
    uint16_t listens, ignores; // the second are events whose handler it has set to false
    bool gone, away;           // for good, and for now
    uint8_t facing;            // Facing
    uint16_t kind;             // in `kind_listens`; 0 for none
    uint8_t movement;          // Movement
    uint8_t air;               // Air
    bool driven;               // its `speed` is a pace, at which a player, a task or its strides move it
    bool flying;               // over every wall
    bool solid;                // it stops other actors
    bool platform;             // it only holds up those who fall on it
    bool walking;              // it moved in the last step
    bool hopping;              // in `z`
    bool acting;               // a script chose the animation or frame; otherwise it follows facing and walking
    bool performing;           // it plays something once, which any move cuts short
    bool visible;
    bool has_body;
    uint8_t cruising; // ticks left of sim/cruise.h's shortcut
    uint32_t animation_age;
    uint32_t still;        // ticks since it last moved or fidgeted
    uint32_t fidget_after; // 0 for a few seconds
    Trail *trail;          // while anyone follows it
    Handle trigger;        // the sequence of the last that it set off
    Point velocity;
    double accel, turn;
    double reach; // of the shapes
    LIST(Shape) shapes;
    Box body; // what walls stop, from its centre
    Look look;

    double speed, angle;
    double own_pace;     // its speed when it was last driven
    bool pace_lent;      // no one has chosen the pace at which it is driven
    bool diagonal;       // its strides may be
    uint8_t climb;       // the levels that it can step up or down
    bool attached;       // it is in the scene's `attached`
    bool waits_its_turn; // and has yet to move in this step
    uint8_t mirror;      // Mirror
    bool mirrored;       // that has turned `flip_x` over
    bool faces_left;     // or did when it last faced sideways
    Task *habit, *errand;
    Stride stride;
    Leap leap;
    Handle arrived; // the waiter of the last errand that it finished
    char *fidget;   // the name of its idle act: NULL for "fidget", and "" for none

    double hp;
    bool has_hp;
    bool dying;              // its on_death is under way
    bool touched;            // an event of another actor may name it
    uint8_t sighting;        // Sighting, of sim/edges.h
    const MapObject *object; // that it was made from, or NULL. Without a sprite it shows that object's tile or text
    const Tile *tile, *first_tile; // that it shows, and the object's; or NULL
    uint64_t layers;               // a bit for each that its shapes are on
    Handle newest_sequence;
    uint32_t roster_places[ROSTER_COUNT];
    uint32_t passage; // where sim/hits.c last put a bullet that is in it
} Actor;

// An event that its motion has raised.
typedef struct Notice {
    Handle actor, other;
    uint8_t event; // LISTENS_BUMP, LISTENS_LAND or LISTENS_STEP
    uint8_t side;  // the Facing of a bump
} Notice;

typedef LIST(Notice) NoticeList;

typedef LIST(Handle) HandleList;

typedef struct Actors {
    LIST(Actor) slots;
    LIST(uint32_t) free_slots;
    HandleList order;   // oldest first, with some that are gone
    HandleList removed; // and touched: the script layer still keeps these, for on_leave
    LIST(uint16_t) kind_listens;
    LIST(SlotList) rosters[ROSTER_COUNT];
    Grid grid;
    Grid solids;           // the solid ones and the platforms, by their bodies
    SlotList nearby;       // room for the answer to one search
    uint64_t solids_found; // by all the searches since this step began
    double farthest_foot;  // from its centre, of any that there has been
    HandleList attached;   // those who follow or orbit, in the order that they began, with some who no longer do
    NoticeList notices;
    uint64_t cruised_map; // the hash of the map as cruises last saw it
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
    return actor->listens | (actor->kind ? actors->kind_listens.items[actor->kind] & ~(unsigned)actor->ignores : 0U);
}

// Such an actor keeps its place and its fields, but is not seen, moved, met, hit or found by place.
static inline bool actor_is_absent(const Actor *actor) {
    return actor->gone || actor->away;
}

static inline bool actor_is_platforming(const Actor *actor) {
    return actor->movement == MOVEMENT_PLATFORM && !actor->flying;
}

// The step in which an animation starts shows its first tick.
static inline uint32_t actor_shown_age(const Actor *actor) {
    return actor->animation_age - (actor->animation_age > 0);
}

// The caller checks MAX_ACTORS.
Actor *actors_add(Scene *scene);
// Its sequences are the caller's to end.
void actors_remove(Scene *scene, Actor *actor);
// Slots, in no useful order. `number` is the team's, the kind's, or whether they are controlled; 0 for ROSTER_ALL.
const SlotList *actors_roster(const Actors *actors, Roster roster, uint32_t number);
void actor_set_team(Scene *scene, Actor *actor, uint8_t team);
void actor_set_control(Scene *scene, Actor *actor, uint8_t control);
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
// Whether either is level with the other, with no bridge between them.
bool actors_share_height(const Scene *scene, const Actor *a, const Actor *b);

// poses.c
// Plays `name_FACING` if the sprite has it, else `name`. False when it has neither.
bool actor_play(Actor *actor, const char *name);
// Whether it has that for any facing.
bool actor_can_play(const Actor *actor, const char *name);
// Plays it once, unless the actor moves first. Returns its length, or 0 when there is none.
uint32_t actor_perform(Actor *actor, const char *name);
// Picks "idle", "walk", "jump" or "fall" for an actor that is not acting. Call after changing its sprite or facing.
void actor_choose_animation(Actor *actor);
// It has a sprite.
void actor_animate(Actor *actor);
// Whether art that is not named for a side is flipped when it faces left.
bool actor_mirrors(const Actor *actor);
uint32_t actor_fidget_after(const Actor *actor);
void actor_face(Actor *actor, Point heading);

// On a diagonal, a facing that is one of its two directions is kept, so that the sprite does not flicker.
static inline Facing facing_toward(Point heading, Facing facing) {
    double x = fabs(heading.x), y = fabs(heading.y),
           along = (facing % 2 ? heading.y : heading.x) * (1 - (int)(facing & 2));
    if (along >= 0.9 * MAX(x, y)) return facing;
    if (x >= y) return heading.x > 0 ? FACING_RIGHT : FACING_LEFT;
    return heading.y > 0 ? FACING_DOWN : FACING_UP;
}

uint64_t actors_hash(const Actors *actors, uint64_t hash);
void actors_free(Scene *scene);
