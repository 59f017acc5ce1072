#include "content_tone.h"

static void any_wav_keeps_its_pitch_and_length(void **state) {
    (void)state;
    const Tone tones[] = {
        {400, 12000, 48000, 2, 16}, {400, 11025, 44100, 1, 16}, {400, 2000, 8000, 1, 8},     {400, 5513, 22050, 2, 24},
        {400, 24000, 96000, 6, 32}, {400, 2757, 11025, 1, 16},  {400, 96000, 384000, 1, 16}, {400, 8007, 32027, 2, 16},
    };
    for (size_t i = 0; i < COUNT_OF(tones); i++) {
        Sound *sound = tone_sound(tones[i]);
        assert_int_equal(sound->frames, (size_t)ceil((double)tones[i].frames * SOUND_RATE / tones[i].rate));
        for (int side = 0; side < 2; side++) {
            Fit fit = fit_tone(sound->samples + 2 * 120 + side, 11760, 400);
            if (fabs(fit.amplitude - 0.5) > 0.03 || fit.rest > 0.01)
                fail_msg("at %d Hz: amplitude %g, rest %g", tones[i].rate, fit.amplitude, fit.rest);
        }
        sound_free(sound);
    }
}

static void a_click_survives_resampling(void **state) {
    (void)state;
    Sound *sound = tone_sound((Tone){0, 20, 44100, 1, 16});
    assert_int_equal(sound->frames, 22);
    for (int i = 2; i < 20; i++) assert_float_equal(sound->samples[2 * i], 0.5, 0.07);
    sound_free(sound);
}

static void music_loops_without_a_seam(void **state) {
    (void)state;
    // Ten whole periods, but no whole number of frames at our rate.
    Music *music = tone_music((Tone){441, 1000, 44100, 2, 16});
    MusicStream *stream = music_open(music);
    float *samples = memory_alloc(sizeof(float) * 4 * SOUND_RATE);
    for (int at = 0; at < 2 * SOUND_RATE; at += 125)
        assert_int_equal(music_read(stream, samples + 2 * at, 125, true), 125);
    Fit fit = fit_tone(samples + 2 * 100, SOUND_RATE, 441);
    assert_float_equal(fit.amplitude, 0.5, 0.03);
    assert_true(fit.rest < 0.005);
    assert_true(music_read(stream, samples, SOUND_RATE, false) < SOUND_RATE / 4);
    assert_int_equal(music_read(stream, samples, 1, true), 0);
    free(samples);
    music_close(stream);
    music_free(music);
}

static Buffer read_showcase_music(void) {
    Buffer ogg = {0};
    Files *files = files_open((const char *[]){"examples/moonwatch"}, 1, NULL);
    assert_true(files_read(files, "music/glade.ogg", &ogg, NULL));
    files_close(files);
    return ogg;
}

static void ogg_music_comes_round_to_its_start(void **state) {
    (void)state;
    Buffer ogg = read_showcase_music();
    Music *music = music_create(ogg.data, ogg.size, "a.ogg", NULL);
    Sound *once = sound_decode(ogg.data, ogg.size, "a.ogg", NULL);
    MusicStream *stream = music_open(music);
    size_t frames = once->frames + SOUND_RATE;
    float *looped = memory_alloc(2 * frames * sizeof(float));
    assert_int_equal(music_read(stream, looped, frames, true), frames);
    assert_memory_equal(looped, once->samples, 2 * (once->frames - 100) * sizeof(float));
    double signal = 0, difference = 0;
    for (size_t i = 0; i < 2 * SOUND_RATE; i++) {
        signal += pow(looped[i], 2);
        difference += pow(looped[i] - looped[2 * once->frames + i], 2);
    }
    assert_true(signal > 1 && difference < signal / 50);
    free(looped);
    music_close(stream);
    sound_free(once);
    music_free(music);
    buffer_free(&ogg);
}

static void assert_refused(Buffer bytes, const char *words) {
    Error error;
    assert_null(sound_decode(bytes.data, bytes.size, "a.wav", &error));
    ASSERT_SAYS(error, words);
    buffer_free(&bytes);
}

static void bad_sounds_are_explained(void **state) {
    (void)state;
    assert_refused((Buffer){0}, "a.wav: is neither a WAV nor an Ogg Vorbis file");
    assert_refused(tone_wav((Tone){0, 0, 8000, 1, 8}), "holds no sound");
    assert_refused(tone_wav((Tone){0, 9, 10, 1, 8}), "sample rate is 10 Hz");
    assert_refused(tone_wav((Tone){0, 9, 8000, 9, 8}), "9 channels");
    assert_refused(tone_wav((Tone){0, 120001, 1000, 1, 8}), "at most 120 seconds");
    Buffer ogg = read_showcase_music();
    ogg.size = 100;
    assert_refused(ogg, "damaged");
}

static void play_damaged(void *context, Bytes damaged) {
    (void)context;
    Music *music = music_create(damaged.data, damaged.size, "a", NULL);
    if (!music) return;
    MusicStream *stream = music_open(music);
    float samples[2 * 1024];
    size_t got = music_read(stream, samples, 1024, true);
    for (size_t i = 0; i < 2 * got; i++) assert_true(fabsf(samples[i]) <= 2);
    music_close(stream);
    music_free(music);
}

static void damage_never_gives_wild_samples(void **state) {
    (void)state;
    Buffer wav = tone_wav((Tone){400, 16, 48000, 1, 32}), ogg = read_showcase_music();
    damage_repeatedly((Bytes){wav.data, wav.size}, 400, play_damaged, NULL);
    damage_repeatedly((Bytes){ogg.data, 20000}, 40, play_damaged, NULL);
    buffer_free(&wav);
    buffer_free(&ogg);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_wav_keeps_its_pitch_and_length), cmocka_unit_test(a_click_survives_resampling),
        cmocka_unit_test(music_loops_without_a_seam),         cmocka_unit_test(ogg_music_comes_round_to_its_start),
        cmocka_unit_test(bad_sounds_are_explained),           cmocka_unit_test(damage_never_gives_wild_samples),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
