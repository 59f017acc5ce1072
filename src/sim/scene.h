// One scene's share of the world, and the order of its tick.
#pragma once

#include "base/journal.h"
#include "sim/actors.h"
#include "sim/bullets.h"
#include "sim/camera.h"
#include "sim/course.h"
#include "sim/lights.h"
#include "sim/locks.h"
#include "sim/made_tiles.h"
#include "sim/map.h"
#include "sim/palettes.h"
#include "sim/picture.h"
#include "sim/posters.h"
#include "sim/schedule.h"
#include "sim/senses.h"
#include "sim/tile_animations.h"
#include "sim/touches.h"
#include "sim/weather.h"

typedef struct World World;

enum { MAX_SCENE_SPEED = 16 };

struct Scene {
    World *world;
    Arena *arena;
    void *script;   // the script layer's
    Handle handle;  // its slot is its depth in the world
    AssetId map_id; // of the file that it began with, or 0
    Map *map;       // NULL for none; a script may replace it
    MadeTiles made_tiles;
    TileAnimations tile_animations;
    Palettes palettes;
    Lights lights;
    Weather weather;
    Posters posters;
    Schedule schedule;
    Actors actors;
    Bullets bullets;
    TouchList touching;
    Locks locks;
    Planning planning;
    Senses senses;
    Camera cameras[MAX_PLAYERS];
    Picture pictures[CLOCK_COUNT];
    Color background;
    bool prompting; // WorldScript has been told to
    bool muted;     // its sounds are dropped
    bool overlay;   // drawn over the scene that called it
    // A slowed scene takes whole steps less often, and is drawn between them. So every path keeps its shape.
    bool paused;
    Time speed;    // steps a tick
    Time ahead;    // how far the last step went past the present, below one step
    Time advanced; // in the last tick
};

Scene *scene_create(World *world, Handle handle);
void scene_destroy(Scene *scene);
void scene_set_speed(Scene *scene, double speed);
// One tick: the steps that are due, then what runs regardless of them.
void scene_tick(Scene *scene);
// The part of the last step that a frame should not show yet, when `tick_lag` of the last tick is still to come.
// A slowed tick may begin before that step does. The lag is then between 1 and 2, so that steady motion stays even.
double scene_lag(const Scene *scene, double tick_lag);
uint64_t scene_hash(const Scene *scene, uint64_t hash);
