// What the bindings of the clock, the lights and the weather share.
#pragma once

#include "script/runtime.h"

// api_weather.c
void weather_write_entry(lua_State *L, int entry);
void weather_read_entry(lua_State *L, int entry);
// Gives the scene weather of its own.
void weather_keep_own(Scene *scene, WeatherKind kind);

// api_lights.c
// Pushes a new light, from the table of options at `given`.
void light_create(lua_State *L, Scene *scene, int given);
// The options that a Tiled object's properties may give. Ends with NULL.
extern const char *const *const LIGHT_PROPERTIES;
