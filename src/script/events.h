// The Lua side of events: running triggers, and calling on the kit for what a scene needs of it.
#pragma once

#include "script/actor.h"
#include "sim/triggers.h"

// triggers.c: WorldScript's `trigger` and `prompt`.
void trigger_queue(Scene *scene, Handle handle, Trigger trigger, Handle hero);
void trigger_start_prompt(Scene *scene);
// Adds to `actors`.
void triggers_open(lua_State *L);
// The oldest actor that a player, from 1, controls; 0 for none.
Handle trigger_hero(const Scene *scene, int player);

// stage_kit.c
// A sequence for just after a scene's files first wait. Its argument is the request, as for stage_begin.
int stage_settle(lua_State *L);
// Pushes one of the kit's modules, which must not wait while it loads.
void stage_push_kit(lua_State *L, const char *module);
// Pushes what the kit's events keep in the saved state, and returns whether that is anything.
bool stage_push_kit_state(lua_State *L);
// A cutscene that has left its scene goes on only in a `run`.
void stage_end_cutscene(lua_State *L);

// actor_for_kit.c: adds to `kit`.
void actor_open_for_kit(lua_State *L);
