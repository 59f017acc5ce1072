// How actors move: by their velocity, under a player's control, at a task (sim/tasks.h), or by a script's push.
#pragma once

#include "sim/walls.h"

// However fast it is, an actor takes no more cells or steps of a route than this in a tick.
enum { MOST_LEGS_A_TICK = 256 };

// Each keeps speed, angle and velocity in agreement. A driven actor's velocity is its driver's to set.
void motion_set_polar(Actor *actor, double speed, double angle);
void motion_set_velocity(Actor *actor, Point velocity);
// `player` counts from 1; 0 releases the actor, which stops or goes back to its habit.
void motion_set_control(Scene *scene, Actor *actor, int player);
void motion_set_movement(Scene *scene, Actor *actor, Movement movement);
// Call after changing anything that may drive it.
void motion_review(Actor *actor);

// Puts the actor there, touching nothing on the way.
void motion_jump(Scene *scene, Actor *actor, Point to);
// Whether it has been put somewhere else since it was at `seen`, rather than going there.
bool motion_has_jumped(const Actor *actor, Point seen);
// Takes it there through walls, touching actors and bullets on the way.
void motion_glide(Scene *scene, Actor *actor, Point to);
// The same, by a step that walls have allowed.
void motion_shift(Scene *scene, Actor *actor, Point step);
// Takes out the rounding that would leave something a hair away from a wall or the ground.
double motion_tidy(double position);
// Moves it by `step`, sliding along walls. False when something stopped it.
bool motion_walk(Scene *scene, Actor *actor, Point step);
// The same, and round corners too if it is `guided`.
bool motion_slide(Scene *scene, Actor *actor, Point step, bool guided);
// How much of a step keeps a player's actor on the map, or without one on the screen.
Point motion_keep_inside(const Scene *scene, const Walker *walker, Point step);
// Has the actor's handler, if it has one, queued once everyone has moved.
void motion_notify(Scene *scene, const Actor *actor, Notice notice);
// It has run into something that lies that way. Only the first tick of pushing is an event.
void motion_bump(Scene *scene, Actor *actor, Point way, Handle other);

// What walls stop on square cells, from its centre: `body` if it has one, or else a box at its feet.
Box motion_body(const Actor *actor);
// The point of the ground on which it stands, which decides its cell and its level.
Point motion_foot(const Scene *scene, const Actor *actor);
// Stands it in the middle of a cell.
void motion_place(Scene *scene, Actor *actor, Cell cell);
// For one that has only just appeared: on its cell if it keeps to cells, and at the level of the ground.
void motion_settle(Scene *scene, Actor *actor);
// These two need a map. Appends the actors whose foot is in the cell, and the solid ones that cover it, oldest first.
void motion_find_in_cell(Scene *scene, Cell cell, HandleList *found);
// Whether anything in the cell's stack stops actors, other actors included.
bool motion_cell_blocked(Scene *scene, Cell cell);

void motion_begin_step(Scene *scene);
// Moves and animates every actor by one tick.
void motion_step(Scene *scene);
