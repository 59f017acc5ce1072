#include "sim/bullets.h"

#include "base/hash.h"
#include "base/maths.h"
#include "sim/motion.h"
#include "sim/relief.h"
#include "sim/world.h"

#include <math.h>
#include <string.h>

_Static_assert(sizeof(BulletBlock) <= 2 * ARENA_PAGE - 64, "a block must not spill into a third page");

// This many neighbouring blocks are packed as soon as they fit into one fewer, which keeps blocks four-fifths full.
enum { PACKING_WINDOW = 5 };

Altitude bullets_altitude(const Scene *scene, Point at, const Actor *firer) {
    // Each altitude makes a batch, so heights between levels are rounded.
    enum { STEP = 4 };
    double level_height = scene->map ? scene->map->level_height : 0;
    if (level_height == 0 && !(firer && firer->z != 0)) return (Altitude){0};
    double level = firer ? firer->level : relief_level(scene->map, at), rest = (level - floor(level)) * level_height;
    double chest = firer ? motion_foot(scene, firer).y - firer->at.y : 0;
    return (Altitude){(float)(floor(level) * level_height + STEP * floor((rest + (firer ? firer->z : 0)) / STEP + 0.5)),
                      (float)(STEP * ceil(chest / STEP))};
}

static uint32_t batch_for(Scene *scene, const Volley *volley) {
    Bullets *bullets = &scene->bullets;
    for (uint32_t i = bullets->batches.count; i-- > 0;) {
        const Batch *batch = &bullets->batches.items[i];
        if (batch->kind == volley->kind && batch->team == volley->team &&
            batch->altitude.raise == volley->altitude.raise && batch->altitude.chest == volley->altitude.chest)
            return i;
    }
    LIST_ADD(scene->arena, bullets->batches) =
        (Batch){.kind = volley->kind, .altitude = volley->altitude, .team = volley->team};
    return bullets->batches.count - 1;
}

static BulletBlock *block_with_room(Scene *scene, Batch *batch) {
    if (!batch->blocks.count || batch->blocks.items[batch->blocks.count - 1]->count == BLOCK_LANES) {
        BulletBlock *block = arena_new(scene->arena, sizeof *block);
        LIST_ADD(scene->arena, batch->blocks) = block;
        scene->bullets.block_count++;
    }
    return batch->blocks.items[batch->blocks.count - 1];
}

static uint16_t features_of(const Volley *volley) {
    return (uint16_t)((volley->turn != 0 ? BLOCK_TURNS : 0) | (volley->accel != 0 ? BLOCK_ACCELERATES : 0) |
                      (isfinite(volley->range) ? BLOCK_RANGED : 0) | (volley->late > 0 ? BLOCK_LATE : 0));
}

bool bullets_have_room(Scene *scene, uint32_t count) {
    // A script that fires and removes without waiting leaves gaps that no step has had the chance to close.
    const uint32_t most_blocks = 2 * (MAX_BULLETS / BLOCK_LANES);
    if (scene->bullets.block_count > most_blocks / 2 && !scene->bullets.stepping) bullets_pack(scene);
    uint32_t live = 0, blocks = 0;
    for (int depth = 0; depth < scene->world->depth; depth++) {
        live += scene->world->scenes[depth]->bullets.live_count;
        blocks += scene->world->scenes[depth]->bullets.block_count;
    }
    return count <= MAX_BULLETS - live && blocks <= most_blocks;
}

BulletGroup bullets_fire(Scene *scene, const Volley *volley) {
    World *world = scene->world;
    BulletGroup group = {world->bullets_fired, world->bullets_fired + volley->count, batch_for(scene, volley)};
    Batch *batch = &scene->bullets.batches.items[group.batch];

    bool ring = fabs(volley->spread) == 360;
    double gaps = ring ? volley->count : volley->count - 1.0;
    double first_angle = ring || gaps <= 0 ? volley->angle : volley->angle - volley->spread / 2;
    Vec2 turn = volley->turn != 0 ? maths_direction(volley->turn) : (Vec2){1, 0};
    uint16_t features = features_of(volley);
    if (volley->tint != volley->kind->look.color) features |= BLOCK_TINTED;

    for (uint32_t i = 0; i < volley->count; i++) {
        BulletBlock *block = block_with_room(scene, batch);
        uint32_t lane = block->count++;
        Vec2 direction = maths_direction(i ? first_angle + volley->spread * i / gaps : first_angle);
        block->live[lane / 64] |= (uint64_t)1 << lane % 64;
        block->live_count++;
        block->features |= features;
        block->x[lane] = (float)(volley->at.x + direction.x * volley->distance);
        block->y[lane] = (float)(volley->at.y + direction.y * volley->distance);
        block->dx[lane] = direction.x;
        block->dy[lane] = direction.y;
        block->speed[lane] = (float)volley->speed;
        block->turn_cos[lane] = turn.x;
        block->turn_sin[lane] = turn.y;
        block->accel[lane] = (float)volley->accel;
        block->range[lane] = (float)volley->range;
        block->turn[lane] = (float)volley->turn;
        block->late[lane] = (float)volley->late;
        block->born[lane] = (uint32_t)scene->schedule.clocks[CLOCK_WORLD].tick;
        block->tint[lane] = volley->tint;
        block->pierce[lane] = volley->pierce;
        block->id_low[lane] = (uint32_t)(group.first + i);
        block->id_high[lane] = (uint32_t)((group.first + i) >> 32);
        block->owner_low[lane] = (uint32_t)volley->owner;
        block->owner_high[lane] = (uint32_t)(volley->owner >> 32);
    }
    world->bullets_fired = group.end;
    batch->live_count += volley->count;
    scene->bullets.live_count += volley->count;
    return group;
}

// The first live bullet of the group at or after a place.
static Bullet live_from(const Bullets *bullets, BulletGroup group, uint32_t index, uint32_t lane) {
    const Batch *batch = &bullets->batches.items[group.batch];
    for (; index < batch->blocks.count; index++, lane = 0) {
        BulletBlock *block = batch->blocks.items[index];
        for (; lane < block->count; lane++) {
            if (block_id(block, lane) >= group.end) return (Bullet){0};
            if (block_is_live(block, lane)) return (Bullet){block, lane, group.batch, index};
        }
    }
    return (Bullet){0};
}

Bullet bullets_first(const Bullets *bullets, BulletGroup group) {
    const Batch *batch = &bullets->batches.items[group.batch];
    if (!batch->live_count) return (Bullet){0};
    uint32_t index = 0, lane = 0;
    for (uint32_t span = batch->blocks.count; span > 1; span -= span / 2)
        if (block_id(batch->blocks.items[index + span / 2], 0) <= group.first) index += span / 2;
    const BulletBlock *block = batch->blocks.items[index];
    for (uint32_t span = block->count; span > 1; span -= span / 2)
        if (block_id(block, lane + span / 2) <= group.first) lane += span / 2;
    return live_from(bullets, group, index, lane + (block_id(block, lane) < group.first));
}

Bullet bullets_next(const Bullets *bullets, BulletGroup group, Bullet bullet) {
    return live_from(bullets, group, bullet.block_index, bullet.lane + 1);
}

void bullet_set_angle(Bullet bullet, double angle) {
    Vec2 direction = maths_direction(angle);
    bullet.block->dx[bullet.lane] = direction.x;
    bullet.block->dy[bullet.lane] = direction.y;
}

void bullet_set_turn(Bullet bullet, double turn) {
    Vec2 step = maths_direction(turn);
    bullet.block->turn[bullet.lane] = (float)turn;
    bullet.block->turn_cos[bullet.lane] = step.x;
    bullet.block->turn_sin[bullet.lane] = step.y;
    if (turn != 0) bullet.block->features |= BLOCK_TURNS;
}

void bullet_set_accel(Bullet bullet, double accel) {
    bullet.block->accel[bullet.lane] = (float)accel;
    if (accel != 0) bullet.block->features |= BLOCK_ACCELERATES;
}

void bullet_set_tint(Bullet bullet, Color tint) {
    bullet.block->tint[bullet.lane] = tint;
    bullet.block->features |= BLOCK_TINTED;
}

void bullet_remove(Bullets *bullets, Bullet bullet) {
    if (!block_is_live(bullet.block, bullet.lane)) return;
    Batch *batch = &bullets->batches.items[bullet.batch];
    bullet.block->live[bullet.lane / 64] &= ~((uint64_t)1 << bullet.lane % 64);
    bullet.block->live_count--;
    batch->live_count--;
    batch->thinned = true;
    bullets->live_count--;
}

// Moves the live bullets of these blocks to the front, in order. Blocks at the end may be left empty.
static void pack_blocks(BlockGatherKernel *gather, BulletBlock **blocks, uint32_t count) {
    uint32_t packed = 0;
    uint16_t features = 0;
    for (uint32_t index = 0; index < count; index++) {
        const BulletBlock *from = blocks[index];
        features |= from->features;
        uint32_t to = packed / BLOCK_LANES, lane = packed % BLOCK_LANES;
        uint32_t fitting = MIN(from->live_count, BLOCK_LANES - lane), left = from->live_count - fitting;
        for (int column = 0; fitting && column < BLOCK_COLUMNS; column++) {
            uint32_t values[BLOCK_LANES];
            gather(from, column, values);
            memcpy(&blocks[to]->columns[column][lane], values, fitting * sizeof *values);
            if (left) memcpy(blocks[to + 1]->columns[column], values + fitting, left * sizeof *values);
        }
        packed += from->live_count;
    }
    for (uint32_t index = 0; index < count; index++) {
        BulletBlock *block = blocks[index];
        block->count = block->live_count = (uint16_t)MIN(packed, BLOCK_LANES);
        block->features = features;
        packed -= block->count;
        for (uint32_t word = 0; word < BLOCK_WORDS; word++) {
            uint32_t bits = block->count - MIN(block->count, word * 64);
            block->live[word] = bits >= 64 ? UINT64_MAX : ((uint64_t)1 << bits) - 1;
        }
    }
}

static void pack_batch(Scene *scene, Batch *batch) {
    BulletBlock **blocks = batch->blocks.items;
    uint32_t kept = 0;
    for (uint32_t index = 0; index < batch->blocks.count; index++) {
        blocks[kept++] = blocks[index];
        for (uint32_t window = 1, live = 0; window <= MIN(kept, PACKING_WINDOW); window++) {
            live += blocks[kept - window]->live_count;
            if (live > (window - 1) * BLOCK_LANES) continue;
            pack_blocks(SIMD_PICK(block_gather, scene->world->host->simd), blocks + kept - window, window);
            arena_free(scene->arena, blocks[--kept]);
            scene->bullets.block_count--;
            break;
        }
    }
    batch->blocks.count = kept;
    batch->thinned = false;
}

void bullets_pack(Scene *scene) {
    LIST_EACH (batch, scene->bullets.batches)
        if (batch->thinned) pack_batch(scene, batch);
}

uint64_t bullets_hash(const Scene *scene, uint64_t hash) {
    BlockHashKernel *kernel = SIMD_PICK(block_hash, scene->world->host->simd);
    LIST_EACH (batch, scene->bullets.batches) {
        if (!batch->live_count) continue;
        uint64_t sum = 0;
        LIST_EACH (block, batch->blocks) sum += kernel(*block);
        // A kind counts only while it has bullets, so a replay outlasts an edit to one until it is fired.
        const BulletKind *kind = batch->kind;
        hash = HASH_NUMBERS(hash, batch->altitude.raise, batch->altitude.chest);
        hash = HASH_WORDS(hash, sum, batch->live_count, batch->team, kind->touches, kind->cull, kind->rotates,
                          kind->pierce, kind->listens);
        hash = look_hash(&kind->look, HASH_NUMBERS(hash, kind->radius, kind->damage, kind->range));
    }
    LIST_EACH (passage, scene->bullets.passages)
        hash = HASH_WORDS(hash, passage->bullet, passage->actor, passage->layers);
    return hash;
}

void bullets_free(Scene *scene) {
    LIST_EACH (batch, scene->bullets.batches) {
        LIST_EACH (block, batch->blocks) arena_free(scene->arena, *block);
        LIST_FREE(scene->arena, batch->blocks);
    }
    LIST_FREE(scene->arena, scene->bullets.batches);
    LIST_FREE(scene->arena, scene->bullets.passages);
}
