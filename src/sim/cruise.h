// A shortcut for crowds. An actor on a straight leg of a walk looks once along the next stretch, and if that is open
// goes down it by its velocity alone. Whatever moves it, drives it or changes its body sets `cruising` back to 0.
#pragma once

#include "sim/actors.h"

// Ends every cruise if the map has changed.
void cruise_begin_step(Scene *scene);
// After an ordinary step of its task.
void cruise_consider(Scene *scene, Actor *actor);
// One tick of an actor that is `cruising`. False when that has ended, and it has to take an ordinary step.
bool cruise_step(Scene *scene, Actor *actor);
