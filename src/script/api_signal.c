// signal: named events that sequences wait for and functions subscribe to.
#include "script/listeners.h"

// The signal's name is at index 1.
static void listen(lua_State *L, Handle sequence, uint32_t ticket) {
    int signals = push_scene_table(L, scene_of(L), SCENE_SIGNALS);
    lua_pushvalue(L, 1);
    lua_pushvalue(L, 1);
    lua_rawget(L, signals);
    listeners_add(L, scene_of(L), sequence, ticket);
    lua_rawset(L, signals);
    lua_pop(L, 1);
}

static int on(lua_State *L) {
    check_text(L, 1, "the signal's name");
    check_function(L, 2, "the subscriber");
    lua_settop(L, 2);
    const Sequence *subscription = sequence_create_standing(L, sequence_beside(L));
    listen(L, subscription->handle, subscription->ticket);
    return 1;
}

static int wait(lua_State *L) {
    check_text(L, 1, "the signal's name");
    Sequence *waiter = sequence_waiting(L, "signal.wait");
    listen(L, waiter->handle, waiter->ticket + 1);
    return sequence_sleep(L, TIME_NEVER, 0, sequence_open_inbox);
}

static void notify(lua_State *L, Scene *scene, Sequence *listener, int values) {
    if (listener->routine) {
        lua_pushvalue(L, values);
        sequence_deliver(L, scene, listener->handle);
        listener->ticket++;
        sequence_resume(scene, listener);
    } else {
        sequence_push(L, scene, listener->handle);
        lua_getiuservalue(L, -1, SEQUENCE_BODY);
        lua_pushvalue(L, values);
        int arguments = values_unpack(L);
        sequence_resume(scene, sequence_create(L, (SequenceDef){scene, listener->clock, listener->owner}, arguments));
        lua_pop(L, 2);
    }
    sandbox_check(L);
}

static int emit(lua_State *L) {
    enum { NAME = 1, VALUES, SIGNALS, LISTENERS };
    check_text(L, NAME, "the signal's name");
    values_pack(L, lua_gettop(L) - 1);
    push_scene_table(L, scene_of(L), SCENE_SIGNALS);
    lua_pushvalue(L, NAME);
    lua_rawget(L, SIGNALS);
    bool any_void = false;
    // Those who begin to listen during this emit are past `count`, or in a new list.
    for (lua_Integer entry = 0, count = listeners_count(L, LISTENERS); entry < count; entry++) {
        Scene *scene;
        Sequence *listener = listeners_get(L, LISTENERS, entry, &scene);
        any_void = any_void || !listener || listener->routine;
        if (listener) notify(L, scene, listener, VALUES);
    }
    if (!any_void) return 0;
    lua_pushvalue(L, NAME);
    lua_rawget(L, SIGNALS);
    listeners_weed(L);
    if (!listeners_count(L, -1)) lua_pushnil(L);
    lua_setfield(L, SIGNALS, lua_tostring(L, NAME));
    return 0;
}

void api_signal_open(lua_State *L) {
    module_define(L, "signal", (luaL_Reg[]){{"on", on}, {"wait", wait}, {"emit", emit}, {0}});
}
