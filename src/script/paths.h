// What the files that bind paths share.
#pragma once

#include "script/args.h"
#include "sim/tasks.h"

// api_paths.c
// An option that is a flag, or a cost that stands for true.
bool option_extra_cost(const Options *options, int option, double *cost);

// actor_courses.c
Task actor_check_chase(lua_State *L, int index, Scene *scene, const Actor *actor);
// The goal is at `index`, and the options follow it.
Task actor_check_walk_to(lua_State *L, int index, Scene *scene, const Actor *actor);
