// Everything that stops a walker, as straight pieces: solid cells, tiles' collision shapes, cliffs, the map's edge,
// one-way platforms and solid actors. Nothing is stored, so they are always as the world is now.
#pragma once

#include "sim/actors.h"

typedef enum WallKind {
    WALL_FACE,  // of something solid, which is on its right on the screen, going from `from` to `to`
    WALL_LINE,  // with open ground on both sides
    WALL_LEDGE, // a face that only holds up what falls on it
} WallKind;

typedef struct Wall {
    Point from, to;
    WallKind kind;
    const Actor *owner; // NULL for the map's
} Wall;

// The walls round a walker, found once for the several legs of one move.
typedef struct Surroundings {
    Box area;
    int count; // may be more than there was room for
    Wall walls[24];
} Surroundings;

// Who is moving, and so what stops them.
typedef struct Walker {
    const Actor *actor;
    Box box;                   // in the world
    const Surroundings *known; // or NULL
    Handle passes;             // an actor that does not stop it
    bool bounded;              // the map's edge stops it
    bool side_view;            // it is platforming
    bool dropping;             // through one-way platforms
    bool by_cells;             // actors who keep to cells are dealt with by cell
    bool buried;               // in a tile's shape, and so free to leave through its neighbours' too
} Walker;

// As the actor stands now.
Walker walls_walker(const Scene *scene, const Actor *actor);

typedef struct WallSearch {
    Scene *scene;
    const Walker *walker;
    void (*visit)(struct WallSearch *search, const Wall *wall);
    bool found_buried;
} WallSearch;

// Each visits at least the walls that touch `area`.
void walls_of_map(WallSearch *search, Box area);
void walls_of_actors(WallSearch *search, Box area);
// False when they are too many to keep, or the walker is buried.
bool walls_survey(Scene *scene, const Walker *walker, Box area, Surroundings *found);
