#include "content_tone.h"

#include "audio/mixer.h"

enum { TENTH = SOUND_RATE / 10, LOW = 400, HIGH = 1000 };

// Every sound and piece of music lasts a second.
typedef struct Studio {
    Mixer *mixer;
    Sound *low, *high;
    Music *low_music, *high_music;
    float out[2 * TENTH];
} Studio;

static int set_up(void **state) {
    Tone low = {LOW, SOUND_RATE, SOUND_RATE, 1, 16}, high = {HIGH, SOUND_RATE, SOUND_RATE, 1, 16};
    Studio *studio = *state = memory_alloc(sizeof *studio);
    *studio = (Studio){mixer_create(), tone_sound(low), tone_sound(high), tone_music(low), tone_music(high), {0}};
    return 0;
}

static int tear_down(void **state) {
    Studio *studio = *state;
    mixer_destroy(studio->mixer);
    sound_free(studio->low);
    sound_free(studio->high);
    music_free(studio->low_music);
    music_free(studio->high_music);
    free(studio);
    return 0;
}

// Keeps the last tenth of a second.
static void render(Studio *studio, int tenths) {
    while (tenths-- > 0) {
        mixer_render(studio->mixer, studio->out, TENTH);
        for (int i = 0; i < 2 * TENTH; i++) assert_true(fabsf(studio->out[i]) <= 1);
    }
}

static double loudness(const Studio *studio, int hertz) {
    return fit_tone(studio->out, TENTH, hertz).amplitude;
}

static void assert_silent(const Studio *studio) {
    for (int i = 0; i < 2 * TENTH; i++) assert_true(studio->out[i] == 0);
}

static void volume_and_pan_set_each_side(void **state) {
    Studio *studio = *state;
    mixer_play(studio->mixer, (SoundPlay){studio->low, .volume = 0.5F, .pitch = 1, .pan = -1});
    mixer_play(studio->mixer, (SoundPlay){studio->high, .volume = 1, .pitch = 1, .pan = 0.5F});
    render(studio, 1);
    assert_float_equal(loudness(studio, LOW), 0.25, 0.001);
    assert_float_equal(loudness(studio, HIGH), 0.25, 0.001);
    Fit right = fit_tone(studio->out + 1, TENTH, HIGH);
    assert_float_equal(right.amplitude, 0.5, 0.001);
    assert_true(right.rest < 0.001);
}

static void pitch_changes_the_note_and_the_length(void **state) {
    Studio *studio = *state;
    mixer_play(studio->mixer, (SoundPlay){studio->low, .volume = 1, .pitch = 1.25F});
    render(studio, 8);
    assert_float_equal(loudness(studio, LOW * 5 / 4), 0.5, 0.001);
    render(studio, 1);
    assert_silent(studio);
}

static void a_thousand_copies_leave_room_for_others(void **state) {
    Studio *studio = *state;
    for (int i = 0; i < 1000; i++) mixer_play(studio->mixer, (SoundPlay){studio->low, .volume = 1, .pitch = 1});
    mixer_play(studio->mixer, (SoundPlay){studio->high, .volume = 0.5F, .pitch = 1});
    render(studio, 1);
    assert_float_equal(loudness(studio, LOW), 0.5, 0.001);
    assert_float_equal(loudness(studio, HIGH), 0.25, 0.001);
    for (int tick = 0; tick < 30; tick++) {
        for (int i = 0; i < 1000; i++)
            mixer_play(studio->mixer, (SoundPlay){studio->low, .volume = 1, .pitch = 1 + (float)i / 5000});
        mixer_render(studio->mixer, studio->out, SOUND_RATE / TICKS_PER_SECOND);
    }
    render(studio, 1);
    assert_true(loudness(studio, HIGH) > 0.15);
}

static void a_loud_mix_is_turned_down_and_recovers(void **state) {
    Studio *studio = *state;
    Sound copies[MIXER_MAX_VOICES + 10];
    for (size_t i = 0; i < COUNT_OF(copies); i++) {
        copies[i] = *studio->low;
        mixer_play(studio->mixer, (SoundPlay){&copies[i], .volume = 1, .pitch = 1});
    }
    render(studio, 2);
    Fit fit = fit_tone(studio->out, TENTH, LOW);
    assert_true(fit.amplitude > 0.99 && fit.rest < 0.001);
    // Every voice is taken, yet a new sound plays, and outlasts the rest.
    mixer_play(studio->mixer, (SoundPlay){studio->high, .volume = 1, .pitch = 0.5F});
    render(studio, 19);
    assert_float_equal(loudness(studio, HIGH / 2), 0.5, 0.005);
}

static void wild_values_are_tamed(void **state) {
    Studio *studio = *state;
    const float wild[] = {NAN, INFINITY, -INFINITY, 0, -1, 1e30F};
    for (size_t i = 0; i < 36; i++) {
        mixer_play(studio->mixer, (SoundPlay){studio->low, wild[i % 6], wild[i / 6], wild[i / 6]});
        mixer_set_music(studio->mixer, (MusicPlay){i % 2 ? studio->low_music : NULL, wild[i % 6], wild[i / 6], true});
        render(studio, 1);
    }
}

static void music_ends_unless_it_loops(void **state) {
    Studio *studio = *state;
    mixer_set_music(studio->mixer, (MusicPlay){studio->low_music, .volume = 1});
    render(studio, 5);
    mixer_set_music(studio->mixer, (MusicPlay){studio->low_music, .volume = 0.5F});
    render(studio, 5);
    assert_float_equal(loudness(studio, LOW), 0.25, 0.001);
    render(studio, 1);
    assert_silent(studio);
    mixer_set_music(studio->mixer, (MusicPlay){studio->low_music, .volume = 1, .loop = true});
    for (int i = 0; i < 25; i++) {
        render(studio, 1);
        Fit fit = fit_tone(studio->out, TENTH, LOW);
        assert_true(fit.amplitude > 0.499 && fit.rest < 0.001);
    }
}

static void music_cross_fades(void **state) {
    Studio *studio = *state;
    mixer_set_music(studio->mixer, (MusicPlay){studio->low_music, .volume = 1, .loop = true});
    mixer_set_music(studio->mixer, (MusicPlay){studio->high_music, .volume = 1, .fade = 1, .loop = true});
    for (int i = 0; i < 10; i++) {
        render(studio, 1);
        assert_float_equal(loudness(studio, HIGH), (i + 0.5) / 20, 0.002);
        assert_float_equal(loudness(studio, LOW), (9.5 - i) / 20, 0.002);
    }
    mixer_set_music(studio->mixer, (MusicPlay){NULL, .fade = 60});
    render(studio, 1);
    assert_true(loudness(studio, HIGH) > 0.49);
    mixer_set_music(studio->mixer, (MusicPlay){0});
    render(studio, 2);
    assert_silent(studio);
}

static void music_and_sounds_have_gains_of_their_own(void **state) {
    Studio *studio = *state;
    mixer_set_gains(studio->mixer, 0, 0);
    mixer_play(studio->mixer, (SoundPlay){studio->low, .volume = 1, .pitch = 1});
    mixer_set_music(studio->mixer, (MusicPlay){studio->high_music, .volume = 1});
    render(studio, 1);
    assert_silent(studio);
    mixer_set_gains(studio->mixer, 0.5F, 0.2F);
    render(studio, 2);
    assert_float_equal(loudness(studio, HIGH), 0.25, 0.001);
    assert_float_equal(loudness(studio, LOW), 0.1, 0.001);
}

#define STUDIO_TEST(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        STUDIO_TEST(volume_and_pan_set_each_side),
        STUDIO_TEST(pitch_changes_the_note_and_the_length),
        STUDIO_TEST(a_thousand_copies_leave_room_for_others),
        STUDIO_TEST(a_loud_mix_is_turned_down_and_recovers),
        STUDIO_TEST(wild_values_are_tamed),
        STUDIO_TEST(music_ends_unless_it_loops),
        STUDIO_TEST(music_cross_fades),
        STUDIO_TEST(music_and_sounds_have_gains_of_their_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
