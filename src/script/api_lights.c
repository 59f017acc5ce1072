#include "script/runtime.h"

void api_lights_open(lua_State *L) {
    (void)L;
}

void lights_begin_scene(lua_State *L, Scene *scene) {
    (void)L, (void)scene;
}
