#include "sim/vision.h"

#include "base/maths.h"
#include "sim/sight.h"

// A chain is no wider than this, ends at circles this small, and its circles overlap by this share of their radii.
static const double WIDEST_CHAIN = 120, SMALLEST_CIRCLE = 2, OVERLAP = 0.25;

Outlook vision_eye(Vision vision, const Map *map, Point at, double level, double gaze) {
    Outlook eye = {vision,
                   map,
                   at,
                   {maths_cos_degrees(gaze), maths_sin_degrees(gaze)},
                   sight_level(level),
                   .cosine = maths_cos_degrees(vision.cone / 2)};
    if (vision.shape == VISION_CONE) return eye;
    eye.sine = maths_sin_degrees(MIN(vision.cone, WIDEST_CHAIN) / 2);
    eye.shrink = (1 - (1 - OVERLAP) * eye.sine) / (1 + (1 - OVERLAP) * eye.sine);
    return eye;
}

static bool is_in_chain(const Outlook *eye, double along, double squared) {
    double center = eye->vision.range / (1 + eye->sine);
    for (int i = 0; i < MAX_VISION_CIRCLES && center * eye->sine >= SMALLEST_CIRCLE; i++, center *= eye->shrink)
        if (squared - 2 * along * center + center * center <= center * eye->sine * center * eye->sine) return true;
    // A sliver joins the first circle to the eye, so that no one hides under its nose.
    return along <= center * (1 + eye->sine) && along * along >= squared * (1 - eye->sine * eye->sine) && along >= 0;
}

double vision_distance(const Outlook *eye, Point place) {
    Point gap = point_minus(place, eye->at);
    double squared = gap.x * gap.x + gap.y * gap.y, along = gap.x * eye->aim.x + gap.y * eye->aim.y;
    if (squared > eye->vision.range * eye->vision.range || eye->vision.range == 0) return INFINITY;
    double distance = sqrt(squared);
    if (eye->vision.cone < 360 && along < eye->cosine * distance) return INFINITY;
    return eye->vision.shape == VISION_CONE || is_in_chain(eye, along, squared) ? distance : INFINITY;
}

bool vision_may_reach(const Outlook *eye, Point place, double margin) {
    Point gap = point_minus(place, eye->at);
    double along = gap.x * eye->aim.x + gap.y * eye->aim.y, across = fabs(gap.x * eye->aim.y - gap.y * eye->aim.x);
    double past_side = across * eye->cosine - along * sqrt(MAX(0, 1 - eye->cosine * eye->cosine));
    return past_side <= margin && point_length(gap) <= eye->vision.range + margin;
}

// How far a sector of radius 1 reaches along an axis, on which its aim has the parts `along` and `across`.
static double extent(const Outlook *eye, double along, double across) {
    if (along >= eye->cosine) return 1;
    return MAX(0, along * eye->cosine + fabs(across) * sqrt(MAX(0, 1 - eye->cosine * eye->cosine)));
}

Box vision_bounds(const Outlook *eye) {
    double range = eye->vision.range, x = eye->aim.x, y = eye->aim.y;
    return box_at((Box){-range * extent(eye, -x, y), -range * extent(eye, -y, x), range * extent(eye, x, y),
                        range * extent(eye, y, x)},
                  eye->at);
}

bool vision_is_clear(const Outlook *eye, Point place) {
    return sight_places(eye->map, eye->at, eye->level, place);
}
