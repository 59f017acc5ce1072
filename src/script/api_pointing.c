// What a cursor and windows need to know of the screen: what is shown where, and how large.
#include "script/actor.h"
#include "sim/pick.h"

#include <math.h>

static int under(lua_State *L) {
    Point point = {floor(check_number(L, 1, "x")) + 0.5, 0};
    point.y = floor(check_number(L, 2, "y")) + 0.5;
    Scene *scene = scene_of(L);
    PickList picks = {0};
    pick_actors(scene, check_player(L, 3), point, &picks);
    lua_createtable(L, (int)picks.count, 0);
    for (uint32_t i = 0; i < picks.count; i++) {
        actor_push(L, scene, picks.items[i].actor->handle);
        lua_rawseti(L, -2, i + 1);
    }
    LIST_FREE(scene->arena, picks);
    return 1;
}

static int screen_box(lua_State *L) {
    Scene *home;
    const Actor *actor = actor_ref_find(L, object_check(L, 1, OBJECT_ACTOR, "the actor"), &home);
    if (!actor) return 0;
    Box box = pick_screen_box(home, check_player(L, 2), actor);
    return return_numbers(L, (double[]){box.left, box.top, box.right - box.left, box.bottom - box.top}, 4);
}

static int sprite_size(lua_State *L) {
    check_text(L, 1, "the sprite's name");
    Look look = look_plain(0);
    look_set(L, &look, LOOK_SPRITE, 1);
    return return_numbers(L, (double[]){look.sprite->width, look.sprite->height}, 2);
}

static int hide_pointer(lua_State *L) {
    outbox_post(game_of(L)->outside->host.outbox, (Message){.kind = MESSAGE_HIDE_POINTER});
    return 0;
}

void api_pointing_open(lua_State *L) {
    module_extend(L, "actors", (luaL_Reg[]){{"under", under}, {"screen_box", screen_box}, {0}});
    module_extend(L, "draw", (luaL_Reg[]){{"sprite_size", sprite_size}, {0}});
    module_extend(L, "input", (luaL_Reg[]){{"hide_pointer", hide_pointer}, {0}});
}
