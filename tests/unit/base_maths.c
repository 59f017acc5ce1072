#include "unit.h"

#include "base/hash.h"
#include "base/maths.h"

#include <math.h>

enum { SAMPLES = 40000 };

static uint64_t bits_of(double x) {
    uint64_t bits;
    memcpy(&bits, &x, sizeof bits);
    return isnan(x) ? 1 : bits;
}

#define assert_same(a, b) assert_int_equal(bits_of(a), bits_of(b))

static void expect_close(const char *name, double x, double y, double found, double wanted, uint64_t ulps) {
    uint64_t a = bits_of(found), b = bits_of(wanted);
    if (isnan(found) != isnan(wanted) || MAX(a, b) - MIN(a, b) > ulps)
        fail_msg("%s(%a, %a) is %a, not %a", name, x, y, found, wanted);
}

// Of either sign: mostly of everyday size, sometimes near 1, sometimes of any size at all.
static double any_number(Random *random) {
    int64_t kind = random_between(random, 0, 3);
    double fraction = random_unit(random) * 2 - 1;
    if (kind == 0) return ldexp(fraction, (int)random_between(random, -1074, 1024));
    if (kind == 1) return 1 + ldexp(fraction, (int)random_between(random, -52, 0));
    return ldexp(fraction, (int)random_between(random, -3, 10));
}

static const struct {
    const char *name;
    double (*ours)(double), (*reference)(double);
    uint64_t ulps;
} FUNCTIONS[] = {
    {"sin", maths_sin, sin, 1},    {"cos", maths_cos, cos, 1},    {"tan", maths_tan, tan, 3},
    {"asin", maths_asin, asin, 3}, {"acos", maths_acos, acos, 3}, {"exp", maths_exp, exp, 1},
    {"log", maths_log, log, 1},    {"log2", maths_log2, log2, 1}, {"log10", maths_log10, log10, 2},
};

static void compare_with_libm(double x, double y) {
    for (size_t i = 0; i < COUNT_OF(FUNCTIONS); i++)
        expect_close(FUNCTIONS[i].name, x, 0, FUNCTIONS[i].ours(x), FUNCTIONS[i].reference(x), FUNCTIONS[i].ulps);
    expect_close("atan2", x, y, maths_atan2(x, y), atan2(x, y), 2);
    expect_close("pow", x, y, maths_pow(x, y), pow(x, y), 1);
    expect_close("pow", x, floor(y), maths_pow(x, floor(y)), pow(x, floor(y)), 1);
}

static void agrees_with_libm(void **state) {
    (void)state;
    Random random = random_seeded(1);
    for (int i = 0; i < SAMPLES * 4; i++) {
        double x = any_number(&random);
        compare_with_libm(x, any_number(&random));
    }
    for (int i = 1; i < 2000; i++) compare_with_libm(i * M_PI_2, 1);
}

static void special_cases_are_those_of_libm(void **state) {
    (void)state;
    const double values[] = {0,   0.5,    1,          2,         3,          2.5,      709.9,
                             746, 0x1p53, 0x1p53 - 1, 0x1p-1074, 0x1.fp1023, INFINITY, NAN};
    for (size_t i = 0; i < COUNT_OF(values) * 2; i++)
        for (size_t j = 0; j < COUNT_OF(values) * 2; j++)
            compare_with_libm(i % 2 ? -values[i / 2] : values[i / 2], j % 2 ? -values[j / 2] : values[j / 2]);
}

static void powers_and_their_logarithms_are_exact(void **state) {
    (void)state;
    for (int n = -1074; n <= 1023; n++) {
        assert_same(maths_pow(2, n), ldexp(1, n));
        assert_same(maths_log2(ldexp(1, n)), n);
    }
    for (int base = 2; base < 200; base++) {
        int n = 0;
        for (int64_t power = 1; power < (int64_t)1 << 53; power *= base, n++) {
            assert_same(maths_pow(base, n), (double)power);
            assert_same(maths_pow(base, -n), 1 / (double)power);
        }
        assert_same(maths_pow(base, 0.5), sqrt(base));
        assert_same(maths_pow(base * base, 1.5), base * base * base);
    }
    for (int n = -300; n <= 300; n++) assert_same(maths_log10(maths_pow(10, n)), n);
}

static void degrees_are_exact_on_the_axes_with_no_negative_zero(void **state) {
    (void)state;
    const double sines[] = {0, 1, 0, -1};
    for (int i = -40; i <= 40; i++) {
        double degrees = i * 90.0 + (i % 3 ? 0 : 360e9);
        assert_same(maths_sin_degrees(degrees), sines[i & 3]);
        assert_same(maths_cos_degrees(degrees), sines[(i + 1) & 3]);
        assert_same(maths_direction(degrees).y, sines[i & 3]);
        assert_same(maths_direction(degrees).x, sines[(i + 1) & 3]);
    }
    assert_same(maths_sin_degrees(-0.0), 0);
    assert_same(maths_direction(-1e-300).y, 0);
    assert_same(maths_sin_degrees(30), 0.5);
    assert_same(maths_cos_degrees(60), 0.5);
    assert_true(isnan(maths_direction(INFINITY).x) && isnan(maths_sin_degrees(NAN)) && isnan(maths_angle(NAN, 1)));

    const double angles[][3] = {{3, 0, 0},       {3, 3, 45},      {0, 3, 90},         {-3, 3, 135},
                                {-3, 0, 180},    {-3, -0.0, 180}, {-3, -1e-300, 180}, {-3, -3, -135},
                                {-0.0, -3, -90}, {3, -3, -45},    {3, -0.0, 0},       {-0.0, -0.0, 0}};
    for (size_t i = 0; i < COUNT_OF(angles); i++) assert_same(maths_angle(angles[i][0], angles[i][1]), angles[i][2]);
}

static void degrees_agree_with_radians(void **state) {
    (void)state;
    Random random = random_seeded(2);
    for (int i = 0; i < SAMPLES; i++) {
        double degrees = any_number(&random), turn = remainder(degrees, 360);
        double x = cos(turn * M_PI / 180), y = sin(turn * M_PI / 180);
        assert_true(fabs(maths_cos_degrees(degrees) - x) < 1e-15 && fabs(maths_sin_degrees(degrees) - y) < 1e-15);
        Vec2 direction = maths_direction(degrees);
        assert_true(fabs(direction.x - x) < 4e-8 && fabs(direction.y - y) < 4e-8);
        assert_true(fabs(remainder(maths_angle(x, y) - turn, 360)) < 1e-13);
    }
}

// A change here changes every replay.
static void every_machine_gives_the_same_bits(void **state) {
    (void)state;
    Random random = random_seeded(3);
    uint64_t hash = 0;
    for (int i = 0; i < SAMPLES; i++) {
        double x = any_number(&random), y = any_number(&random);
        for (size_t f = 0; f < COUNT_OF(FUNCTIONS); f++) hash = hash_add(hash, bits_of(FUNCTIONS[f].ours(x)));
        const double more[] = {maths_pow(x, y),      maths_pow(x, floor(y)), maths_atan2(y, x),
                               maths_angle(x, y),    maths_sin_degrees(x),   maths_cos_degrees(x),
                               maths_direction(x).x, maths_direction(x).y};
        for (size_t f = 0; f < COUNT_OF(more); f++) hash = hash_add(hash, bits_of(more[f]));
    }
    assert_int_equal(hash, 0x6e812964c41c8fe1U);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(agrees_with_libm),
        cmocka_unit_test(special_cases_are_those_of_libm),
        cmocka_unit_test(powers_and_their_logarithms_are_exact),
        cmocka_unit_test(degrees_are_exact_on_the_axes_with_no_negative_zero),
        cmocka_unit_test(degrees_agree_with_radians),
        cmocka_unit_test(every_machine_gives_the_same_bits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
