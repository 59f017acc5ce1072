// Actors' handlers: which exist, and running them.
#include "script/actor.h"
#include "script/sequence.h"

#include <string.h>

unsigned actor_event_named(lua_State *L, int key) {
    const char *name = lua_type(L, key) == LUA_TSTRING ? lua_tostring(L, key) : "";
    if (strncmp(name, "on_", 3) != 0) return 0;
    Suggestion nearest = {.wanted = name};
    for (int i = 0; HANDLER_NAMES[i]; i++) {
        if (strcmp(name, HANDLER_NAMES[i]) == 0) return i < LISTENS_COUNT ? 1U << i : 0;
        suggestion_offer(&nearest, HANDLER_NAMES[i]);
    }
    if (nearest.best[0] && nearest.distance <= 1)
        sandbox_error(L, "unknown handler '%s'%s", name, suggestion_text(&nearest));
    return 0;
}

void actor_prepare_events(Scene *scene) {
    if (!scene->actors.kind_listens.count) return;
    lua_State *L = state_of(scene);
    int kinds = push_scene_table(L, scene, SCENE_KINDS);
    for (uint32_t kind = 1; kind < scene->actors.kind_listens.count; kind++, lua_settop(L, kinds)) {
        if (lua_rawgeti(L, kinds, kind) == LUA_TNIL) continue;
        unsigned listens = 0;
        for (int i = 0; i < LISTENS_COUNT; i++, lua_pop(L, 1)) {
            lua_getfield(L, kinds + 1, HANDLER_NAMES[i]);
            listens |= (unsigned)lua_toboolean(L, -1) << i;
        }
        scene->actors.kind_listens.items[kind] = (uint16_t)listens;
    }
    lua_pop(L, 1);
}

bool actor_push_handler(lua_State *L, int self, const char *name) {
    lua_pushstring(L, name);
    actor_push_member(L, self, lua_gettop(L));
    bool found = lua_toboolean(L, -1);
    lua_remove(L, -2);
    if (found)
        lua_pushvalue(L, self);
    else
        lua_pop(L, 1);
    return found;
}

bool handler_run(lua_State *L, Scene *scene, int arguments) {
    bool allowed =
        sequence_resume(scene, sequence_create(L, (SequenceDef){scene, game_of(L)->context.clock, 0}, arguments));
    lua_pop(L, 1);
    return allowed;
}

void actor_touch(Scene *scene, const Touch *touch) {
    const Actors *actors = &scene->actors;
    // An earlier handler may have removed either. Whoever is gone can still be left, but not met.
    if (!actors_find(actors, touch->actor) || (touch->event != LISTENS_LEAVE && !actors_find(actors, touch->other)))
        return;
    lua_State *L = state_of(scene);
    int self = lua_gettop(L) + 1;
    actor_push(L, scene, touch->actor);
    if (actor_push_handler(L, self, HANDLER_NAMES[__builtin_ctz(touch->event)])) {
        actor_push(L, scene, touch->other);
        lua_pushstring(L, scene->world->layers.texts[touch->other_layer]);
        lua_pushstring(L, scene->world->layers.texts[touch->own_layer]);
        handler_run(L, scene, 4);
    }
    lua_settop(L, self - 1);
}

// The actor is at 1, and what on_death returned is on top.
static int finish_dying(lua_State *L, int status, lua_KContext context) {
    (void)status, (void)context;
    Scene *scene;
    Actor *actor = actor_ref_find(L, lua_touserdata(L, 1), &scene);
    if (!actor) return 0;
    actor->dying = false;
    bool refused = lua_isboolean(L, -1) && !lua_toboolean(L, -1);
    if (!refused && actor_should_die(actor)) actor_remove(L, scene, actor->handle);
    return 0;
}

static int call_on_death(lua_State *L) {
    lua_callk(L, 1, 1, 0, finish_dying);
    return finish_dying(L, LUA_OK, 0);
}

void actor_die(Scene *scene, Handle handle) {
    lua_State *L = state_of(scene);
    Game *game = game_of(L);
    int self = lua_gettop(L) + 2;
    actors_find(&scene->actors, handle)->dying = true;
    lua_pushcfunction(L, call_on_death);
    actor_push(L, scene, handle);
    if (actor_push_handler(L, self, "on_death")) {
        Sequence *sequence = sequence_create(L, (SequenceDef){scene, game->context.clock, 0}, 3);
        // One death may set off the next, in a chain of any length.
        if (game->dying++ && scene == game->context.scene)
            sequence_queue(scene, sequence);
        else
            sequence_resume(scene, sequence);
        game->dying--;
    } else {
        actor_remove(L, scene, handle);
    }
    lua_settop(L, self - 2);
}

static int call_on_spawn(lua_State *L) {
    ActorRef *ref = lua_touserdata(L, 1);
    if (ref->spawned || !actor_push_handler(L, 1, "on_spawn")) return 0;
    ref->spawned = true;
    lua_callk(L, 1, 0, 0, return_nothing);
    return 0;
}

// The handler is looked up when its turn comes, so it may be defined on the lines after the spawn.
void actor_queue_on_spawn(lua_State *L, int self) {
    const ActorRef *ref = lua_touserdata(L, self);
    Scene *scene;
    if (!actor_ref_find(L, ref, &scene)) return;
    lua_pushcfunction(L, call_on_spawn);
    lua_pushvalue(L, self);
    sequence_queue(scene, sequence_create(L, (SequenceDef){scene, game_of(L)->context.clock, ref->actor}, 1));
    lua_pop(L, 1);
}

void actor_forget(Scene *scene, Handle handle) {
    lua_State *L = state_of(scene);
    int all = push_scene_table(L, scene, SCENE_ACTORS);
    lua_pushnil(L);
    lua_rawseti(L, all, (lua_Integer)handle);
    lua_pop(L, 1);
}

void actor_notify(Scene *scene, Handle actor, const char *handler, Handle other, const char *word) {
    lua_State *L = state_of(scene);
    int self = lua_gettop(L) + 1;
    actor_push(L, scene, actor);
    if (actor_push_handler(L, self, handler)) {
        if (word) lua_pushstring(L, word);
        if (other) actor_push(L, scene, other);
        sequence_queue(scene,
                       sequence_create(L, (SequenceDef){scene, CLOCK_WORLD, 0}, 1 + (other != 0) + (word != NULL)));
    }
    lua_settop(L, self - 1);
}
