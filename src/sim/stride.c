#include "sim/stride.h"

#include "sim/cast.h"
#include "sim/crossing.h"
#include "sim/motion.h"
#include "sim/occupancy.h"
#include "sim/trail.h"
#include "sim/world.h"

#include <math.h>

const char *const DIRECTION_NAMES[] = {"right",     "down",    "left",     "up", "down_right",
                                       "down_left", "up_left", "up_right", NULL};
enum { FIRST_DIAGONAL = 4 };

Point direction_vector(int direction) {
    static const Point VECTORS[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}};
    return VECTORS[direction];
}

// The side of a cell that a direction goes through, or -1 for one that goes through a corner.
static int side_toward(const Lattice *lattice, Cell cell, int direction) {
    if (lattice_sides(lattice) == 4) return direction < FIRST_DIAGONAL ? direction : -1;
    Point way = direction_vector(direction), center = lattice_center(lattice, cell);
    for (int side = 0; side < LATTICE_MAX_SIDES - 1; side++) {
        Cell next = lattice_neighbor(lattice, cell, side);
        Point gap = point_minus(lattice_center(lattice, next), center);
        if (direction < FIRST_DIAGONAL ? next.x - cell.x == way.x && next.y - cell.y == way.y
                                       : gap.x * way.x > 0 && gap.y * way.y > 0)
            return side;
    }
    return LATTICE_MAX_SIDES - 1;
}

Cell direction_neighbor(const Lattice *lattice, Cell cell, int direction) {
    int side = side_toward(lattice, cell, direction);
    if (side >= 0) return lattice_neighbor(lattice, cell, side);
    return lattice_neighbor(lattice, lattice_neighbor(lattice, cell, direction % 4), (direction + 1) % 4);
}

// `holder` gets the actor that is in the way, if one is.
static bool can_cross(Scene *scene, Walker walker, Cell from, int side, Handle *holder) {
    const Map *map = scene->map;
    const Lattice *lattice = occupancy_lattice(scene);
    const Actor *actor = walker.actor;
    Cell to = lattice_neighbor(lattice, from, side);
    Point step = point_minus(lattice_center(lattice, to), lattice_center(lattice, from));
    if (map && walker.bounded && !cells_hold(map->cells, to) && cells_hold(map->cells, from)) return false;
    if (actor->flying) return true;
    if ((*holder = occupancy_holder(scene, to, actor->handle))) return false;
    // Whoever is inside a wall may walk through it until they are out.
    if (map && (map_ground(map, from).flags & GROUND_BLOCKS)) return true;
    if (map && ((map_ground(map, to).flags & GROUND_BLOCKS) || !crossing_is_open(map, from, side, actor->climb)))
        return false;
    // A fence may run between two open cells.
    walker.box = box_around(lattice_center(lattice, from), 0.5, 0.5);
    walker.by_cells = true;
    Contact contact = cast_walker(scene, &walker, step);
    *holder = contact.owner;
    return !contact.met;
}

static bool is_open(Scene *scene, const Actor *actor, int direction, Handle *holder) {
    const Lattice *lattice = occupancy_lattice(scene);
    Walker walker = walls_walker(scene, actor);
    Cell cell = occupancy_cell(scene, actor);
    int side = side_toward(lattice, cell, direction);
    if (side >= 0) return can_cross(scene, walker, cell, side, holder);
    // No cutting of corners: both ways round must be open.
    for (int way = 0; way < 2; way++) {
        int first = (direction + way) % 4, second = (direction + 1 - way) % 4;
        if (!can_cross(scene, walker, cell, first, holder) ||
            !can_cross(scene, walker, lattice_neighbor(lattice, cell, first), second, holder))
            return false;
    }
    return true;
}

void stride_set_off(Scene *scene, Actor *actor, int direction) {
    Stride *stride = &actor->stride;
    stride->active = true;
    stride->direction = (uint8_t)direction;
    stride->cell = direction_neighbor(occupancy_lattice(scene), occupancy_cell(scene, actor), direction);
    stride->to = occupancy_place(scene, actor, stride->cell);
    stride->length = point_length(point_minus(stride->to, actor->at));
    actor_index(scene, actor);
    motion_review(actor);
}

// Takes the first of them that is open, or else bumps into the very first.
static bool begin_any(Scene *scene, Actor *actor, const int *directions, int count) {
    Handle holder = 0;
    int choice = 0;
    while (choice < count && !is_open(scene, actor, directions[choice], choice ? &(Handle){0} : &holder)) choice++;
    int direction = directions[choice < count ? choice : 0];
    actor_face(actor, direction_vector(direction));
    if (choice == count) {
        motion_bump(scene, actor, direction_vector(direction), holder);
        return false;
    }
    stride_set_off(scene, actor, direction);
    return true;
}

bool stride_begin(Scene *scene, Actor *actor, int direction) {
    return begin_any(scene, actor, &direction, 1);
}

// In cells' widths and heights, in which diamonds are square.
static double distance_between(const Lattice *lattice, Cell a, Cell b) {
    Point gap = point_minus(lattice_center(lattice, a), lattice_center(lattice, b));
    return point_length((Point){gap.x / lattice->tile_width, gap.y / lattice->tile_height});
}

static bool takes_diagonals(const Scene *scene, const Actor *actor) {
    return actor->diagonal || lattice_sides(occupancy_lattice(scene)) > 4;
}

bool stride_begin_toward(Scene *scene, Actor *actor, Cell goal, int direction) {
    const Lattice *lattice = occupancy_lattice(scene);
    Cell cell = occupancy_cell(scene, actor);
    if (direction != NO_DIRECTION && distance_between(lattice, direction_neighbor(lattice, cell, direction), goal) == 0)
        return stride_begin(scene, actor, direction);
    int nearer[DIRECTION_COUNT], count = 0;
    double distances[DIRECTION_COUNT], now = distance_between(lattice, cell, goal);
    for (int way = 0; way < (takes_diagonals(scene, actor) ? DIRECTION_COUNT : FIRST_DIAGONAL); way++) {
        distances[way] = distance_between(lattice, direction_neighbor(lattice, cell, way), goal);
        if (distances[way] >= now) continue;
        int place = count++;
        for (; place > 0 && distances[nearer[place - 1]] > distances[way]; place--) nearer[place] = nearer[place - 1];
        nearer[place] = way;
    }
    return count && begin_any(scene, actor, nearer, count);
}

double stride_advance(Scene *scene, Actor *actor, double pixels) {
    Stride *stride = &actor->stride;
    Point gap = point_minus(stride->to, actor->at);
    double distance = point_length(gap);
    stride->active = distance > pixels + 1e-9;
    motion_glide(scene, actor, stride->active ? point_along(actor->at, gap, pixels / distance) : stride->to);
    // Every stride counts the same along the trail, so that followers come to rest on cells too.
    if (actor->trail && stride->length > 0)
        trail_extend(scene, actor, trail_cell_length(occupancy_lattice(scene)) / stride->length);
    if (stride->active) return 0;
    motion_notify(scene, actor, (Notice){.event = LISTENS_STEP});
    motion_review(actor);
    return MAX(0, pixels - distance);
}

void stride_cancel(Scene *scene, Actor *actor) {
    if (!actor->stride.active) return;
    actor->stride.active = false;
    actor_index(scene, actor);
    motion_review(actor);
}

static int button_for(const Actor *actor, int direction) {
    static const int ACTIONS[] = {ACTION_RIGHT, ACTION_DOWN, ACTION_LEFT, ACTION_UP};
    return input_action(actor->control - 1, ACTIONS[direction]);
}

// The directions that its player asks for, best first. Of two that are held, the one pressed last leads.
static int read_wishes(const Scene *scene, const Actor *actor, int wishes[3]) {
    const Stride *stride = &actor->stride;
    int count = 0;
    for (int turn = 0; turn < 2; turn++) {
        int one = (stride->latest + turn) % 4, other = direction_opposite(one);
        if ((turn == 0 && stride->tapped) || input_held(&scene->world->input, CLOCK_WORLD, button_for(actor, one)))
            wishes[count++] = one;
        else if (input_held(&scene->world->input, CLOCK_WORLD, button_for(actor, other)))
            wishes[count++] = other;
    }
    if (count < 2 || !takes_diagonals(scene, actor)) return count;
    wishes[2] = wishes[1], wishes[1] = wishes[0];
    wishes[0] = FIRST_DIAGONAL + ((wishes[1] + 1) % 4 == wishes[2] ? wishes[1] : wishes[2]);
    return 3;
}

static bool begin_as_steered(Scene *scene, Actor *actor) {
    Stride *stride = &actor->stride;
    int wishes[3], count = read_wishes(scene, actor, wishes);
    if (stride->tapped && !actor->walking && stride->latest != actor->facing && stride->turn_delay) {
        stride->turning = stride->turn_delay;
        actor_face(actor, direction_vector(stride->latest));
    }
    stride->tapped = false;
    if (!count) stride->turning = 0;
    if (!stride->turning) return count && begin_any(scene, actor, wishes, count);
    stride->turning--;
    return false;
}

bool stride_steer(Scene *scene, Actor *actor) {
    Stride *stride = &actor->stride;
    for (int direction = 0; direction < FIRST_DIAGONAL; direction++)
        if (input_pressed(&scene->world->input, CLOCK_WORLD, button_for(actor, direction)))
            stride->latest = (uint8_t)direction, stride->tapped = true;
    int strides = 0;
    for (double pixels = actor->speed; pixels > 0 && strides < MOST_LEGS_A_TICK; strides++) {
        if (!stride->active && !begin_as_steered(scene, actor)) break;
        pixels = stride_advance(scene, actor, pixels);
    }
    return strides > 0;
}
