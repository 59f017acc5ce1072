// What an eye sees. Watchers and the picture of their vision both go by this, so they agree.
// A place is seen if it is inside the eye's shape, near enough for the light that falls on it, and in a clear line.
#pragma once

#include "sim/map.h"

enum { MAX_VISION_CIRCLES = 24 };

typedef enum VisionShape { VISION_CONE, VISION_CIRCLES } VisionShape;
typedef enum VisionZone { ZONE_NONE, ZONE_FAR, ZONE_NEAR } VisionZone;

typedef struct Vision {
    double range, near; // in full light
    double cone;        // degrees
    double dark;        // the share of both that is left in no light
    VisionShape shape;
} Vision;

// Vision from one place, in one direction.
typedef struct Outlook {
    Vision vision;
    const Map *map; // or NULL
    Point at, aim;
    int level;
    double cosine;       // of half the cone
    double sine, shrink; // a circle's radius, and the distance of the one before, for each pixel of its own distance
} Outlook;

Outlook vision_eye(Vision vision, const Map *map, Point at, double level, double gaze);
// The distance of a place that is inside the shape, or else INFINITY.
double vision_distance(const Outlook *eye, Point place);
// False only if nothing within `margin` of the place is inside the shape.
bool vision_may_reach(const Outlook *eye, Point place, double margin);
// Round all of the shape.
Box vision_bounds(const Outlook *eye);
// Whether no wall or height is in the way.
bool vision_is_clear(const Outlook *eye, Point place);

// The share of its distances that is left for a place in that light, from 0 to 1.
static inline double vision_share(const Outlook *eye, double light) {
    return 1 - (1 - eye->vision.dark) * (1 - light);
}

static inline VisionZone vision_zone(const Outlook *eye, double distance, double share) {
    return distance > eye->vision.range * share  ? ZONE_NONE
           : distance > eye->vision.near * share ? ZONE_FAR
                                                 : ZONE_NEAR;
}
