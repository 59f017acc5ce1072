// How actors move: by their velocity, under a player's control, or by a script's push.
#pragma once

#include "sim/actors.h"

// Each keeps speed, angle and velocity in agreement. A controlled actor's velocity is its player's to set.
void motion_set_polar(Actor *actor, double speed, double angle);
void motion_set_velocity(Actor *actor, Point velocity);
// `player` counts from 1; 0 releases the actor, which stops.
void motion_set_control(Scene *scene, Actor *actor, int player);

// Puts the actor there, touching nothing on the way.
void motion_jump(Scene *scene, Actor *actor, Point to);
// Takes it there through walls, touching actors and bullets on the way.
void motion_glide(Scene *scene, Actor *actor, Point to);
// Moves it by `step`, sliding along walls. False when something stopped it.
bool motion_walk(Scene *scene, Actor *actor, Point step);

// What walls stop, from its centre: `body` if it has one, or else a box at its feet.
Box motion_body(const Actor *actor);

// Moves and animates every actor by one tick.
void motion_step(Scene *scene);
