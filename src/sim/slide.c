#include "sim/slide.h"

#include <math.h>

enum { MOST_LEGS = 10, LONGEST_SURVEY = 16 };
static const double HEAD_ON = 0.94;     // the cosine of 20 degrees
static const double GUIDED_REACH = 1.2; // of half the box

static bool is_head_on(const Contact *contact, Point way) {
    return contact->met && -point_dot(way, contact->normal) > HEAD_ON * point_length(way);
}

// Finds a `shift` along the wall, of no more than `reach`, after which the walker could go on.
static bool find_gap(Scene *scene, const Walker *walker, const Contact *contact, double reach, Point *shift) {
    Point along = {-contact->normal.y, contact->normal.x}, onward = {-contact->normal.x, -contact->normal.y};
    Point back = {-along.x, -along.y};
    double ahead = cast_clearance(contact, walker->box, along), behind = cast_clearance(contact, walker->box, back);
    if (MIN(ahead, behind) > reach) return false;
    *shift = point_along((Point){0, 0}, along, ahead <= behind ? ahead : -behind);
    Walker shifted = *walker;
    shifted.box = box_at(walker->box, *shift);
    Contact beyond = cast_walker(scene, &shifted, onward);
    return !is_head_on(&beyond, onward) && cast_walker(scene, walker, *shift).time > 1 - CAST_SKIN;
}

static void advance(Walker *walker, Slid *slid, Point way, double share) {
    walker->box = box_at(walker->box, point_along((Point){0, 0}, way, share));
    slid->moved = point_along(slid->moved, way, share);
}

// Each leg is the whole wish laid along one wall, never the leg before, so a corner cannot turn a walker back.
static Slid slide_by_legs(Scene *scene, Walker walker, Point step, bool guided) {
    Slid slid = {0};
    Point way = step;
    double left = 1, share = 1;
    for (int leg = 0, stalls = 0; leg < MOST_LEGS && stalls < 3; leg++) {
        Contact contact = cast_walker(scene, &walker, point_along((Point){0, 0}, way, share));
        advance(&walker, &slid, way, share * contact.time);
        share = left -= share * contact.time;
        if (left <= 0) break;
        stalls = contact.time > 0 ? 0 : stalls + 1;
        Point came = way, along = {-contact.normal.y, contact.normal.x}, shift;
        way = step;
        if (!contact.met) continue;

        double speed = -point_dot(came, contact.normal), reach = is_head_on(&contact, came) ? SLIDE_SEAM : CAST_SKIN;
        if (guided && reach == SLIDE_SEAM && came.x == step.x && came.y == step.y)
            reach = MAX(SLIDE_SEAM, GUIDED_REACH * box_extent(walker.box, along));
        if (find_gap(scene, &walker, &contact, reach, &shift)) {
            double distance = point_length(shift), cost = distance <= SLIDE_SEAM ? 0 : MIN(left, distance / speed);
            advance(&walker, &slid, shift, cost > 0 ? cost * speed / distance : 1);
            way = point_along((Point){0, 0}, contact.normal, -speed);
            share = left -= cost;
            if (left <= 0) break;
            continue;
        }
        slid.contact = contact;
        if (point_dot(step, contact.normal) >= 0) continue;
        double pace = point_dot(step, along);
        if (fabs(pace) < 1e-9 * speed) break;
        way = point_along((Point){0, 0}, along, pace);
        // It tries again where this wall ends, so as not to skip an opening that it only just fits.
        double end = cast_clearance(&contact, walker.box, point_along((Point){0, 0}, along, pace > 0 ? 1 : -1));
        if (leg < MOST_LEGS / 2 && end > 0) share = MIN(left, end / fabs(pace));
    }
    return slid;
}

Slid slide_walker(Scene *scene, const Walker *walker, Point step, bool guided) {
    Surroundings near;
    double length = fabs(step.x) + fabs(step.y);
    bool known =
        length <= LONGEST_SURVEY && walls_survey(scene, walker, box_grown(walker->box, length + 2 * CAST_SKIN), &near);
    if (known && !near.count) return (Slid){.moved = step};
    Walker own = *walker;
    own.known = known ? &near : NULL;
    return slide_by_legs(scene, own, step, guided);
}
