// A few hundred bullets of one kind and team, as columns, and the vector kernels that work on them. Bullets keep the
// order in which they were fired, so that they do not flicker where they overlap: a dead one only clears its bit.
#pragma once

#include "base/color.h"
#include "base/handle.h"
#include "base/simd.h"

// So that a block just fills two pages of the arena.
enum { BLOCK_LANES = 448, BLOCK_WORDS = BLOCK_LANES / 64, BLOCK_COLUMNS = 18 };

// What some bullet in a block has. The columns behind the others are neither read nor written by a step.
enum { BLOCK_TURNS = 1, BLOCK_ACCELERATES = 2, BLOCK_RANGED = 4, BLOCK_TINTED = 8, BLOCK_LATE = 16 };

typedef struct BulletBlock {
    uint64_t live[BLOCK_WORDS];
    uint32_t count; // lanes in use, live or dead
    uint16_t live_count, features;
    // From the last step: which bullets may have hit something, and which are to go once hits are dealt with.
    uint64_t near[BLOCK_WORDS], spent[BLOCK_WORDS];
    _Alignas(64) union {
        struct {
            float x[BLOCK_LANES], y[BLOCK_LANES];
            float dx[BLOCK_LANES], dy[BLOCK_LANES]; // a unit vector
            float speed[BLOCK_LANES], turn_cos[BLOCK_LANES], turn_sin[BLOCK_LANES], accel[BLOCK_LANES];
            float range[BLOCK_LANES]; // still to fly; infinite for most
            float turn[BLOCK_LANES];
            float late[BLOCK_LANES]; // the part of its first tick that had passed when it was fired
            uint32_t born[BLOCK_LANES];
            Color tint[BLOCK_LANES];
            uint32_t pierce[BLOCK_LANES]; // actors it may still pass through
            // 64-bit values in halves, so that every column is alike. Ids ascend, and are never used twice.
            uint32_t id_low[BLOCK_LANES], id_high[BLOCK_LANES], owner_low[BLOCK_LANES], owner_high[BLOCK_LANES];
        };
        uint32_t columns[BLOCK_COLUMNS][BLOCK_LANES];
    };
} BulletBlock;

static inline bool block_is_live(const BulletBlock *block, uint32_t lane) {
    return block->live[lane / 64] >> lane % 64 & 1;
}

static inline uint64_t block_id(const BulletBlock *block, uint32_t lane) {
    return (uint64_t)block->id_high[lane] << 32 | block->id_low[lane];
}

static inline Handle block_owner(const BulletBlock *block, uint32_t lane) {
    return (uint64_t)block->owner_high[lane] << 32 | block->owner_low[lane];
}

// Loops `lane` over the set bits of one of a block's masks.
#define BLOCK_EACH(lane, mask)                                                                                         \
    for (uint32_t word_ = 0, (lane); word_ < BLOCK_WORDS; word_++)                                                     \
        for (uint64_t bits_ = (mask)[word_]; bits_ && ((lane) = word_ * 64 + (uint32_t)__builtin_ctzll(bits_), true);  \
             bits_ &= bits_ - 1)

typedef struct Zone {
    float x, y, half_width, half_height;
} Zone;

enum { MAX_ZONES = 4 };

typedef struct BlockStep {
    Zone zones[MAX_ZONES]; // a bullet that ends its step within its speed of one is `near`
    int zone_count;
    Zone area; // with `cull`, one that is outside and not heading back is `spent`
    bool cull;
    bool straighten; // brings turning directions back to length 1
} BlockStep;

// Moves every bullet by a tick and fills `near` and `spent`. False when both are empty. `next` is a block to fetch
// into the cache meanwhile, or NULL.
typedef bool BlockStepKernel(BulletBlock *block, const BulletBlock *next, const BlockStep *step);
// The sum of the live bullets' hashes, which does not depend on where each is stored.
typedef uint64_t BlockHashKernel(const BulletBlock *block);
// Writes the live bullets' values in one column, in order. `to` has room for BLOCK_LANES.
typedef void BlockGatherKernel(const BulletBlock *block, int column, uint32_t *to);

SIMD_DECLARE(BlockStepKernel, block_step);
SIMD_DECLARE(BlockHashKernel, block_hash);
SIMD_DECLARE(BlockGatherKernel, block_gather);
