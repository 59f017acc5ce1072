// What events are built from: locks on input, a silent scene, and the moment before the state is saved.
#include "script/events.h"

enum { LOCK_SCENE = 1, LOCK_NUMBER };

// Of a closure whose upvalues name it.
static Lock *own_lock(lua_State *L) {
    Scene *scene = world_find_scene(&game_of(L)->world, (Handle)lua_tointeger(L, lua_upvalueindex(LOCK_SCENE)));
    uint32_t number = (uint32_t)lua_tointeger(L, lua_upvalueindex(LOCK_NUMBER));
    return scene ? locks_find(&scene->locks, &scene->schedule, number) : NULL;
}

static int release(lua_State *L) {
    Lock *lock = own_lock(L);
    if (lock) lock_release(lock);
    return 0;
}

static int index_lock(lua_State *L) {
    static const char *const MEMBERS[] = {"alive", "release", NULL};
    if (check_choice(L, 2, "member of a lock", MEMBERS))
        luaL_getmetafield(L, 1, "__close");
    else
        lua_pushboolean(L, own_lock(L) != NULL);
    return 1;
}

uint32_t lock_players(lua_State *L, Scene *scene, Handle sequence, uint32_t players) {
    uint32_t number = locks_take(&scene->locks, scene->arena, &scene->schedule, sequence, players);
    if (!number) sandbox_error(L, "more than %d locks on input at once: is one never released?", MAX_LOCKS);
    return number;
}

static int lock(lua_State *L) {
    Scene *scene = scene_of(L);
    uint32_t players = lua_isnoneornil(L, 1) ? ALL_PLAYERS : 1U << check_player(L, 1);
    lua_newtable(L);
    lua_newtable(L);
    lua_pushinteger(L, (lua_Integer)scene->handle);
    lua_pushinteger(L, lock_players(L, scene, game_of(L)->context.sequence, players));
    luaL_setfuncs(L, (luaL_Reg[]){{"__index", index_lock}, {"__close", release}, {0}}, 2);
    lua_setmetatable(L, -2);
    return 1;
}

static int locked(lua_State *L) {
    lua_pushboolean(L, (int)(scene_of(L)->locks.players >> check_player(L, 1) & 1));
    return 1;
}

static int player(lua_State *L) {
    uint32_t players = locks_of_sequence(&scene_of(L)->locks, game_of(L)->context.sequence, true);
    lua_pushinteger(L, players ? __builtin_ctz(players) + 1 : 1);
    lua_pushboolean(L, __builtin_popcount(players) == 1);
    return 2;
}

static int mute(lua_State *L) {
    scene_of(L)->muted = check_flag(L, 1, "mute");
    return 0;
}

static int prepare(lua_State *L) {
    check_function(L, 1, "what is to run");
    int all = push_scene_table(L, scene_of(L), SCENE_PREPARERS);
    lua_pushvalue(L, 1);
    lua_rawseti(L, all, (lua_Integer)lua_rawlen(L, all) + 1);
    return 0;
}

void api_events_open(lua_State *L) {
    module_extend(L, "input", (luaL_Reg[]){{"lock", lock}, {"locked", locked}, {"player", player}, {0}});
    module_extend(L, "sound", (luaL_Reg[]){{"mute", mute}, {0}});
    module_extend(L, "save", (luaL_Reg[]){{"prepare", prepare}, {0}});
    triggers_open(L);
    actor_open_for_kit(L);
}
