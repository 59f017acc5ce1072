// Followers. A leader keeps one trail of where it has been, and they line up along it in the order that they joined.
#pragma once

#include "content/lattice.h"
#include "sim/actors.h"

typedef struct Crumb {
    Point at;
    double along; // the length of the trail up to here
    bool airborne;
    bool unsteady; // the way here is through the air or on an actor, where no follower should stop
} Crumb;

struct Trail {
    LIST(Crumb) crumbs; // never empty
    double train;       // the length of it that followers have claimed in this tick
    double stepped;     // how much it grew in the leader's last step
    double grown;       // and since
    uint32_t breaks;    // how often the leader has jumped to somewhere else
};

// What one stride between cells adds to a trail.
double trail_cell_length(const Lattice *lattice);
// Starts the leader's trail if need be, and keeps that much more of it until its next step is over.
const Trail *trail_claim(Scene *scene, Actor *leader, double distance);
// Adds the leader's place. Each pixel of the way there counts as `scale`.
void trail_extend(Scene *scene, Actor *leader, double scale);
// Starts afresh from the leader's place, to which its followers will jump.
void trail_break(Actor *leader);
// After each step of the leader's. Frees a trail that no one follows.
void trail_finish_step(Scene *scene, Actor *leader);
// Where a follower stands when it is at the leader's feet.
Point trail_place_beside(const Scene *scene, const Actor *follower, const Actor *leader);
// One tick. Returns the way that it walked.
Point trail_follow(Scene *scene, Actor *actor, Task *task, Actor *leader);

uint64_t trail_hash(const Trail *trail, uint64_t hash);
void trail_free(Scene *scene, Actor *leader);
