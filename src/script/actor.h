// The Lua side of actors. A handle outlives its actor, and then still has its last position and the maker's fields.
#pragma once

#include "script/look_options.h"

typedef struct ActorRef {
    Handle scene, actor;
    Point last_place;
    uint8_t last_team;
    bool spawned;       // its on_spawn has run
    bool changed_layer; // since it was spawned, so that it is remembered
    uint64_t chosen;    // a bit for each engine field that was given a value, which a kind's default leaves alone
} ActorRef;

// A handle's user values, each nil until it is needed.
enum {
    ACTOR_OVERLAY = 1, // what its page gives it, which comes before the next two and is not saved
    ACTOR_OWN_FIELDS,  // with its name, id and kind
    ACTOR_CLASS,
    ACTOR_CLEARED, // the own fields that were set to nil, so that they stay so when it returns
    ACTOR_HABIT,   // what its wander, route, follow or orbit was given
};

// The fields that the engine keeps, after those of its Look, in the order in which a spawn sets them.
typedef enum ActorField {
    FIELD_X = LOOK_COUNT,
    FIELD_Y,
    FIELD_Z,
    FIELD_MOVEMENT,
    FIELD_CONTROL,
    FIELD_ANGLE,
    FIELD_SPEED,
    FIELD_VX,
    FIELD_VY,
    FIELD_ACCEL,
    FIELD_TURN,
    FIELD_FACING,
    FIELD_FLYING,
    FIELD_BODY,
    FIELD_VISIBLE,
    FIELD_GONE,
    FIELD_AWAY,
    FIELD_TEAM,
    FIELD_HP,
    FIELD_RADIUS,
    FIELD_SHAPES,
    FIELD_SOLID,
    FIELD_PLATFORM,
    FIELD_DIAGONAL,
    FIELD_CLIMB,
    FIELD_TURN_DELAY,
    FIELD_JUMP_HEIGHT,
    FIELD_JUMP_TICKS,
    FIELD_FALL_SPEED,
    FIELD_MIRROR,
    FIELD_FIDGET,
    FIELD_FIDGET_AFTER,
    FIELD_CELL,
    FIELD_WANDER, // these five are in the order of TaskKind
    FIELD_ROUTE,
    FIELD_CHASE,
    FIELD_FOLLOW,
    FIELD_ORBIT,
    FIELD_NAME,
    FIELD_ID,
    FIELD_KIND,
    FIELD_ALIVE,
    // Games have their own uses for these names, so a field of the maker's takes the place of the engine's reading.
    FIELD_LEVEL,
    FIELD_GROUNDED,
    FIELD_MOVING,
    FIELD_COUNT
} ActorField;

_Static_assert(FIELD_KIND <= 64, "each field that can be set has a bit in `chosen`");

// Ends with NULL.
extern const char *const ACTOR_FIELD_NAMES[];

// NULL once it is gone.
static inline Actor *actor_ref_find(lua_State *L, const ActorRef *ref, Scene **scene) {
    *scene = world_find_scene(&game_of(L)->world, ref->scene);
    return *scene ? actors_find(&(*scene)->actors, ref->actor) : NULL;
}

// The same, for a method's first argument.
static inline Actor *actor_check_self(lua_State *L, Scene **scene) {
    return actor_ref_find(L, object_check(L, 1, OBJECT_ACTOR, NULL), scene);
}

// actor.c. In all of these, `self` is the absolute index of a handle.
Point actor_ref_place(lua_State *L, const ActorRef *ref);
uint8_t actor_ref_team(lua_State *L, const ActorRef *ref);
// Pushes nil for an actor that has been forgotten.
void actor_push(lua_State *L, const Scene *scene, Handle actor);
// Pushes the handle of a new actor.
ActorRef *actor_create(lua_State *L, Scene *scene);
void actor_remove(lua_State *L, Scene *scene, Handle handle);
void actor_keep_last_places(lua_State *L, const Scene *scene);
// Pushes an own field, or else its class's, and returns the type.
int actor_push_member(lua_State *L, int self, int key);
// Pushes an own field, and returns the type.
int actor_push_own(lua_State *L, int self, const char *key);
void actor_set_own(lua_State *L, int self, int key, int value);
// Brings `listens` and `ignores` up to date with its overlay and its own fields.
void actor_review_handlers(lua_State *L, int self);
// The oldest of that name, or 0.
Handle actor_named(lua_State *L, const Scene *scene, const char *name);
// A list of the own fields of the scene's actors, for its hash.
void actor_push_all_fields(lua_State *L, const Scene *scene);
// A plain table of all its fields.
void actor_push_description(lua_State *L, int self);

// actor_fields.c
void actor_push_field(lua_State *L, int self, ActorField field);
void actor_set_field(lua_State *L, int self, ActorField field, int value);
// The field named at `key`, or -1 for a name that the maker may use.
int actor_field_at(lua_State *L, int key);
void actor_unindex_name(lua_State *L, const Scene *scene, int self);

// actor_movement.c: the fields from FIELD_SOLID to FIELD_FIDGET_AFTER, FIELD_MOVEMENT, and those from FIELD_LEVEL.
void actor_push_movement_field(lua_State *L, const Actor *actor, ActorField field);
void actor_set_movement_field(lua_State *L, Scene *scene, Actor *actor, ActorField field, int value);

// actor_habits.c: the fields from FIELD_WANDER to FIELD_ORBIT.
void actor_push_habit(lua_State *L, int self, const Actor *actor, ActorField field);
void actor_set_habit(lua_State *L, int self, ActorField field, int value);
// The index of a habit's target: the value alone, first in a list, or as that option.
int actor_habit_target(lua_State *L, int value, const Options *options, int option);
// Whether the value is a table, and not just a place.
bool actor_is_list(lua_State *L, int index);
// The options beside such a list. Any other value has none.
Options actor_read_options(lua_State *L, int index, const char *const *names);

// actor_routes.c. Pushes the memory of the route that it returns. A `habit` has other defaults than an errand.
Task *actor_check_route(lua_State *L, int index, const Actor *actor, bool habit);

// actor_shapes.c
void actor_add_outline(lua_State *L, Scene *scene, Actor *actor, Outline outline, uint8_t layer);
void actor_set_radius(lua_State *L, Scene *scene, Actor *actor, int value);
void actor_set_shapes(lua_State *L, Scene *scene, Actor *actor, int list);
void actor_push_radius(lua_State *L, const Actor *actor);
void actor_push_shapes(lua_State *L, const Actor *actor);

// actor_spawn.c
int actor_spawn(lua_State *L);
// Makes an actor of the given kind from a table of fields, and leaves it on top of the stack. Near misses are refused,
// unless the fields are those of an `object` of the map.
ActorRef *actor_make(lua_State *L, Scene *scene, int fields, uint16_t kind, const MapObject *object);
// Sets the engine fields that `given` has, and then the class's for those that nothing has chosen. Either may be nil.
void actor_set_fields(lua_State *L, int self, int given, int class);
// Checks the names in a table of fields. With `self`, gives it those that are the maker's own.
void actor_take_own_fields(lua_State *L, int fields, int self, bool strict);
// Puts an actor that has just been given control at the entrance, if its player has not come in yet.
void actor_enter(Scene *scene, Actor *actor);

// For a wanderer that the map has placed, wherever it has got to since.
void actor_keep_to_object(const Scene *scene, const Actor *actor);

// actor_kinds.c
int actor_define_kind(lua_State *L);
// Defines a kind from kit/kinds/NAME.lua and pushes its class, unless the scene has defined it or there is no such
// file.
bool actor_define_kit_kind(lua_State *L, const char *name);
// The number of the named kind, or an error.
uint16_t actor_check_kind(lua_State *L, Scene *scene, int index);
// The same, adding it with no class if it is new.
uint16_t actor_add_kind(lua_State *L, Scene *scene, const char *name);

// map_objects.c
void actor_spawn_map_objects(lua_State *L, Scene *scene);
// Where an object of the scene's map stands in the world.
Point actor_object_place(const Scene *scene, const MapObject *object);
// The fields that an object of the scene's map starts with.
void actor_push_object_fields(lua_State *L, const Scene *scene, const MapObject *object);

// actor_saved.c
// Pushes what every actor with an id leaves with, in this scene and those before it.
void actor_push_saved(lua_State *L, const Scene *scene);
void actor_restore_saved(lua_State *L, Scene *scene, int self);
int actor_forget_saved(lua_State *L);

// actor_events.c: WorldScript's calls.
void actor_prepare_events(Scene *scene);
void actor_touch(Scene *scene, const Touch *touch);
void actor_die(Scene *scene, Handle handle);
void actor_forget(Scene *scene, Handle handle);
void actor_notify(Scene *scene, Handle actor, const char *handler, Handle other, const char *word);
void actor_queue_on_spawn(lua_State *L, int self);
// The event that a handler of this name is for, or 0. A name that looks like a mistyped handler is an error.
unsigned actor_event_named(lua_State *L, int key);
// Pushes the named handler and then the actor. False, with nothing pushed, if it has none.
bool actor_push_handler(lua_State *L, int self, const char *name);
// Runs the function and its arguments on top of the stack as a sequence, and pops them. False if it returned false.
bool handler_run(lua_State *L, Scene *scene, int arguments);
