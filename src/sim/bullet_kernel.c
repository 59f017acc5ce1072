#include "base/wide.h"
#include "sim/bullet_block.h"

#define INLINE static inline __attribute__((always_inline))

enum { CACHE_LINE = 64 };

// How far outside the zone each point lies, by the farther axis; negative inside.
INLINE Wide outside(Zone zone, Wide x, Wide y) {
    return wide_max(wide_abs(x - zone.x) - zone.half_width, wide_abs(y - zone.y) - zone.half_height);
}

INLINE uint32_t leaving(Wide offset, Wide velocity, float half) {
    return ~wide_at_most(wide_abs(offset), wide_all(half)) & wide_at_most((Wide){0}, offset * velocity);
}

// A column is too short for the processor to see its pattern in time.
INLINE void fetch(const BulletBlock *block, uint32_t lane, unsigned features) {
    enum { STRAIGHT_COLUMNS = 5, TURNING_COLUMNS = 7 };
    for (int column = 0; column < (features & BLOCK_TURNS ? TURNING_COLUMNS : STRAIGHT_COLUMNS); column++)
        __builtin_prefetch(&block->columns[column][lane], 0, 2);
}

// `features` is a constant where this is inlined, so that each common case gets a loop without tests.
INLINE bool step_block(BulletBlock *restrict block, const BulletBlock *next, const BlockStep *restrict given,
                       unsigned features, int zones) {
    const BlockStep step = *given;
    const uint32_t all_lanes = (1U << WIDE_LANES) - 1;
    uint64_t any = 0;
    for (size_t at = 0; next && at < offsetof(BulletBlock, columns); at += CACHE_LINE)
        __builtin_prefetch((const char *)next + at);
    for (uint32_t word = 0; word < BLOCK_WORDS; word++) {
        uint64_t near = 0, spent = 0, live = block->live[word];
        for (uint32_t bit = 0; live && bit < 64; bit += WIDE_LANES) {
            uint32_t i = word * 64 + bit;
            if (next && bit * sizeof(float) % CACHE_LINE == 0) fetch(next, i, features);
            Wide dx = WIDE_AT(block->dx + i), dy = WIDE_AT(block->dy + i), speed = WIDE_AT(block->speed + i);
            if (features & BLOCK_ACCELERATES) WIDE_AT(block->speed + i) = speed += WIDE_AT(block->accel + i);
            if (features & BLOCK_TURNS) {
                Wide cosine = WIDE_AT(block->turn_cos + i), sine = WIDE_AT(block->turn_sin + i), old_dx = dx;
                WIDE_AT(block->dx + i) = dx = dx * cosine - dy * sine;
                WIDE_AT(block->dy + i) = dy = old_dx * sine + dy * cosine;
            }
            Wide vx = dx * speed, vy = dy * speed, pace = wide_abs(speed);
            Wide x = WIDE_AT(block->x + i) += vx, y = WIDE_AT(block->y + i) += vy;
            for (int zone = 0; zone < zones; zone++)
                near |= (uint64_t)wide_at_most(outside(step.zones[zone], x, y), pace) << bit;
            if (features & BLOCK_RANGED)
                spent |= (uint64_t)wide_at_most(WIDE_AT(block->range + i) -= pace, (Wide){0}) << bit;
            if (step.cull && wide_at_most(outside(step.area, x, y), (Wide){0}) != all_lanes) {
                uint32_t gone = leaving(x - step.area.x, vx, step.area.half_width) |
                                leaving(y - step.area.y, vy, step.area.half_height);
                spent |= (uint64_t)gone << bit;
            }
        }
        block->near[word] = near & live;
        block->spent[word] = spent & live;
        any |= (near | spent) & live;
    }
    return any != 0;
}

// Rounding makes a direction that turns for minutes grow or shrink a little.
static void straighten(BulletBlock *block) {
    for (uint32_t i = 0; i < block->count; i += WIDE_LANES) {
        Wide dx = WIDE_AT(block->dx + i), dy = WIDE_AT(block->dy + i);
        WideBits turns = (WideBits)(WIDE_AT(block->turn + i) != 0);
        Wide factor = wide_select(turns, 1.5F - 0.5F * (dx * dx + dy * dy), wide_all(1));
        WIDE_AT(block->dx + i) = dx * factor;
        WIDE_AT(block->dy + i) = dy * factor;
    }
}

bool SIMD_NAME(block_step)(BulletBlock *block, const BulletBlock *next, const BlockStep *step) {
    unsigned features = block->features & (BLOCK_TURNS | BLOCK_ACCELERATES | BLOCK_RANGED);
    if (step->straighten && (features & BLOCK_TURNS)) straighten(block);
    if (step->zone_count == 1 && features == 0) return step_block(block, next, step, 0, 1);
    if (step->zone_count == 1 && features == BLOCK_TURNS) return step_block(block, next, step, BLOCK_TURNS, 1);
    return step_block(block, next, step, features, step->zone_count);
}

uint64_t SIMD_NAME(block_hash)(const BulletBlock *block) {
    uint64_t sum = 0;
    for (uint32_t word = 0; word < BLOCK_WORDS; word++) {
        if (!block->live[word]) continue;
        WideBits hashes[64 / WIDE_LANES] = {0};
        for (int column = 0; column < BLOCK_COLUMNS; column++) {
            const WideBits *values = (const WideBits *)&block->columns[column][(size_t)word * 64];
            for (size_t i = 0; i < COUNT_OF(hashes); i++) {
                WideBits mixed = (hashes[i] ^ values[i]) * 0x9e3779b1U;
                hashes[i] = mixed ^ mixed >> 15;
            }
        }
        for (uint32_t bit = 0; bit < 64; bit++)
            sum += hashes[bit / WIDE_LANES][bit % WIDE_LANES] * (block->live[word] >> bit & 1);
    }
    return sum;
}

void SIMD_NAME(block_gather)(const BulletBlock *block, int column, uint32_t *to) {
    for (uint32_t i = 0; i < block->count; i += WIDE_LANES)
        to += wide_store_chosen(to, *(const WideBits *)&block->columns[column][i],
                                (uint32_t)(block->live[i / 64] >> i % 64));
}
