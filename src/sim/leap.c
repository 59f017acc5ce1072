#include "sim/leap.h"

#include "sim/motion.h"
#include "sim/slide.h"
#include "sim/world.h"

#include <math.h>

// A jump still happens this many ticks after running off a ledge, or when pressed this many before landing.
enum { FORGIVEN_TICKS = 6, MOST_SLOPES = 8 };
static const double STEEPEST = 1.5; // rise over run
static const double HIGHEST_KERB = 2;
static const double CUT_SHORT = 0.45;

static double gravity_of(const Leap *leap) {
    return 8 * leap->height / (leap->ticks * leap->ticks);
}

double leap_fall_speed(const Leap *leap) {
    return leap->fall_speed > 0 ? leap->fall_speed : 6 * leap->height / leap->ticks;
}

// One tick of the true parabola. The tick in which it turns ends at the very top, so that no jump falls short.
static double follow_arc(const Leap *leap, double *velocity) {
    double gravity = gravity_of(leap), before = MIN(*velocity, leap_fall_speed(leap));
    *velocity = MIN(before + gravity, leap_fall_speed(leap));
    if (before > -1e-9 || *velocity <= 0) return (before + *velocity) / 2;
    *velocity = 0;
    return -before * before / (2 * gravity);
}

static void leave_the_ground(Leap *leap) {
    leap->grounded = false;
    leap->ground = 0;
    leap->airtime = UINT8_MAX;
}

void leap_jump(Actor *actor, double height) {
    double velocity = -sqrt(2 * gravity_of(&actor->leap) * height);
    *(actor_is_platforming(actor) ? &actor->velocity.y : &actor->leap.hop_velocity) = velocity;
    actor->hopping |= !actor_is_platforming(actor);
    actor->leap.held = false;
    leave_the_ground(&actor->leap);
}

void leap_hop(Actor *actor) {
    Leap *leap = &actor->leap;
    double hop = leap->hop - follow_arc(leap, &leap->hop_velocity);
    actor->hopping = hop >= 1e-9;
    if (!actor->hopping) hop = leap->hop_velocity = 0;
    actor->z = motion_tidy(actor->z - leap->hop + hop);
    leap->hop = hop;
}

bool leap_drop(Scene *scene, Actor *actor) {
    Walker walker = walls_walker(scene, actor);
    walker.dropping = true;
    if (!actor->leap.grounded || cast_walker(scene, &walker, (Point){0, 1}).met) return false;
    motion_shift(scene, actor, (Point){0, 1});
    leave_the_ground(&actor->leap);
    return true;
}

void leap_ride(Scene *scene, Actor *actor) {
    const Actor *ground = actors_find(&scene->actors, actor->leap.ground);
    Walker walker = walls_walker(scene, actor);
    if (ground && !motion_has_jumped(ground, actor->leap.ground_at)) {
        Point carried = point_minus(ground->at, actor->leap.ground_at);
        walker.passes = ground->handle;
        motion_shift(scene, actor, slide_walker(scene, &walker, carried, false).moved);
        walker = walls_walker(scene, actor);
    }
    Point out = cast_way_out(scene, &walker);
    if (out.x != 0 || out.y != 0) motion_shift(scene, actor, slide_walker(scene, &walker, out, false).moved);
}

static bool is_floor(const Contact *contact) {
    return contact->met && fabs(contact->normal.x) <= -STEEPEST * contact->normal.y;
}

bool leap_run(Scene *scene, Actor *actor, double dx) {
    Walker walker = walls_walker(scene, actor);
    double allowed = motion_keep_inside(scene, &walker, (Point){dx, 0}).x;
    Point moved = {0, 0}, way = {allowed, 0};
    Contact contact = {0};
    for (int leg = 0; leg < MOST_SLOPES && way.x != 0; leg++) {
        Walker now = walker;
        now.box = box_at(walker.box, moved);
        contact = cast_walker(scene, &now, way);
        moved = point_along(moved, way, contact.time);
        if (!contact.met) break;
        way = (Point){allowed - moved.x, 0};
        if (is_floor(&contact)) {
            way.y = -way.x * contact.normal.x / contact.normal.y;
            continue;
        }
        now.box = box_at(walker.box, moved);
        double kerb = cast_clearance(&contact, now.box, (Point){0, -1});
        if (!actor->leap.grounded || kerb > HIGHEST_KERB || cast_walker(scene, &now, (Point){0, -kerb}).met) break;
        moved.y -= kerb;
    }
    motion_shift(scene, actor, moved);
    if (!contact.met && allowed == dx) return true;
    motion_bump(scene, actor, (Point){dx, 0}, contact.owner);
    return false;
}

bool leap_has_ground_ahead(Scene *scene, const Actor *actor, double dx) {
    Walker walker = walls_walker(scene, actor);
    Box box = walker.box;
    // From above the highest that a slope could be there, to below the lowest.
    double x = (dx > 0 ? box.right : box.left) + dx, rise = fabs(dx) * STEEPEST + HIGHEST_KERB;
    walker.box = box_around((Point){x, box.bottom - rise - 0.5}, 0.25, 0.25);
    return cast_walker(scene, &walker, (Point){0, 2 * rise + (box.right - box.left) * STEEPEST}).met;
}

void leap_steer(Scene *scene, Actor *actor) {
    const Input *input = &scene->world->input;
    Leap *leap = &actor->leap;
    int player = actor->control - 1, jump = input_action(player, ACTION_JUMP);
    leap->wish = input_pressed(input, CLOCK_WORLD, jump) ? FORGIVEN_TICKS + 1 : leap->wish - (leap->wish > 0);
    if (leap->wish && input_held(input, CLOCK_WORLD, input_action(player, ACTION_DOWN)) && leap_drop(scene, actor))
        leap->wish = 0;
    if (leap->wish && leap->airtime <= FORGIVEN_TICKS) {
        leap_jump(actor, leap->height);
        leap->wish = 0;
        leap->held = true;
    } else if (leap->held && !input_held(input, CLOCK_WORLD, jump)) {
        leap->held = false;
        if (actor->velocity.y < 0) actor->velocity.y *= CUT_SHORT;
    }
    actor->velocity.x = actor->speed * (input_value(input, CLOCK_WORLD, input_action(player, ACTION_RIGHT)) -
                                        input_value(input, CLOCK_WORLD, input_action(player, ACTION_LEFT)));
    if (actor->velocity.x != 0) leap_run(scene, actor, actor->velocity.x);
}

static void rise(Scene *scene, Actor *actor, double dy) {
    Walker walker = walls_walker(scene, actor);
    Slid slid = slide_walker(scene, &walker, (Point){0, dy}, actor->control);
    motion_shift(scene, actor, slid.moved);
    leave_the_ground(&actor->leap);
    if (!slid.contact.met || fabs(slid.contact.normal.x) > slid.contact.normal.y) return;
    actor->velocity.y = 0;
    motion_bump(scene, actor, (Point){0, -1}, slid.contact.owner);
}

static void land(Scene *scene, Actor *actor, Handle on) {
    Leap *leap = &actor->leap;
    if (leap->airtime) motion_notify(scene, actor, (Notice){.event = LISTENS_LAND, .other = on});
    const Actor *ground = actors_find(&scene->actors, on);
    leap->grounded = true;
    leap->airtime = 0;
    leap->ground = on;
    leap->ground_at = ground ? ground->at : (Point){0, 0};
    actor->velocity.y = 0;
}

void leap_fall(Scene *scene, Actor *actor, double ran) {
    Leap *leap = &actor->leap;
    double dy = follow_arc(leap, &actor->velocity.y);
    if (dy < 0) {
        rise(scene, actor, dy);
        return;
    }
    Walker walker = walls_walker(scene, actor);
    double reach = dy + (leap->grounded ? fabs(ran) * STEEPEST + HIGHEST_KERB : CAST_SKIN);
    Contact contact = cast_walker(scene, &walker, (Point){0, reach});
    Point moved = {0, is_floor(&contact) ? reach * contact.time : dy};
    bool lands = is_floor(&contact);
    if (!lands && contact.met) {
        // Too steep to stand on, unless it is wedged there.
        Slid slid = slide_walker(scene, &walker, moved, false);
        moved = slid.moved;
        lands = is_floor(&slid.contact) || (slid.contact.met && moved.y < CAST_SKIN);
    }
    motion_shift(scene, actor, moved);
    if (lands) {
        land(scene, actor, contact.owner);
        return;
    }
    leap->grounded = false;
    leap->ground = 0;
    leap->airtime += leap->airtime < UINT8_MAX;
}
