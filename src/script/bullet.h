// The Lua side of bullets. A handle to one bullet is a group of one.
#pragma once

#include "script/runtime.h"

typedef struct GroupRef {
    Handle scene;
    BulletGroup group;
} GroupRef;

typedef struct KindRef {
    uint64_t serial, zero;
    BulletKind kind;
} KindRef;

// A kind's user value.
enum { KIND_ON_HIT = 1 };

// Its block is NULL when the group has none left.
Bullet group_ref_first(lua_State *L, const GroupRef *ref);
// The same bullet always gives the same handle.
void bullet_push(lua_State *L, const Scene *scene, Bullet bullet);
void bullet_push_description(lua_State *L, int self);
void bullet_push_kind(lua_State *L, const Scene *scene, uint32_t batch);

// Which batches a call means.
typedef struct BatchFilter {
    const BulletKind *kind; // NULL for any
    int team;               // -1 for any
} BatchFilter;

static inline bool batch_passes(const Batch *batch, BatchFilter filter) {
    return (!filter.kind || batch->kind == filter.kind) && (filter.team < 0 || batch->team == filter.team);
}

// Pushes an iterator over the ids of `ref` in its batch, and in those after it that pass `filter` if one is given.
int bullet_push_iterator(lua_State *L, GroupRef ref, const BatchFilter *filter);
void bullet_handles_open(lua_State *L);
// WorldScript's `allow_hit`.
bool bullet_allow_hit(Scene *scene, Hit *hit);
