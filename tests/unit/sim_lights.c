// The state hash sees every field of the clock, the lights and the weather.
#include "sim_world.h"

static Bare *bare;

static uint64_t hash_now(void) {
    return world_hash(&bare->world, &(uint64_t){0});
}

#define SEES(field, value)                                                                                             \
    do {                                                                                                               \
        __typeof__(field) before = (field);                                                                            \
        uint64_t usual = hash_now();                                                                                   \
        (field) = (value);                                                                                             \
        if (hash_now() == usual) fail_msg("the hash misses %s", #field);                                               \
        (field) = before;                                                                                              \
    } while (0)
#define SEES_MORE(field) SEES(field, (field) + 1)
#define SEES_FLIP(field) SEES(field, !(field))

static int begin(void **state) {
    (void)state;
    bare = bare_open(SIMD_BASELINE);
    return 0;
}

static int end(void **state) {
    (void)state;
    bare_close(bare);
    return 0;
}

static void sees_the_calendar(void **state) {
    (void)state;
    Calendar *c = &bare->world.calendar;
    c->color_count = 1;
    calendar_appoint(bare->scene, schedule_add(bare->scene, CLOCK_WORLD, 0, NULL)->handle, 5);
    SEES_MORE(c->day);
    SEES_MORE(c->time);
    SEES_MORE(c->speed);
    SEES_MORE(c->dawn);
    SEES_MORE(c->dusk);
    SEES_MORE(c->color_count);
    SEES_MORE(c->colors[0].second);
    SEES_MORE(c->colors[0].color);
    SEES_MORE(c->appointments.items->due);
    SEES_MORE(c->appointments.items->sequence);
}

static void sees_both_skies(void **state) {
    (void)state;
    Sky *skies[] = {&bare->world.calendar.sky, &bare->scene->weather.sky};
    SEES_FLIP(bare->scene->weather.own);
    for (size_t i = 0; i < COUNT_OF(skies); i++) {
        sky_change(skies[i], spell_plain(WEATHER_RAIN), 10, false);
        Spell *spell = skies[i]->spells;
        SEES_MORE(skies[i]->tick);
        SEES_MORE(skies[i]->count);
        SEES(spell->kind, WEATHER_SNOW);
        SEES_MORE(spell->sprite_id);
        SEES_MORE(spell->color);
        SEES_MORE(spell->wind);
        SEES_MORE(spell->speed);
        SEES_FLIP(spell->lightning);
        SEES_MORE(spell->strength);
        SEES_MORE(spell->goal);
        SEES_MORE(spell->ticks_left);
    }
}

static void sees_lights(void **state) {
    (void)state;
    Lights *lights = &bare->scene->lights;
    Light *l = lights_add(bare->scene, light_plain());
    Ambience *from = &lights->faded_from;
    double *numbers[] = {&l->at.x,    &l->at.y,        &l->radius,      &l->strength,    &l->flicker,
                         &l->glow,    &l->cone,        &l->angle,       &l->above,       &lights->fade_left,
                         from->parts, from->parts + 1, from->parts + 2, &from->darkness, &lights->fade_length};
    bool *flags[] = {&l->aimed, &l->shadows, &l->at_night, &l->visible, &lights->clocked};
    for (size_t i = 0; i < COUNT_OF(numbers); i++) SEES_MORE(*numbers[i]);
    for (size_t i = 0; i < COUNT_OF(flags); i++) SEES_FLIP(*flags[i]);
    SEES_MORE(lights->fixed);
    SEES_MORE(l->handle);
    SEES_MORE(l->on);
    SEES_MORE(l->color);
}

static void cancelled_appointments_do_not_pile_up(void **state) {
    (void)state;
    for (int i = 0; i < 1000; i++) {
        Sequence *sequence = schedule_add(bare->scene, CLOCK_WORLD, 0, NULL);
        calendar_appoint(bare->scene, sequence->handle, i);
        schedule_remove(bare->scene, sequence);
    }
    assert_in_range(bare->world.calendar.appointments.count, 1, 20);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(sees_the_calendar, begin, end),
        cmocka_unit_test_setup_teardown(sees_both_skies, begin, end),
        cmocka_unit_test_setup_teardown(sees_lights, begin, end),
        cmocka_unit_test_setup_teardown(cancelled_appointments_do_not_pile_up, begin, end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
