// WAV files of pure tones, and measures of rendered stereo.
#pragma once

#include "content_folder.h"

#include <math.h>

// A cosine at half of full scale in every channel; 0 Hz is a steady level. 32 bits means floats.
typedef struct Tone {
    int hertz, frames, rate, channels, bits;
} Tone;

static inline Buffer tone_wav(Tone tone) {
    Buffer wav = {0};
    uint64_t frame_size = (uint64_t)tone.channels * (uint64_t)tone.bits / 8, size = frame_size * (uint64_t)tone.frames;
    buffer_add(&wav, "RIFF", 4);
    add_little(&wav, 36 + size, 4);
    buffer_add(&wav, "WAVEfmt \x10\0\0\0", 12);
    add_little(&wav, tone.bits == 32 ? 3 : 1, 2);
    add_little(&wav, (uint64_t)tone.channels, 2);
    add_little(&wav, (uint64_t)tone.rate, 4);
    add_little(&wav, (uint64_t)tone.rate * frame_size, 4);
    add_little(&wav, frame_size | (uint64_t)tone.bits << 16, 4);
    buffer_add(&wav, "data", 4);
    add_little(&wav, size, 4);
    for (int i = 0; i < tone.frames; i++) {
        float value = (float)(cos(2 * M_PI * tone.hertz * i / tone.rate) / 2);
        uint32_t bits = (uint32_t)lround(ldexp(value, tone.bits - 1)) + (tone.bits == 8 ? 128 : 0);
        if (tone.bits == 32) memcpy(&bits, &value, sizeof bits);
        for (int channel = 0; channel < tone.channels; channel++) add_little(&wav, bits, tone.bits / 8);
    }
    return wav;
}

static inline Sound *tone_sound(Tone tone) {
    Buffer wav = tone_wav(tone);
    Error error;
    Sound *sound = sound_decode(wav.data, wav.size, "tone.wav", &error);
    if (!sound) fail_msg("%s", error.text);
    buffer_free(&wav);
    return sound;
}

static inline Music *tone_music(Tone tone) {
    Buffer wav = tone_wav(tone);
    Music *music = music_create(wav.data, wav.size, "tone.wav", NULL);
    buffer_free(&wav);
    return music;
}

typedef struct Fit {
    double amplitude; // of the tone that was looked for
    double rest;      // the largest sample left once it is taken out
} Fit;

// Looks at every other value, so at one side. `frames` must span whole periods.
static inline Fit fit_tone(const float *samples, int frames, int hertz) {
    double turn = 2 * M_PI * hertz / SOUND_RATE, cosine = 0, sine = 0, rest = 0;
    for (int i = 0; i < frames; i++) {
        cosine += samples[2 * i] * cos(turn * i) * 2 / frames;
        sine += samples[2 * i] * sin(turn * i) * 2 / frames;
    }
    for (int i = 0; i < frames; i++)
        rest = fmax(rest, fabs(samples[2 * i] - cosine * cos(turn * i) - sine * sin(turn * i)));
    return (Fit){hypot(cosine, sine), rest};
}
