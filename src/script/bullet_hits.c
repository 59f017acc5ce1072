// Asks the bullet's kind, and then the actor, whether a hit counts.
#include "script/actor.h"
#include "script/bullet.h"

#include <math.h>

static void push_hit(lua_State *L, const Scene *scene, const Hit *hit) {
    lua_createtable(L, 0, 8);
    bullet_push(L, scene, hit->bullet);
    lua_setfield(L, -2, "bullet");
    bullet_push_kind(L, scene, hit->bullet.batch);
    lua_setfield(L, -2, "kind");
    actor_push(L, scene, hit->target);
    lua_setfield(L, -2, "target");
    Handle firer = block_owner(hit->bullet.block, hit->bullet.lane);
    actor_push(L, scene, actors_find(&scene->actors, firer) ? firer : 0);
    lua_setfield(L, -2, "by");
    lua_pushstring(L, scene->world->layers.texts[hit->layer]);
    lua_setfield(L, -2, "layer");
    set_number_field(L, "damage", hit->damage);
    set_number_field(L, "x", (float)hit->at.x);
    set_number_field(L, "y", (float)hit->at.y);
}

// Runs the handler that is on the stack with its `self`.
static bool ask(lua_State *L, Scene *scene, int table, Hit *hit) {
    int handler = lua_gettop(L) - 1;
    lua_pushvalue(L, handler);
    lua_insert(L, handler);
    lua_pushvalue(L, table);
    if (!handler_run(L, scene, 2) || scene->world->stopped) return false;
    bool is_number = lua_getfield(L, table, "damage") == LUA_TNUMBER;
    hit->damage = lua_tonumber(L, -1);
    if (is_number && fabs(hit->damage) <= WORLD_EXTENT) return true;
    Origin origin = origin_of_function(L, handler);
    return sandbox_fail(L, "%s:%d: this handler must leave hit.damage a finite number", origin.file, origin.line);
}

bool bullet_allow_hit(Scene *scene, Hit *hit) {
    lua_State *L = state_of(scene);
    int table = lua_gettop(L) + 1, target = table + 1, kind = table + 2;
    push_hit(L, scene, hit);
    actor_push(L, scene, hit->target);
    bullet_push_kind(L, scene, hit->bullet.batch);
    bool allowed = true;
    if (lua_getiuservalue(L, kind, KIND_ON_HIT) != LUA_TNIL) {
        bullet_push(L, scene, hit->bullet);
        allowed = ask(L, scene, table, hit);
    }
    bool still_there = !scene->world->stopped && actors_find(&scene->actors, hit->target);
    if (allowed && still_there && actor_push_handler(L, target, "on_hit")) allowed = ask(L, scene, table, hit);
    lua_settop(L, table - 1);
    return allowed;
}
