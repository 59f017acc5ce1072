#include "base/ease.h"

#include "base/maths.h"

#include <math.h>

#define WAYS(curve) "in_" curve, "out_" curve, "in_out_" curve

const char *const EASE_NAMES[] = {"linear",        WAYS("quad"),   WAYS("cubic"), WAYS("quart"),
                                  WAYS("sine"),    WAYS("expo"),   WAYS("circ"),  WAYS("back"),
                                  WAYS("elastic"), WAYS("bounce"), NULL};

enum { QUAD, CUBIC, QUART, SINE, EXPO, CIRC, BACK, ELASTIC, BOUNCE };

// Four arcs of a ball under one gravity, each half as long as the next. The last is cut off at its top.
static double bounce(double t) {
    double along = t * 2.75, half = 0.125;
    for (; along > 2 * half; half *= 2) along -= 2 * half;
    return half * half - (along - half) * (along - half);
}

static double ease_in(int curve, double t) {
    switch (curve) {
    case QUAD: return t * t;
    case CUBIC: return t * t * t;
    case QUART: return t * t * t * t;
    case SINE: return 1 - maths_cos_degrees(t * 90);
    case EXPO: return (maths_pow(2, 10 * t) - 1) / 1023;
    case CIRC: return 1 - sqrt(1 - t * t);
    case BACK: return t * t * (1 + 2.7 * (t - 1));
    case ELASTIC: return ease_in(EXPO, t) * maths_cos_degrees((1 - t) * 1200);
    default: return bounce(t);
    }
}

double ease_apply(int ease, double t) {
    if (ease == 0) return t;
    int curve = (ease - 1) / 3, way = (ease - 1) % 3;
    if (way == 0) return ease_in(curve, t);
    if (way == 1) return 1 - ease_in(curve, 1 - t);
    return t < 0.5 ? ease_in(curve, 2 * t) / 2 : 1 - ease_in(curve, 2 - 2 * t) / 2;
}
