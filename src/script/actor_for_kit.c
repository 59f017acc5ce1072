// What the kit's pages and heroes need to know of an actor, and to do to it.
#include "script/events.h"
#include "script/map.h"
#include "sim/body.h"
#include "sim/tasks.h"

static ActorRef *check_actor(lua_State *L) {
    return object_check(L, 1, OBJECT_ACTOR, "the actor");
}

static int overlay(lua_State *L) {
    check_actor(L);
    lua_settop(L, 2);
    if (!lua_isnil(L, 2)) {
        check_table(L, 2, "the fields");
        actor_take_own_fields(L, 2, 0, false);
    }
    lua_setiuservalue(L, 1, ACTOR_OVERLAY);
    actor_review_handlers(L, 1);
    return 0;
}

static int fields(lua_State *L) {
    enum { SELF = 1, ENGINE, OWN };
    const ActorRef *ref = check_actor(L);
    lua_settop(L, SELF);
    lua_newtable(L);
    lua_newtable(L);
    if (lua_getiuservalue(L, SELF, ACTOR_OWN_FIELDS) == LUA_TTABLE) copy_fields(L, OWN + 1, OWN);
    for (ActorField field = 0; field <= FIELD_KIND; field++) {
        if (field < FIELD_NAME && !(ref->chosen >> field & 1)) continue;
        actor_push_field(L, SELF, field);
        lua_setfield(L, ENGINE, ACTOR_FIELD_NAMES[field]);
        lua_pushnil(L);
        lua_setfield(L, OWN, ACTOR_FIELD_NAMES[field]);
    }
    lua_settop(L, OWN);
    return 2;
}

static int retile(lua_State *L) {
    Scene *scene;
    Actor *actor = actor_ref_find(L, check_actor(L), &scene);
    if (!actor) return 0;
    if (!actor->tile) sandbox_error(L, "only an object that shows a tile can show another; give this one a sprite");
    const Tileset *tileset = actor->tile->tileset;
    const Tile *tile = NULL;
    if (lua_isnoneornil(L, 2))
        tile = actor->first_tile;
    else if (lua_type(L, 2) == LUA_TNUMBER)
        tile = &tileset->tiles[check_whole(L, 2, "the tile's id", 0, tileset->tile_count - 1)];
    else
        tile = map_check_tile(L, 2, "the tile");
    if (!tile->tileset || !tile->region.image) sandbox_error(L, "'%s' is no tile of a tileset", lua_tostring(L, 2));
    actor->tile = tile;
    body_changed(scene, actor);
    return 0;
}

static int halt(lua_State *L) {
    Scene *scene;
    Actor *actor = actor_ref_find(L, check_actor(L), &scene);
    if (actor && actor->errand) tasks_set_errand(scene, actor, NULL, false);
    return 0;
}

static int where(lua_State *L) {
    Scene *scene;
    const Actor *actor = actor_ref_find(L, check_actor(L), &scene);
    if (!actor || !actor->object) return 0;
    const char *path = assets_path(assets_of(L), scene->map_id);
    // An error that begins with the path of something loaded is blamed on that file, and not on the kit.
    sandbox_load(L, "", 0, path);
    lua_pushfstring(L, "%s: object %s", path, actor->object->key);
    return 1;
}

void actor_open_for_kit(lua_State *L) {
    module_extend(
        L, "kit",
        (luaL_Reg[]){
            {"overlay", overlay}, {"fields", fields}, {"retile", retile}, {"halt", halt}, {"where", where}, {0}});
}
