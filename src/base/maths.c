// Each function reduces its argument to a small range, keeping the rounding error of that step, and sums a Taylor
// series there. What is taken from <math.h> is exact by definition, and so the same everywhere.
#include "base/maths.h"

#include <math.h>

// About 106 bits, as a sum of two doubles of which `high` is the nearest double to the whole.
typedef struct Wide {
    double high, low;
} Wide;

static const Wide HALF_PI = {0x1.921fb54442d18p+0, 0x1.1a62633145c07p-54};
static const Wide RADIANS_PER_DEGREE = {0x1.1df46a2529d39p-6, 0x1.5c1d8becdd291p-62};
static const Wide DEGREES_PER_RADIAN = {0x1.ca5dc1a63c1f8p+5, -0x1.1e7ab456405f9p-49};
static const Wide LN_2 = {0x1.62e42fefa39efp-1, 0x1.abc9e3b39803fp-56};
static const Wide LOG2_E = {0x1.71547652b82fep+0, 0x1.777d0ffda0d24p-56};
static const Wide LOG10_E = {0x1.bcb7b1526e50ep-2, 0x1.95355baaafad3p-57};
static const Wide THIRD = {0x1.5555555555555p-2, 0x1.5555555555555p-56};

static Wide wide(double x) {
    return (Wide){x, 0};
}

static Wide wide_negated(Wide x) {
    return (Wide){-x.high, -x.low};
}

static inline Wide exact_sum(double a, double b) {
    double sum = a + b, from_b = sum - a;
    return (Wide){sum, (a - (sum - from_b)) + (b - from_b)};
}

// The top 26 bits, so that products of halves are exact.
static inline double upper_half(double x) {
    double spread = x * (0x1p27 + 1);
    return spread - (spread - x);
}

static inline Wide wide_add(Wide a, Wide b) {
    Wide sum = exact_sum(a.high, b.high);
    return exact_sum(sum.high, sum.low + (a.low + b.low));
}

static inline Wide wide_multiply(Wide a, Wide b) {
    double a1 = upper_half(a.high), a2 = a.high - a1, b1 = upper_half(b.high), b2 = b.high - b1;
    double product = a.high * b.high;
    double rest = (a1 * b1 - product + a1 * b2 + a2 * b1 + a2 * b2) + (a.high * b.low + a.low * b.high);
    double high = product + rest;
    return (Wide){high, rest - (high - product)};
}

static inline Wide wide_divide(Wide a, Wide b) {
    double quotient = a.high / b.high;
    Wide back = wide_multiply(b, wide(quotient));
    return exact_sum(quotient, ((a.high - back.high) + (a.low - back.low)) / b.high);
}

// terms[0] + terms[1] x + terms[2] x^2...
static inline double series(double x, const double *terms, size_t count) {
    double sum = terms[count - 1];
#pragma GCC unroll 16
    for (size_t i = count - 1; i > 0; i--) sum = sum * x + terms[i - 1];
    return sum;
}

// For magnitudes below 2^51.
static double nearest_whole(double x) {
    return x + 0x1.8p52 - 0x1.8p52;
}

// Whole quarter turns, and at most an eighth of a turn either way in radians.
typedef struct Turn {
    unsigned quarters;
    Wide rest;
} Turn;

// From x^3 and from x^4 on, in powers of x^2.
static const double SINE_TERMS[] = {-1.0 / 6,        1.0 / 120,        -1.0 / 5040,          1.0 / 362880,
                                    -1.0 / 39916800, 1.0 / 6227020800, -1.0 / 1307674368000, 1.0 / 355687428096000};
static const double COSINE_TERMS[] = {1.0 / 24,        -1.0 / 720,         1.0 / 40320,         -1.0 / 3628800,
                                      1.0 / 479001600, -1.0 / 87178291200, 1.0 / 20922789888000};

static double turn_sine(Turn turn) {
    double x = turn.rest.high, square = x * x, value;
    if (turn.quarters & 1) {
        Wide start = exact_sum(1, -square / 2);
        double tail = square * square * series(square, COSINE_TERMS, COUNT_OF(COSINE_TERMS));
        value = start.high + (start.low + (tail - x * turn.rest.low));
    } else {
        value = x + (x * square * series(square, SINE_TERMS, COUNT_OF(SINE_TERMS)) + turn.rest.low * (1 - square / 2));
    }
    return turn.quarters & 2 ? 0 - value : value;
}

static double turn_cosine(Turn turn) {
    turn.quarters++;
    return turn_sine(turn);
}

// Returns what is left after the whole quarter turns, in degrees and without error.
static inline double split_degrees(double degrees, unsigned *quarters) {
    if (!(fabs(degrees) < 1e9)) {
        *quarters = 0;
        if (!isfinite(degrees)) return NAN;
        degrees = fmod(degrees, 360);
    }
    double whole = nearest_whole(degrees * (1.0 / 90));
    *quarters = (unsigned)(int)whole;
    return degrees - whole * 90 + 0.0;
}

static Turn turn_of_degrees(double degrees) {
    Turn turn;
    turn.rest = wide_multiply(wide(split_degrees(degrees, &turn.quarters)), RADIANS_PER_DEGREE);
    return turn;
}

// The 64 bits of 2/pi that start `skipped` places after the point, from -64 up.
static uint64_t two_over_pi_bits(int skipped) {
    static const uint64_t BITS[] = {0,
                                    0xa2f9836e4e441529,
                                    0xfc2757d1f534ddc0,
                                    0xdb6295993c439041,
                                    0xfe5163abdebbc561,
                                    0xb7246e3a424dd2e0,
                                    0x06492eea09d1921c,
                                    0xfe1deb1cb129a73e,
                                    0xe88235f52ebb4484,
                                    0xe99c7026b45f7e41,
                                    0x3991d639835339f4,
                                    0x9c845f8bbdf9283b,
                                    0x1ff897ffde05980f,
                                    0xef2f118b5a0a6d1f,
                                    0x6d367ecf27cb09b7,
                                    0x4f463f669e5fea2d,
                                    0x7527bac7ebe5f17b,
                                    0x3d0739f78a5292ea,
                                    0x6bfb5fb11f8d5d08,
                                    0x56033046fc7b6bab};
    int word = (skipped + 64) / 64, shift = (skipped + 64) % 64;
    return BITS[word] << shift | BITS[word + 1] >> 1 >> (63 - shift);
}

// Multiplies by 2/pi in fixed point, using only the bits of it that bear on the last whole turn.
static Turn turn_of_radians(double x) {
    if (fabs(x) <= HALF_PI.high / 2) return (Turn){0, wide(x)};
    if (!isfinite(x)) return (Turn){0, wide(NAN)};
    int exponent;
    __uint128_t digits = (uint64_t)(int64_t)(frexp(fabs(x), &exponent) * 0x1p53);
    int skipped = exponent - 55;
    __uint128_t turns = (digits * two_over_pi_bits(skipped) << 64) + digits * two_over_pi_bits(skipped + 64) +
                        (digits * two_over_pi_bits(skipped + 128) >> 64);
    __uint128_t fraction = turns << 2;
    bool rounded_up = fraction >> 127;
    if (rounded_up) fraction = -fraction;
    Wide part = exact_sum((double)(int64_t)(fraction >> 75) * 0x1p-53,
                          (double)(int64_t)((uint64_t)(fraction >> 12) & INT64_MAX) * 0x1p-116);
    unsigned quarters = (unsigned)(turns >> 126) + rounded_up;
    Wide rest = wide_multiply(part, HALF_PI);
    return (Turn){x < 0 ? -quarters : quarters, rounded_up != (x < 0) ? wide_negated(rest) : rest};
}

double maths_sin_degrees(double degrees) {
    return turn_sine(turn_of_degrees(degrees));
}

double maths_cos_degrees(double degrees) {
    return turn_cosine(turn_of_degrees(degrees));
}

// A float needs only half of each series, and the quadrant is picked without a branch.
Vec2 maths_direction(double degrees) {
    unsigned quarters;
    double x = split_degrees(degrees, &quarters) * RADIANS_PER_DEGREE.high, square = x * x;
    float sine = (float)(x + x * square * series(square, SINE_TERMS, 4));
    float cosine = (float)(1 - square / 2 + square * square * series(square, COSINE_TERMS, 4));
    const float sines[] = {sine + 0.0F, cosine, 0 - sine, -cosine};
    return (Vec2){sines[(quarters + 1) & 3], sines[quarters & 3]};
}

double maths_sin(double x) {
    return x == 0 ? x : turn_sine(turn_of_radians(x));
}

double maths_cos(double x) {
    return turn_cosine(turn_of_radians(x));
}

double maths_tan(double x) {
    Turn turn = turn_of_radians(x);
    return x == 0 ? x : turn_sine(turn) / turn_cosine(turn);
}

// For a slope from 0 to 1: the known angle of the eighth below it, plus the small angle between the two.
static Wide slope_angle(double slope) {
    static const Wide EIGHTHS[] = {{0, 0},
                                   {0x1.fd5ba9aac2f6ep-4, -0x1.cd37686760c17p-59},
                                   {0x1.f5b75f92c80ddp-3, 0x1.8ab6e3cf7afbdp-57},
                                   {0x1.6f61941e4def1p-2, -0x1.c63aae6f6e918p-56},
                                   {0x1.dac670561bb4fp-2, 0x1.a2b7f222f65e2p-56},
                                   {0x1.1e00babdefeb4p-1, -0x1.928df287a668fp-58},
                                   {0x1.4978fa3269ee1p-1, 0x1.2419a87f2a458p-56},
                                   {0x1.700a7c5784634p-1, -0x1.8c34d25aadef6p-56},
                                   {0x1.921fb54442d18p-1, 0x1.1a62633145c07p-55}};
    static const double TERMS[] = {-1.0 / 3, 1.0 / 5, -1.0 / 7, 1.0 / 9, -1.0 / 11, 1.0 / 13, -1.0 / 15, 1.0 / 17};
    int eighths = (int)(slope * 8);
    double known = eighths / 8.0, x = (slope - known) / (1 + slope * known), square = x * x;
    return wide_add(EIGHTHS[eighths], (Wide){x, x * square * series(square, TERMS, COUNT_OF(TERMS))});
}

// The angle of (x, |y|), neither being NaN.
static Wide upper_angle(double x, double y) {
    double across = fabs(x), up = fabs(y);
    Wide angle = slope_angle(up == 0 ? 0 : up == across ? 1 : MIN(up, across) / MAX(up, across));
    if (up > across) angle = wide_add(HALF_PI, wide_negated(angle));
    return signbit(x) ? wide_add((Wide){2 * HALF_PI.high, 2 * HALF_PI.low}, wide_negated(angle)) : angle;
}

double maths_angle(double x, double y) {
    if (isnan(x) || isnan(y)) return NAN;
    // Most walking is along an axis.
    if (y == 0) return x < 0 ? 180 : 0;
    if (x == 0) return y < 0 ? -90 : 90;
    double degrees = wide_multiply(upper_angle(x + 0.0, y), DEGREES_PER_RADIAN).high;
    return y < 0 && degrees < 180 ? 0 - degrees : degrees;
}

double maths_atan2(double y, double x) {
    return isnan(x) || isnan(y) ? NAN : copysign(upper_angle(x, y).high, y);
}

double maths_asin(double x) {
    return maths_atan2(x, sqrt((1 - x) * (1 + x)));
}

double maths_acos(double x) {
    return maths_atan2(sqrt((1 - x) * (1 + x)), x);
}

static double wide_exp(Wide x) {
    static const double TERMS[] = {1.0 / 2,         1.0 / 6,          1.0 / 24,         1.0 / 120,     1.0 / 720,
                                   1.0 / 5040,      1.0 / 40320,      1.0 / 362880,     1.0 / 3628800, 1.0 / 39916800,
                                   1.0 / 479001600, 1.0 / 6227020800, 1.0 / 87178291200};
    if (fabs(x.high) > 750) return x.high > 0 ? INFINITY : 0;
    double doublings = nearest_whole(x.high * LOG2_E.high);
    Wide rest = wide_add(x, wide_multiply(LN_2, wide(-doublings))), start = exact_sum(1, rest.high);
    double tail = rest.high * rest.high * series(rest.high, TERMS, COUNT_OF(TERMS)) + rest.low * start.high;
    return ldexp(start.high + (start.low + tail), (int)doublings);
}

double maths_exp(double x) {
    return isnan(x) ? NAN : wide_exp(wide(x));
}

// As frexp, but the result lies between the roots of 1/2 and 2, and so is 1 for a power of two.
static double split_near_one(double x, int *exponent) {
    double fraction = frexp(x, exponent);
    if (fraction * fraction >= 0.5) return fraction;
    --*exponent;
    return fraction * 2;
}

// For finite x above 0, to about 64 bits: log m = 2 (s + s^3/3 + s^5/5...), where s = (m - 1) / (m + 1).
static Wide wide_log(double x) {
    static const double TERMS[] = {1.0 / 5,  1.0 / 7,  1.0 / 9,  1.0 / 11, 1.0 / 13, 1.0 / 15,
                                   1.0 / 17, 1.0 / 19, 1.0 / 21, 1.0 / 23, 1.0 / 25};
    int exponent;
    double m = split_near_one(x, &exponent);
    Wide s = wide_divide(wide(m - 1), exact_sum(m, 1)), square = wide_multiply(s, s);
    Wide factor = wide_add(THIRD, wide(square.high * series(square.high, TERMS, COUNT_OF(TERMS))));
    Wide half = wide_add(s, wide_multiply(wide_multiply(s, square), factor));
    return wide_add(wide_multiply(LN_2, wide(exponent)), (Wide){2 * half.high, 2 * half.low});
}

static double scaled_log(double x, Wide scale) {
    if (x > 0) return isinf(x) ? x : wide_multiply(wide_log(x), scale).high;
    return x == 0 ? -INFINITY : NAN;
}

double maths_log(double x) {
    return scaled_log(x, wide(1));
}

double maths_log2(double x) {
    return scaled_log(x, LOG2_E);
}

double maths_log10(double x) {
    return scaled_log(x, LOG10_E);
}

// Repeated squaring, with the power of two set aside so that nothing overflows on the way.
static double whole_power(double x, int power) {
    int exponent;
    Wide base = wide(split_near_one(x, &exponent)), result = power & 1 ? base : wide(1);
    for (int left = (power < 0 ? -power : power) / 2; left; left /= 2) {
        base = wide_multiply(base, base);
        if (left & 1) result = wide_multiply(result, base);
    }
    return ldexp((power < 0 ? wide_divide(wide(1), result) : result).high, exponent * power);
}

static double positive_power(double x, double y) {
    if (x == 1) return 1;
    if (x == 0 || isinf(x) || fabs(y) > 0x1p64) return (x > 1) == (y > 0) ? INFINITY : 0;
    if (y == 0.5) return sqrt(x);
    if (fabs(y) <= 1100 && y == (int)y) return whole_power(x, (int)y);
    return wide_exp(wide_multiply(wide_log(x), wide(y)));
}

double maths_pow(double x, double y) {
    if (x == 1 || y == 0) return 1;
    if (isnan(x) || isnan(y)) return NAN;
    if (!signbit(x)) return positive_power(x, y);
    if (y != floor(y)) return x == 0 || isinf(x) ? positive_power(-x, y) : NAN;
    return y / 2 != floor(y / 2) ? -positive_power(-x, y) : positive_power(-x, y);
}
