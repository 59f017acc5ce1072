// Running on_talk, on_touch, on_catch and on_arrive.
#include "script/events.h"
#include "script/sequence.h"
#include "sim/motion.h"
#include "sim/tasks.h"

static const char *const HANDLERS[] = {"on_talk", "on_touch", "on_catch", "on_arrive"};

// The stack of a talk.
enum { HANDLER = 1, SELF, HERO };

static Actor *actor_at(lua_State *L, int index) {
    Scene *scene;
    return actor_ref_find(L, lua_touserdata(L, index), &scene);
}

// `turn` is the way that it faced, plus four times the way that it was turned. A handler that turns it has the last
// word.
static int turn_back(lua_State *L, int status, lua_KContext turn) {
    (void)status;
    Actor *actor = actor_at(L, SELF);
    if (actor && actor->facing == turn / 4) actor_face(actor, direction_vector((int)turn % 4));
    return 0;
}

// Quests listen for this, so that the handler already sees the stage that the talk has led to.
static void announce_talk(lua_State *L) {
    lua_getglobal(L, "signal");
    lua_getfield(L, -1, "emit");
    lua_pushliteral(L, "talk");
    lua_pushvalue(L, SELF);
    lua_pushvalue(L, HERO);
    lua_call(L, 3, 0);
    lua_pop(L, 1);
}

static int talk(lua_State *L, int status, lua_KContext context) {
    (void)status, (void)context;
    lua_getfield(L, SELF, "faces_hero");
    bool turns = lua_isnil(L, -1) || lua_toboolean(L, -1);
    lua_settop(L, HERO);
    Actor *actor = actor_at(L, SELF), *hero = actor_at(L, HERO);
    if (!actor) return 0;
    if (actor->stride.active && actor->speed > 0 && triggers_hold(scene_of(L), actor))
        return sequence_sleep(L, sequence_next_tick(L), 0, talk);
    int faced = actor->facing;
    if (hero && actor->look.sprite) {
        Point way = point_minus(motion_foot(scene_of(L), actor), motion_foot(scene_of(L), hero));
        if (hero->movement != MOVEMENT_GRID) actor_face(hero, way);
        if (turns) actor_face(actor, direction_vector(direction_opposite(hero->facing)));
    }
    lua_KContext turn = faced + 4 * actor->facing;
    announce_talk(L);
    // That may have turned the actor's page. If the new one has nothing to say, the old one has the last word.
    if (actor_at(L, SELF) && lua_getfield(L, SELF, "on_talk") == LUA_TFUNCTION) lua_replace(L, HANDLER);
    lua_settop(L, HERO);
    for (int i = HANDLER; i <= HERO; i++) lua_pushvalue(L, i);
    lua_callk(L, 2, 0, turn, turn_back);
    return turn_back(L, LUA_OK, turn);
}

static int begin_talk(lua_State *L) {
    return talk(L, LUA_OK, 0);
}

// The sequence is not the actor's own, so that a chest may remove itself and still say what it held.
void trigger_queue(Scene *scene, Handle handle, Trigger trigger, Handle hero) {
    lua_State *L = state_of(scene);
    int self = lua_gettop(L) + 1;
    actor_push(L, scene, handle);
    if (trigger == TRIGGER_TALK) lua_pushcfunction(L, begin_talk);
    Actor *actor = actor_push_handler(L, self, HANDLERS[trigger]) ? actors_find(&scene->actors, handle) : NULL;
    if (actor) {
        const Actor *mover = actors_find(&scene->actors, hero);
        uint32_t players =
            mover && mover->control && trigger != TRIGGER_ARRIVE ? 1U << (mover->control - 1) : ALL_PLAYERS;
        actor_push(L, scene, hero);
        Sequence *sequence = sequence_create(L, (SequenceDef){scene, CLOCK_WORLD, 0}, 2 + (trigger == TRIGGER_TALK));
        sequence_queue(scene, sequence);
        lock_players(L, scene, sequence->handle, players);
        actor->trigger = sequence->handle;
        if (actor->errand) actor->errand->urgent = false;
    }
    lua_settop(L, self - 1);
}

static int start_prompt(lua_State *L) {
    stage_push_kit(L, "kit.events.prompt");
    lua_callk(L, 0, 0, 0, return_nothing);
    return 0;
}

void trigger_start_prompt(Scene *scene) {
    lua_State *L = state_of(scene);
    lua_pushcfunction(L, start_prompt);
    sequence_queue(scene, sequence_create(L, (SequenceDef){scene, CLOCK_WORLD, 0}, 0));
    lua_pop(L, 1);
}

Handle trigger_hero(const Scene *scene, int player) {
    Handle oldest = 0;
    LIST_EACH (slot, *actors_roster(&scene->actors, ROSTER_CONTROL, true)) {
        const Actor *actor = &scene->actors.slots.items[*slot];
        if (actor->control == player && (!oldest || actor->handle < oldest)) oldest = actor->handle;
    }
    return oldest;
}

static int controlled(lua_State *L) {
    actor_push(L, scene_of(L), trigger_hero(scene_of(L), check_player(L, 1) + 1));
    return 1;
}

static int talk_target(lua_State *L) {
    Scene *scene;
    const Actor *hero = actor_ref_find(L, object_check(L, 1, OBJECT_ACTOR, "the hero"), &scene);
    if (!hero) return 0;
    actor_push(L, scene, triggers_talk_target(scene, hero));
    return 1;
}

static int busy(lua_State *L) {
    Scene *scene;
    const Actor *actor = actor_ref_find(L, object_check(L, 1, OBJECT_ACTOR, "the actor"), &scene);
    lua_pushboolean(L, actor && triggers_busy(scene, actor));
    return 1;
}

void triggers_open(lua_State *L) {
    module_extend(L, "actors",
                  (luaL_Reg[]){{"controlled", controlled}, {"talk_target", talk_target}, {"busy", busy}, {0}});
}

typedef struct Naming {
    const char *name;
    Handle actor;
} Naming;

static int find_named(lua_State *L) {
    Naming *naming = lua_touserdata(L, 1);
    naming->actor = actor_named(L, scene_of(L), naming->name);
    return 0;
}

Handle game_named_actor(Game *game, const char *name) {
    Naming naming = {name, 0};
    game_protect(game, find_named, &naming);
    return naming.actor;
}
