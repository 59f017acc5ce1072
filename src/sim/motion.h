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

// The point of the ground on which it stands, which decides its cell and its level.
Point motion_foot(const Scene *scene, const Actor *actor);
// The rest need a map. Stands it in the middle of a cell.
void motion_place(Scene *scene, Actor *actor, Cell cell);
// Appends the actors whose foot is in the cell, and the solid ones that cover it, oldest first.
void motion_find_in_cell(Scene *scene, Cell cell, HandleList *found);
// Whether anything in the cell's stack stops actors, other actors included.
bool motion_cell_blocked(Scene *scene, Cell cell);

void motion_begin_step(Scene *scene);
// Moves and animates every actor by one tick.
void motion_step(Scene *scene);
