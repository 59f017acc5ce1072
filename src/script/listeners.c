#include "script/listeners.h"

enum { LISTENER_FIELDS = 3 };

lua_Integer listeners_count(lua_State *L, int list) {
    return lua_istable(L, list) ? (lua_Integer)lua_rawlen(L, list) / LISTENER_FIELDS : 0;
}

Sequence *listeners_get(lua_State *L, int list, lua_Integer entry, Scene **scene) {
    uint64_t fields[LISTENER_FIELDS];
    for (int i = 0; i < LISTENER_FIELDS; i++, lua_pop(L, 1)) {
        lua_rawgeti(L, list, entry * LISTENER_FIELDS + i + 1);
        fields[i] = (uint64_t)lua_tointeger(L, -1);
    }
    Sequence *sequence = sequence_find(L, &(SequenceRef){fields[0], fields[1]}, scene);
    return sequence && sequence->ticket == fields[2] ? sequence : NULL;
}

static void append_listener(lua_State *L, const Scene *scene, Handle sequence, uint32_t ticket) {
    const uint64_t fields[LISTENER_FIELDS] = {scene->handle, sequence, ticket};
    lua_Integer end = (lua_Integer)lua_rawlen(L, -1);
    for (int i = 0; i < LISTENER_FIELDS; i++) {
        lua_pushinteger(L, (lua_Integer)fields[i]);
        lua_rawseti(L, -2, end + i + 1);
    }
}

void listeners_weed(lua_State *L) {
    int list = lua_gettop(L);
    lua_newtable(L);
    Scene *home;
    for (lua_Integer entry = 0, count = listeners_count(L, list); entry < count; entry++) {
        const Sequence *kept = listeners_get(L, list, entry, &home);
        if (kept) append_listener(L, home, kept->handle, kept->ticket);
    }
    lua_pushinteger(L, 2 * listeners_count(L, -1) + 16);
    lua_rawseti(L, -2, 0);
    lua_replace(L, list);
}

void listeners_add(lua_State *L, const Scene *scene, Handle sequence, uint32_t ticket) {
    lua_Integer count = listeners_count(L, -1), weed_at = 0;
    if (count) {
        lua_rawgeti(L, -1, 0);
        weed_at = lua_tointeger(L, -1);
        lua_pop(L, 1);
    }
    if (count >= weed_at) listeners_weed(L); // whenever it has doubled
    append_listener(L, scene, sequence, ticket);
}
