#include "sim/tile_animations.h"

#include "base/hash.h"
#include "sim/scene.h"

enum { EVERYWHERE = 0 };

static uint64_t class_key(const Tile *tile) {
    return tile->class_name[0] ? ~hash_text(tile->class_name) : 0;
}

// Above EVERYWHERE for any cell of a map.
static uint64_t cell_part(Cell cell) {
    return (uint64_t)((int64_t)cell.x - INT32_MIN) << 32 | (uint64_t)((int64_t)cell.y - INT32_MIN);
}

static void replace(Scene *scene, TileTarget target, TileAnimation *animation) {
    TileAnimations *all = &scene->tile_animations;
    // A made tile is a class of its own.
    uint64_t key = target.by_class && target.tile->tileset ? class_key(target.tile) : target.tile->key;
    void *old =
        lookup_set(&all->rules, scene->arena, key, target.in_cell ? cell_part(target.cell) : EVERYWHERE, animation);
    if (target.in_cell) all->cell_rules = all->cell_rules + !old - !animation;
    arena_free(scene->arena, old);
}

TileAnimation *tile_animations_start(Scene *scene, TileTarget target, const AnimationGroup *group, int frame_count) {
    TileAnimation *animation =
        arena_new(scene->arena, sizeof *animation + (size_t)frame_count * (sizeof(Tile *) + 2 * sizeof(int)));
    int *numbers = (int *)(animation->tiles + frame_count);
    animation->group = group;
    animation->start = animation_group_time(scene, group);
    animation->frames = (Animation){.frames = numbers, .ends = numbers + frame_count, .count = frame_count};
    for (int i = 0; i < frame_count; i++) numbers[i] = i;
    replace(scene, target, animation);
    return animation;
}

void tile_animations_remove(Scene *scene, TileTarget target) {
    replace(scene, target, NULL);
}

const TileAnimation *tile_animations_find(const TileAnimations *all, const Tile *tile, Cell cell) {
    if (!all->rules.count) return NULL;
    uint64_t keys[] = {tile->key, class_key(tile)}, parts[] = {cell_part(cell), EVERYWHERE};
    const TileAnimation *found = NULL;
    for (int i = all->cell_rules ? 0 : 2; i < 4 && !found; i++)
        if (keys[i % 2]) found = lookup_get(&all->rules, keys[i % 2], parts[i / 2]);
    return found;
}

bool tile_animations_by_cell(const TileAnimations *all, const Tile *tile) {
    return all->cell_rules && (lookup_from(&all->rules, tile->key, EVERYWHERE + 1) ||
                               lookup_from(&all->rules, class_key(tile), EVERYWHERE + 1));
}

uint64_t tile_animations_hash(const Scene *scene, uint64_t hash) {
    LIST_EACH (row, scene->tile_animations.groups) {
        const AnimationGroup *group = row->value;
        hash = HASH_WORDS(hash, row->key, group->stopped, group->ticks);
    }
    LIST_EACH (row, scene->tile_animations.rules) {
        const TileAnimation *animation = row->value;
        const TileMotion *motion = &animation->motion;
        hash = HASH_WORDS(hash, row->key, row->part, animation->group->name.key, animation->start, motion->wraps,
                          animation->frames.loop);
        hash = HASH_NUMBERS(hash, motion->ticks, motion->scroll_x, motion->scroll_y, motion->rotate, motion->bob,
                            motion->circle);
        for (int i = 0; i < animation->frames.count; i++)
            hash = HASH_WORDS(hash, animation->tiles[i]->key, (uint64_t)animation->frames.ends[i]);
    }
    return hash;
}

void tile_animations_free(Scene *scene) {
    lookup_free_with_values(&scene->tile_animations.rules, scene->arena);
    lookup_free_with_values(&scene->tile_animations.groups, scene->arena);
}
