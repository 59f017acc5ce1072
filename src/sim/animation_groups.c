#include "sim/animation_groups.h"

#include "base/hash.h"
#include "sim/scene.h"

GroupName animation_group_name(const char *text) {
    GroupName name = {.key = hash_text(text)};
    memcpy(name.text, text, MIN(strlen(text), sizeof name.text - 1));
    return name;
}

AnimationGroup *animation_group_find(const Scene *scene, uint64_t key) {
    return lookup_get(&scene->tile_animations.groups, key, 0);
}

AnimationGroup *animation_group_add(Scene *scene, GroupName name) {
    Lookup *groups = &scene->tile_animations.groups;
    AnimationGroup *group = animation_group_find(scene, name.key);
    if (group || groups->count >= MAX_ANIMATION_GROUPS) return group;
    group = arena_new(scene->arena, sizeof *group);
    group->name = name;
    lookup_set(groups, scene->arena, name.key, 0, group);
    return group;
}

static uint32_t scene_time(const Scene *scene) {
    return (uint32_t)MAX(0, scene->schedule.clocks[CLOCK_WORLD].tick);
}

void animation_group_run(const Scene *scene, AnimationGroup *group, bool running) {
    if (running == group->stopped) group->ticks = scene_time(scene) - group->ticks;
    group->stopped = !running;
}

uint32_t animation_group_time(const Scene *scene, const AnimationGroup *group) {
    if (!group) return scene_time(scene);
    return group->stopped ? group->ticks : scene_time(scene) - group->ticks;
}
