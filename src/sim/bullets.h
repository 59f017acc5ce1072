// A scene's bullets: kinds, storage, firing and finding them again. sim/flight.h moves them.
// A bullet is named by its batch and an id that is never used again, and a group by a range of ids.
#pragma once

#include "base/list.h"
#include "sim/bullet_block.h"
#include "sim/geometry.h"
#include "sim/look.h"

typedef struct Scene Scene;
struct Actor;

enum { MAX_BULLETS = 5000000, MAX_BATCHES = 8192 };

// Whoever fires a kind keeps it in place for as long as the scene lasts.
typedef struct BulletKind {
    Look look;
    double radius, damage, range;
    uint64_t touches; // a bit for each hit layer
    uint32_t pierce;
    bool cull;
    bool rotates; // the sprite points the way that the bullet flies
    bool listens; // it has an on_hit handler
} BulletKind;

// A bullet flies level, at the height of whoever fired it. In whole pixels.
typedef struct Altitude {
    float raise; // by which it is drawn above its position
    float chest; // from its position down to the ground under it, which decides what hides it
} Altitude;

// The bullets of one kind, team and altitude, oldest first.
typedef struct Batch {
    LIST(BulletBlock *) blocks;
    uint32_t live_count;
    const BulletKind *kind;
    Altitude altitude;
    uint8_t team;
    bool thinned; // some have died since it was last packed
} Batch;

// A bullet that is inside an actor and has been dealt with, having pierced it or been refused.
typedef struct Passage {
    uint64_t bullet;
    Handle actor;
    uint64_t layers; // that it ignores until it is out
} Passage;

typedef struct Bullets {
    LIST(Batch) batches; // never shrinks, so an index stays good
    LIST(Passage) passages;
    uint32_t live_count, block_count;
    bool stepping; // hits point into the blocks, which must stay as they are
} Bullets;

// Where a bullet is stored, until the end of the next step. `block` is NULL for none.
typedef struct Bullet {
    BulletBlock *block;
    uint32_t lane, batch, block_index;
} Bullet;

typedef struct BulletGroup {
    uint64_t first, end; // ids
    uint32_t batch;
} BulletGroup;

typedef struct Volley {
    Point at;
    double angle, spread, distance, speed, accel, turn, range;
    double late; // the part of the tick that has passed
    Handle owner;
    uint32_t count, pierce;
    Color tint;
    const BulletKind *kind;
    Altitude altitude;
    uint8_t team;
} Volley;

// For bullets that start at a point, fired by an actor or by NULL.
Altitude bullets_altitude(const Scene *scene, Point at, const struct Actor *firer);

// Whether the world, over all its scenes, can hold that many more.
bool bullets_have_room(Scene *scene, uint32_t count);
// The caller checks that there is room.
BulletGroup bullets_fire(Scene *scene, const Volley *volley);

// The first live bullet of the group.
Bullet bullets_first(const Bullets *bullets, BulletGroup group);
// The one after `bullet`, which may have died.
Bullet bullets_next(const Bullets *bullets, BulletGroup group, Bullet bullet);
#define GROUP_EACH(bullet, bullets, group)                                                                             \
    for (Bullet(bullet) = bullets_first(bullets, group); (bullet).block;                                               \
         (bullet) = bullets_next(bullets, group, bullet))

static inline BulletGroup bullets_whole_batch(uint32_t batch) {
    return (BulletGroup){0, UINT64_MAX, batch};
}

static inline Point bullet_position(Bullet bullet) {
    return (Point){bullet.block->x[bullet.lane], bullet.block->y[bullet.lane]};
}

void bullet_set_angle(Bullet bullet, double angle);
void bullet_set_turn(Bullet bullet, double turn);
void bullet_set_accel(Bullet bullet, double accel);
void bullet_set_tint(Bullet bullet, Color tint);
// Does nothing to one that is dead.
void bullet_remove(Bullets *bullets, Bullet bullet);

// Closes the gaps that the dead have left, where they waste enough to be worth it.
void bullets_pack(Scene *scene);
uint64_t bullets_hash(const Scene *scene, uint64_t hash);
void bullets_free(Scene *scene);
