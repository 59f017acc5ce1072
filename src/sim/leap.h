// Platforming: running over slopes, jumping, falling and riding. In a tick an actor rides, then runs, then falls.
// An actor that is not platforming can still hop, which only changes its `z`.
#pragma once

#include "base/handle.h"
#include "base/plane.h"

typedef struct Actor Actor;
typedef struct Scene Scene;

typedef struct Leap {
    bool grounded;
    bool held;            // it rises from a press of its player's, and letting go cuts that short
    uint8_t airtime;      // ticks since it was last on the ground, up to 255, which a jump makes it at once
    uint8_t wish;         // the ticks for which a press still counts
    Handle ground;        // the actor that it stands on, or 0
    Point ground_at;      // where that was then
    double height, ticks; // of a whole jump, up and down again
    double fall_speed;    // 0 for a little over that of a jump
    double hop, hop_velocity;
} Leap;

#define LEAP_DEFAULT ((Leap){.height = 36, .ticks = 40})

double leap_fall_speed(const Leap *leap);
// From the ground or not.
void leap_jump(Actor *actor, double height);
// Through the one-way platform that it stands on. False if it stands on none.
bool leap_drop(Scene *scene, Actor *actor);

void leap_ride(Scene *scene, Actor *actor);
// False when a wall stopped it.
bool leap_run(Scene *scene, Actor *actor, double dx);
// Whether there is ground to stand on a little way ahead.
bool leap_has_ground_ahead(Scene *scene, const Actor *actor, double dx);
// Jumps and runs as its player asks.
void leap_steer(Scene *scene, Actor *actor);
// `ran` is how far it has gone sideways in this tick, over which it keeps to a slope.
void leap_fall(Scene *scene, Actor *actor, double ran);
void leap_hop(Actor *actor);
