// Walking to a place by a path, in any kind of movement: planning, planning again, and getting past others.
// A Course is a plain value, which its owner keeps in the arena and hashes.
#pragma once

#include "base/handle.h"
#include "sim/paths.h"

typedef struct Actor Actor;
typedef struct Scene Scene;

typedef enum Progress { PROGRESS_GOING, PROGRESS_FINISHED, PROGRESS_GAVE_UP } Progress;

enum { COURSE_STEPS = 96, COURSE_SNAGS = 4, COURSE_PATIENCE = 120, SHARED_GOALS = 8 };

typedef enum Aim { AIM_NOWHERE, AIM_CELL, AIM_GOAL } Aim;

typedef struct Course {
    // What its owner asks for. `goal` may be changed at any time.
    Point goal;        // for its foot
    Handle target;     // an actor whose foot is the goal, or 0
    double distance;   // it has arrived within so many pixels
    uint32_t patience; // it gives up after being held up for so many ticks without getting nearer
    bool nearest;      // it goes as near as it can to a goal that it cannot reach, and only then gives up
    bool opens_doors;  // it walks into cells that are `openable`, for its on_bump to open
    double door_cost;

    bool planned, falls_short; // the second when the plan ends elsewhere than at the goal
    bool partial;              // there is more than `ways` had room for
    uint8_t aim;               // Aim: what a free mover is going straight for
    bool far_aim;              // and that is more than one step off
    bool wary;                 // the next plan goes round those who are walking too
    uint8_t next, count;       // of `ways`
    uint8_t snag_count;
    uint8_t size;               // as in PathRules
    uint8_t ways[COURSE_STEPS]; // directions
    Cell cell;                  // from which the next way leads
    Point place;                // of its centre there, once it is aimed at that
    Point left_at;              // where its last tick left it
    Point anchor;               // a free mover has stayed close to this
    double tried;               // while it tried to go so many pixels
    Cell goal_cell;             // as it was planned for
    Cell snags[COURSE_SNAGS];   // cells that proved harder to enter than the map says
    uint64_t grounds;           // the map's, when the plan was made
    uint32_t age;               // of the plan, in ticks
    uint32_t left, least_left;  // steps to the goal
    uint32_t stuck, held_up;    // ticks: in a row, and since it last got nearer
    Handle blocker, passes;     // who holds it up, and whom it is squeezing past
} Course;

// A scene's ration of searches. Goals that were asked for lately get a flow field.
typedef struct Planning {
    uint64_t debt; // of work
    uint32_t oldest;
    struct {
        uint64_t key;
        uint64_t work; // that has been charged for its field
    } goals[SHARED_GOALS];
} Planning;

static inline Course course_to(Point goal) {
    return (Course){goal, .patience = COURSE_PATIENCE};
}

// Where its foot is when its centre is at `place`.
Point course_foot_at(const Scene *scene, const Actor *actor, Point place);
// One tick, at `pace` pixels. `heading` gets the way that it walked. It may be called again after it has finished or
// given up, as a chase does. A stride that is under way is carried on.
Progress course_step(Scene *scene, Actor *actor, Course *course, double pace, Point *heading);
uint64_t course_hash(const Course *course, uint64_t hash);

// course_plan.c
// Where the actor's centre is when it is in a cell of its path.
Point course_place(const Scene *scene, const Actor *actor, int size, Cell cell);
// Makes a new plan if one is due and the scene's ration allows. False while it has to wait for one.
bool course_review(Scene *scene, const Actor *actor, Course *course);
void planning_begin_step(Planning *planning);
uint64_t planning_hash(const Planning *planning, uint64_t hash);
