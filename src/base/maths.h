// Trigonometry, powers and logarithms from + - * / and sqrt alone, so that every machine gives the same bits.
// Nothing that reaches the simulation or the picture may call the C library's versions.
#pragma once

#include "base/common.h"

typedef struct Vec2 {
    float x, y;
} Vec2;

// Degrees: 0 points right and 90 down. Exact at multiples of 90.
double maths_sin_degrees(double degrees);
double maths_cos_degrees(double degrees);
// The unit vector at an angle.
Vec2 maths_direction(double degrees);
// The angle of a vector, in (-180, 180]: exact at multiples of 45, and 0 for the zero vector.
double maths_angle(double x, double y);

// As their namesakes in the C library, in radians, with the same special cases.
double maths_sin(double x);
double maths_cos(double x);
double maths_tan(double x);
double maths_asin(double x);
double maths_acos(double x);
double maths_atan2(double y, double x);
double maths_exp(double x);
double maths_log(double x);
double maths_log2(double x);
double maths_log10(double x);
double maths_pow(double x, double y);
