// Locks on input. While one holds a player, the actors that they control stand still and set off no triggers. The
// buttons themselves still answer, as windows need them.
#pragma once

#include "base/journal.h"
#include "sim/schedule.h"

enum { ALL_PLAYERS = (1 << MAX_PLAYERS) - 1, MAX_LOCKS = 4096 };

typedef struct Lock {
    uint32_t number;
    uint32_t players; // a bit for each
    Handle sequence;  // that it ends with
} Lock;

// Zeroed is none.
typedef struct Locks {
    LIST(Lock) all; // oldest first, with some whose sequences have ended
    uint32_t taken;
    uint32_t players; // whom any has held since the world last heard the buttons, so that no press slips out of a lock
} Locks;

// Returns its number, or 0 past MAX_LOCKS.
uint32_t locks_take(Locks *locks, Arena *arena, const Schedule *schedule, Handle sequence, uint32_t players);
// NULL once it is released, or its sequence has ended.
Lock *locks_find(const Locks *locks, const Schedule *schedule, uint32_t number);
// The players whom a sequence holds; with `alone`, only by locks on one player.
uint32_t locks_of_sequence(const Locks *locks, Handle sequence, bool alone);
// Frees the players whose locks have all ended. Call when no press is still to be heard.
void locks_settle(Locks *locks, const Schedule *schedule);
uint64_t locks_hash(const Locks *locks, uint64_t hash);

static inline void lock_release(Lock *lock) {
    lock->sequence = 0;
}
