#include "sim/locks.h"

#include "base/hash.h"

static bool holds(const Lock *lock, const Schedule *schedule) {
    const Sequence *sequence = schedule_find(schedule, lock->sequence);
    return sequence && !sequence->cancelled;
}

// Returns the players whom the rest hold.
static uint32_t drop_the_ended(Locks *locks, const Schedule *schedule) {
    uint32_t kept = 0, players = 0;
    LIST_EACH (lock, locks->all) {
        if (!holds(lock, schedule)) continue;
        players |= lock->players;
        locks->all.items[kept++] = *lock;
    }
    locks->all.count = kept;
    return players;
}

uint32_t locks_take(Locks *locks, Arena *arena, const Schedule *schedule, Handle sequence, uint32_t players) {
    if (locks->all.count == MAX_LOCKS) drop_the_ended(locks, schedule);
    if (locks->all.count == MAX_LOCKS) return 0;
    LIST_ADD(arena, locks->all) = (Lock){++locks->taken, players, sequence};
    locks->players |= players;
    return locks->taken;
}

Lock *locks_find(const Locks *locks, const Schedule *schedule, uint32_t number) {
    LIST_EACH (lock, locks->all)
        if (lock->number == number) return holds(lock, schedule) ? lock : NULL;
    return NULL;
}

uint32_t locks_of_sequence(const Locks *locks, Handle sequence, bool alone) {
    uint32_t players = 0;
    LIST_EACH (lock, locks->all)
        if (lock->sequence == sequence && !(alone && lock->players == ALL_PLAYERS)) players |= lock->players;
    return players;
}

void locks_settle(Locks *locks, const Schedule *schedule) {
    locks->players = drop_the_ended(locks, schedule);
}

uint64_t locks_hash(const Locks *locks, uint64_t hash) {
    LIST_EACH (lock, locks->all) hash = HASH_WORDS(hash, lock->number, lock->players, lock->sequence);
    return HASH_WORDS(hash, locks->taken, locks->players);
}
