// Named clocks that tile animations and palette cycles run by. Each follows the scene's until a script stops it, and
// later goes on from where it stood. Nothing is done for them in a tick.
#pragma once

#include "sim/lookup.h"

typedef struct Scene Scene;

enum { MAX_ANIMATION_GROUPS = 16384 };

// The group of the animations that tiles have by themselves.
#define TILED_GROUP "tiled"

typedef struct GroupName {
    uint64_t key;  // of the whole name
    char text[48]; // its start, for messages
} GroupName;

typedef struct AnimationGroup {
    GroupName name;
    bool stopped;
    uint32_t ticks; // while stopped, its time; otherwise how far that is behind the scene's
} AnimationGroup;

GroupName animation_group_name(const char *text);
// NULL for one that the scene has not added, which runs with the scene.
AnimationGroup *animation_group_find(const Scene *scene, uint64_t key);
// Adds it if it is new. NULL past the limit.
AnimationGroup *animation_group_add(Scene *scene, GroupName name);
void animation_group_run(const Scene *scene, AnimationGroup *group, bool running);
// `group` may be NULL.
uint32_t animation_group_time(const Scene *scene, const AnimationGroup *group);
