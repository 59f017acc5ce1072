#include "sim/course.h"

#include "base/hash.h"
#include "sim/body.h"
#include "sim/motion.h"
#include "sim/occupancy.h"
#include "sim/slide.h"
#include "sim/world.h"

// In ticks of being stuck. Of two who meet, the younger steps aside first, so that they do not dance.
enum { YIELD_AFTER = 2, SNAG_AFTER = 3, PASS_AFTER = 6, ELDER_YIELDS_AFTER = 10, RETRY_EVERY = 30 };
enum { LOOK_AHEAD = 12 };

typedef enum Leg { LEG_MOVED, LEG_BLOCKED, LEG_ENDED } Leg;

// One actor's tick.
typedef struct Journey {
    Scene *scene;
    Actor *actor;
    Course *course;
    double pace;
    double pixels; // that are left
    Point heading;
    Point goal; // for its centre
} Journey;

Point course_foot_at(const Scene *scene, const Actor *actor, Point place) {
    return point_along(place, point_minus(motion_foot(scene, actor), actor->at), 1);
}

static Point goal_place(const Journey *journey) {
    return (Point){journey->goal.x, actor_is_platforming(journey->actor) ? journey->actor->at.y : journey->goal.y};
}

static bool has_arrived(const Journey *journey) {
    const Course *course = journey->course;
    const Actor *actor = journey->actor;
    if (point_length(point_minus(goal_place(journey), actor->at)) <= course->distance + 1e-6) return true;
    return actor->movement == MOVEMENT_GRID &&
           cells_equal(occupancy_cell(journey->scene, actor),
                       lattice_cell_at(occupancy_lattice(journey->scene), course->goal));
}

static void count_steps(Course *course, Cell reached, int steps) {
    course->cell = reached;
    course->next += steps;
    course->left -= MIN(course->left, (uint32_t)steps);
}

static void note_progress(Course *course) {
    if (course->left >= course->least_left) return;
    course->least_left = course->left;
    course->held_up = 0;
}

// The one who holds it up, if that one is walking into it by itself.
static Actor *oncoming(const Journey *journey) {
    Actor *other = actors_find(&journey->scene->actors, journey->course->blocker);
    if (!other || !other->driven || (other->control && !other->errand) || !(other->bumps | other->old_bumps))
        return NULL;
    Point facing = direction_vector(other->facing), gap = point_minus(journey->actor->at, other->at);
    if (other->movement != MOVEMENT_GRID) return point_dot(facing, gap) > 0 ? other : NULL;
    return other->stride.active ? NULL : other;
}

// Two who meet where neither can step aside change places.
static bool change_places(Journey *journey, int way, Cell ahead) {
    Scene *scene = journey->scene;
    Actor *other = journey->course->stuck >= PASS_AFTER ? oncoming(journey) : NULL;
    if (!other || other->movement != MOVEMENT_GRID || !cells_equal(occupancy_cell(scene, other), ahead)) return false;
    int back = direction_opposite(way);
    if (facing_toward(direction_vector(back), other->facing) != other->facing) return false;
    if (map_ground(scene->map, ahead).flags & GROUND_BLOCKS) return false;
    stride_set_off(scene, other, back);
    stride_set_off(scene, journey->actor, way);
    return true;
}

static Leg stride_on(Journey *journey) {
    Scene *scene = journey->scene;
    Course *course = journey->course;
    Cell here = occupancy_cell(scene, journey->actor);
    if (!cells_equal(here, course->cell)) // it is inside a wall
        return stride_begin_toward(scene, journey->actor, course->cell, NO_DIRECTION) ? LEG_MOVED : LEG_BLOCKED;
    if (course->next == course->count) return LEG_ENDED;
    int way = course->ways[course->next];
    Cell ahead = direction_neighbor(&scene->map->lattice, here, way);
    if (stride_begin(scene, journey->actor, way)) return LEG_MOVED;
    course->blocker = occupancy_holder(scene, ahead, journey->actor->handle);
    for (int turn = 0; way >= 4 && turn < 2 && !course->blocker; turn++)
        course->blocker = occupancy_holder(scene, direction_neighbor(&scene->map->lattice, here, (way + turn) % 4),
                                           journey->actor->handle);
    return change_places(journey, way, ahead) ? LEG_MOVED : LEG_BLOCKED;
}

// It may have been swapped, pushed or put somewhere else.
static void find_own_cell(Journey *journey) {
    Course *course = journey->course;
    const Map *map = journey->scene->map;
    Cell here = occupancy_cell(journey->scene, journey->actor);
    if (!course->planned || cells_equal(here, course->cell)) return;
    if (course->next < course->count &&
        cells_equal(here, direction_neighbor(&map->lattice, course->cell, course->ways[course->next])))
        count_steps(course, here, 1);
    else
        course->planned = false;
    note_progress(course);
}

// Whether its body gets there in a straight line, over no ground that costs more than `dearest`.
static bool is_clear(const Journey *journey, Point place, int steps, double dearest) {
    Scene *scene = journey->scene;
    Point step = point_minus(place, journey->actor->at), foot = motion_foot(scene, journey->actor);
    for (int i = 1; i < 2 * steps; i++) {
        Cell cell = lattice_cell_at(&scene->map->lattice, point_along(foot, step, i / (2.0 * steps)));
        if (ground_cost(map_ground(scene->map, cell).cost) > dearest) return false;
    }
    Walker walker = walls_walker(scene, journey->actor);
    walker.passes = journey->course->target;
    return !cast_walker(scene, &walker, step).met;
}

// As far along its path as it can go straight.
static void take_aim(Journey *journey) {
    Scene *scene = journey->scene;
    Course *course = journey->course;
    Cell cells[LOOK_AHEAD + 1] = {course->cell};
    double dearest[LOOK_AHEAD + 1] = {ground_cost(map_ground(scene->map, course->cell).cost)};
    int most = MIN(LOOK_AHEAD, course->count - course->next), steps = most;
    for (int i = 0; i < most; i++) {
        cells[i + 1] = direction_neighbor(&scene->map->lattice, cells[i], course->ways[course->next + i]);
        dearest[i + 1] = MAX(dearest[i], ground_cost(map_ground(scene->map, cells[i + 1]).cost));
    }
    bool in_sight = course->next + most == course->count && !course->partial && !course->falls_short;
    Point middle = course_place(scene, journey->actor, course->size, course->cell);
    bool centered = point_length(point_minus(middle, journey->actor->at)) < 1;
    in_sight = in_sight && ((!most && centered) || is_clear(journey, goal_place(journey), most, dearest[most]));
    while (!in_sight && steps > centered &&
           !is_clear(journey, course_place(scene, journey->actor, course->size, cells[steps]), steps, dearest[steps]))
        steps = steps * 2 / 3;
    // Whoever is in the way would be so from the middle of its own cell too.
    if (!steps && most && course->blocker) steps = 1;
    course->aim = in_sight ? AIM_GOAL : steps || !centered ? AIM_CELL : AIM_NOWHERE;
    course->far_aim = steps > 1;
    count_steps(course, cells[steps], steps);
    course->place = course_place(scene, journey->actor, course->size, course->cell);
}

static double anchor_range(const Journey *journey) {
    return MAX(4, 2 * journey->pace);
}

// Sliding to and fro against something is no better than standing there.
static bool dithers(const Journey *journey) {
    return journey->course->tried > 3 * anchor_range(journey);
}

static void note_effort(const Journey *journey, double pixels) {
    Course *course = journey->course;
    course->tried += pixels;
    if (point_length(point_minus(journey->actor->at, course->anchor)) <= anchor_range(journey)) return;
    course->anchor = journey->actor->at;
    course->tried = 0;
}

// It squeezes past one who meets it where neither can step aside.
static bool slide_on(Journey *journey, Point step, bool guided) {
    Scene *scene = journey->scene;
    Actor *actor = journey->actor;
    Course *course = journey->course;
    if (actor_is_platforming(actor)) return leap_run(scene, actor, step.x);
    if (course->stuck >= PASS_AFTER && oncoming(journey)) course->passes = course->blocker;
    const Actor *other = actors_find(&scene->actors, course->passes);
    Point before = actor->at;
    if (other &&
        box_overlaps(box_grown(box_at(body_box(scene, actor), before), 1), box_at(body_box(scene, other), other->at))) {
        Walker walker = walls_walker(scene, actor);
        walker.passes = course->passes;
        motion_shift(scene, actor, slide_walker(scene, &walker, step, guided).moved);
    } else {
        course->passes = 0;
        if (motion_slide(scene, actor, step, guided)) return true;
    }
    if (!dithers(journey) && point_dot(point_minus(actor->at, before), step) > 0.1 * point_dot(step, step)) return true;
    Walker walker = walls_walker(scene, actor);
    walker.passes = course->passes;
    Contact contact = cast_walker(scene, &walker, step);
    if (!contact.met) return !point_is_zero(point_minus(actor->at, before)); // it is being led round a corner
    course->blocker = contact.owner;
    motion_bump(scene, actor, step, contact.owner);
    return false;
}

static Leg go_straight(Journey *journey, Point place, double short_of) {
    Actor *actor = journey->actor;
    Point gap = point_minus(place, actor->at);
    double distance = point_length(gap), length = MIN(distance - short_of, journey->pixels);
    if (length < 1e-9) return LEG_ENDED;
    journey->pixels -= length;
    note_effort(journey, length);
    // Near its goal, it could be steered round and round something small that stands there.
    Box body = journey->course->aim == AIM_CELL ? (Box){0} : body_box(journey->scene, actor);
    bool guided = distance > body.right - body.left + body.bottom - body.top;
    if (!slide_on(journey, point_along((Point){0, 0}, gap, length / distance), guided)) {
        actor_face(actor, gap);
        return LEG_BLOCKED;
    }
    journey->heading = gap;
    if (point_length(point_minus(place, actor->at)) < 1e-9) motion_glide(journey->scene, actor, place);
    return LEG_MOVED;
}

static Leg roam_on(Journey *journey) {
    Course *course = journey->course;
    if (course->aim == AIM_NOWHERE) take_aim(journey);
    if (course->aim == AIM_NOWHERE) return LEG_ENDED;
    if (course->aim == AIM_GOAL) return go_straight(journey, goal_place(journey), course->distance);
    Leg leg = go_straight(journey, course->place, 0);
    if (leg == LEG_BLOCKED || point_length(point_minus(course->place, journey->actor->at)) > 1e-6) return leg;
    course->aim = AIM_NOWHERE;
    note_progress(course);
    return LEG_MOVED;
}

// For those whom the map's walls do not concern, and platformers.
static Leg go_unguided(Journey *journey) {
    Course *course = journey->course;
    if (journey->actor->movement != MOVEMENT_GRID) return go_straight(journey, goal_place(journey), course->distance);
    Cell goal = lattice_cell_at(occupancy_lattice(journey->scene), course->goal);
    return stride_begin_toward(journey->scene, journey->actor, goal, NO_DIRECTION) ? LEG_MOVED : LEG_BLOCKED;
}

static void note_snag(const Journey *journey) {
    Course *course = journey->course;
    const Map *map = journey->scene->map;
    Cell ahead = course->cell;
    if (journey->actor->movement == MOVEMENT_GRID && course->next < course->count)
        ahead = direction_neighbor(&map->lattice, ahead, course->ways[course->next]);
    course->planned = false;
    if (course->far_aim || (map_ground(map, ahead).flags & GROUND_BLOCKS)) return;
    course->snags[course->snag_count % COURSE_SNAGS] = ahead;
    course->snag_count = course->snag_count + 1 < 2 * COURSE_SNAGS ? course->snag_count + 1 : COURSE_SNAGS;
}

static Progress hold_up(Journey *journey, bool guided) {
    Course *course = journey->course;
    const Actor *actor = journey->actor;
    if (course->blocker && course->blocker == course->target) return PROGRESS_FINISHED;
    // Its body cannot get any nearer to a goal that is beside a wall.
    if (guided && !course->blocker && course->aim == AIM_GOAL && !course->far_aim &&
        course->grounds == journey->scene->map->grounds)
        return PROGRESS_FINISHED;
    uint32_t stuck = ++course->stuck % RETRY_EVERY;
    if (guided && !course->blocker && stuck == SNAG_AFTER) note_snag(journey);
    if (course->blocker && stuck == (actor->handle > course->blocker ? YIELD_AFTER : ELDER_YIELDS_AFTER))
        course->wary = true;
    if (++course->held_up <= course->patience) return PROGRESS_GOING;
    course->held_up = course->snag_count = 0;
    return PROGRESS_GAVE_UP;
}

static Progress go_on(Journey *journey) {
    Scene *scene = journey->scene;
    Actor *actor = journey->actor;
    Course *course = journey->course;
    bool guided = scene->map && !actor->flying && !actor_is_platforming(actor),
         by_cells = actor->movement == MOVEMENT_GRID;
    for (int count = 0; count < MOST_LEGS_A_TICK; count++) {
        if (actor->stride.active && journey->pixels > 0) {
            journey->heading = direction_vector(actor->stride.direction);
            journey->pixels = stride_advance(scene, actor, journey->pixels);
        }
        if (!actor->stride.active && has_arrived(journey)) return PROGRESS_FINISHED;
        if (journey->pixels < 1e-9) break;
        if (guided && by_cells) find_own_cell(journey);
        if (guided && !course_review(scene, actor, course)) break;
        Leg leg = !guided ? go_unguided(journey) : by_cells ? stride_on(journey) : roam_on(journey);
        if (leg == LEG_BLOCKED) return hold_up(journey, guided);
        if (leg == LEG_ENDED) return course->falls_short ? PROGRESS_GAVE_UP : PROGRESS_FINISHED;
        if (dithers(journey)) continue;
        course->stuck = 0;
        course->blocker = 0;
        if (!guided) course->held_up = 0;
    }
    return PROGRESS_GOING;
}

Progress course_step(Scene *scene, Actor *actor, Course *course, double pace, Point *heading) {
    const Actor *target = actors_find(&scene->actors, course->target);
    bool lost = course->target && (!target || actor_is_absent(target));
    if (lost && !actor->stride.active) return PROGRESS_GAVE_UP;
    if (target) course->goal = motion_foot(scene, target);
    if (actor->movement != MOVEMENT_GRID && !point_is_zero(point_minus(actor->at, course->left_at)))
        course->planned = false;
    course->age += course->age < UINT32_MAX;
    Point goal = point_along(course->goal, point_minus(actor->at, motion_foot(scene, actor)), 1);
    Journey journey = {scene, actor, course, pace, pace, .goal = goal};
    if (lost) journey.pixels = MIN(pace, point_length(point_minus(actor->stride.to, actor->at)));
    Progress progress = go_on(&journey);
    course->left_at = actor->at;
    *heading = journey.heading;
    return progress;
}

uint64_t course_hash(const Course *c, uint64_t hash) {
    hash = HASH_NUMBERS(hash, c->goal.x, c->goal.y, c->distance, c->door_cost, c->cell.x, c->cell.y, c->goal_cell.x,
                        c->goal_cell.y, c->left_at.x, c->left_at.y, c->place.x, c->place.y, c->size, c->anchor.x,
                        c->anchor.y, c->tried);
    return HASH_WORDS(hash, c->target, c->patience, c->nearest, c->opens_doors, c->planned, c->falls_short, c->partial,
                      c->aim, c->far_aim, c->wary, c->next, c->snag_count, hash_bytes(c->ways, c->count),
                      hash_bytes(c->snags, sizeof c->snags), c->grounds, c->age, c->left, c->least_left, c->stuck,
                      c->held_up, c->blocker, c->passes);
}
