// Lists of who waits for a signal or a sequence. They name sequences as they are now: an entry is void once its
// sequence has woken or ended.
#pragma once

#include "script/sequence.h"

// Adds to the list on top of the stack, or to a new one in place of nil. `ticket` is the one that it will sleep with.
void listeners_add(lua_State *L, const Scene *scene, Handle sequence, uint32_t ticket);
lua_Integer listeners_count(lua_State *L, int list);
// Entries count from 0. NULL for a void one.
Sequence *listeners_get(lua_State *L, int list, lua_Integer entry, Scene **scene);
// Replaces the list on top of the stack with one that has no void entries.
void listeners_weed(lua_State *L);
