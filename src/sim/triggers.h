// Triggers: what a player's actor sets off by talking and by touching, and what catches it.
// They keep no state. A touch is new if it was not there where collisions last saw the two, so an actor that is put
// down inside a door sets nothing off.
#pragma once

#include "sim/actors.h"

// The first three are in the order of their LISTENS_ bits.
typedef enum Trigger { TRIGGER_TALK, TRIGGER_TOUCH, TRIGGER_CATCH, TRIGGER_ARRIVE } Trigger;

// The one with an on_talk that `hero` faces, or else is right beside; 0 for none. `hero` may be a copy.
Handle triggers_talk_target(Scene *scene, const Actor *hero);
// Whether going by `step` would bring the hero, which may be a copy, onto something with an on_touch.
bool triggers_lie_ahead(Scene *scene, const Actor *hero, Point step);
// Before anything else in a step, so that nothing else takes the press that starts a talk.
void triggers_talk(Scene *scene);
// After everyone has moved, and before collisions.
void triggers_touch(Scene *scene);

// Whether one of its triggers is running.
bool triggers_busy(const Scene *scene, const Actor *actor);
// Whether that keeps it still: it goes on only with a walk that was ordered since.
bool triggers_hold(const Scene *scene, const Actor *actor);
