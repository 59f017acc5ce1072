// The fields that say how an actor moves, and how it looks as it does.
#include "script/actor.h"
#include "sim/body.h"
#include "sim/motion.h"

static const char *const MOVEMENTS[] = {"free", "grid", "platform", NULL};

void actor_push_movement_field(lua_State *L, const Actor *actor, ActorField field) {
    switch (field) {
    case FIELD_MOVEMENT: lua_pushstring(L, MOVEMENTS[actor->movement]); break;
    case FIELD_SOLID: lua_pushboolean(L, actor->solid); break;
    case FIELD_PLATFORM: lua_pushboolean(L, actor->platform); break;
    case FIELD_DIAGONAL: lua_pushboolean(L, actor->diagonal); break;
    case FIELD_CLIMB: lua_pushinteger(L, actor->climb); break;
    case FIELD_TURN_DELAY: lua_pushinteger(L, actor->stride.turn_delay); break;
    case FIELD_JUMP_HEIGHT: push_number(L, actor->leap.height); break;
    case FIELD_JUMP_TICKS: push_number(L, actor->leap.ticks); break;
    case FIELD_FALL_SPEED: push_number(L, leap_fall_speed(&actor->leap)); break;
    case FIELD_MIRROR: lua_pushboolean(L, actor_mirrors(actor)); break;
    case FIELD_FIDGET:
        if (actor->fidget && !actor->fidget[0])
            lua_pushboolean(L, false);
        else
            lua_pushstring(L, actor->fidget ? actor->fidget : "fidget");
        break;
    case FIELD_FIDGET_AFTER: lua_pushinteger(L, actor_fidget_after(actor)); break;
    case FIELD_LEVEL: push_number(L, actor->level); break;
    case FIELD_GROUNDED:
        lua_pushboolean(L, actor->movement == MOVEMENT_PLATFORM ? actor->leap.grounded : !actor->hopping);
        break;
    default: lua_pushboolean(L, actor->stride.active || (actor->walking && actor->movement != MOVEMENT_GRID));
    }
}

static void set_fidget(lua_State *L, Scene *scene, Actor *actor, int value) {
    const char *name = lua_type(L, value) > LUA_TBOOLEAN ? check_text(L, value, "fidget") : NULL;
    if (name && name[0] && !actor_can_play(actor, name)) look_refuse_animation(L, &actor->look, name);
    if (lua_isboolean(L, value) && !lua_toboolean(L, value)) name = "";
    arena_free(scene->arena, actor->fidget);
    actor->fidget = name ? arena_copy_text(scene->arena, name) : NULL;
}

// nil is the default.
static double check_setting(lua_State *L, int value, ActorField field, double usual, double low, double high) {
    return lua_isnil(L, value) ? usual : check_between(L, value, ACTOR_FIELD_NAMES[field], low, high);
}

static lua_Integer check_count(lua_State *L, int value, ActorField field, lua_Integer low, lua_Integer high) {
    return lua_isnil(L, value) ? 0 : check_whole(L, value, ACTOR_FIELD_NAMES[field], low, high);
}

void actor_set_movement_field(lua_State *L, Scene *scene, Actor *actor, ActorField field, int value) {
    const char *what = ACTOR_FIELD_NAMES[field];
    Leap *leap = &actor->leap;
    switch (field) {
    case FIELD_MOVEMENT:
        motion_set_movement(scene, actor,
                            lua_isnil(L, value) ? MOVEMENT_FREE : check_choice(L, value, what, MOVEMENTS));
        break;
    case FIELD_SOLID:
    case FIELD_PLATFORM:
        *(field == FIELD_SOLID ? &actor->solid : &actor->platform) = check_flag(L, value, what);
        body_changed(scene, actor);
        break;
    case FIELD_DIAGONAL: actor->diagonal = check_flag(L, value, what); break;
    case FIELD_CLIMB: actor->climb = (uint8_t)check_count(L, value, field, 0, UINT8_MAX); break;
    case FIELD_TURN_DELAY: actor->stride.turn_delay = (uint16_t)check_count(L, value, field, 0, UINT16_MAX); break;
    case FIELD_JUMP_HEIGHT: leap->height = check_setting(L, value, field, LEAP_DEFAULT.height, 1, 1e6); break;
    case FIELD_JUMP_TICKS: leap->ticks = check_setting(L, value, field, LEAP_DEFAULT.ticks, 2, 1e6); break;
    case FIELD_FALL_SPEED: leap->fall_speed = check_setting(L, value, field, 0, 0.01, 1e6); break;
    case FIELD_MIRROR:
        actor->mirror = lua_isnil(L, value) ? MIRROR_USUAL : check_flag(L, value, what) ? MIRROR_ALWAYS : MIRROR_NEVER;
        actor_choose_animation(actor);
        break;
    case FIELD_FIDGET: set_fidget(L, scene, actor, value); break;
    default: actor->fidget_after = (uint32_t)check_count(L, value, field, 1, (lua_Integer)WORLD_EXTENT);
    }
}
