// Actors into a frame.
#pragma once

#include "draw/frame.h"

void actors_gather(Frame *frame);
// Where its centre is drawn, from the view's corner.
Point actor_in_view(const Frame *frame, const Actor *actor);
// Has an entry stand where the actor does.
void actor_lend_footing(const Frame *frame, const Actor *actor, Entry *entry);
