// The sounds that are playing. Zeroed is silence.
#pragma once

#include "audio/mixer.h"
#include "audio/ramp.h"

typedef struct Voice {
    const Sound *sound;      // NULL in a free voice
    uint64_t position, step; // in frames, with 32 bits of fraction
    float power[2];          // the squares of the left and right gains
    Ramp fade;
    bool leaving; // it has given way to a newer one, and is fading out
} Voice;

// With room for those that are leaving.
enum { VOICE_SLOTS = 2 * MIXER_MAX_VOICES };

typedef struct Voices {
    Voice all[VOICE_SLOTS];
} Voices;

// `play` is within its ranges.
void voices_start(Voices *voices, SoundPlay play);
// Adds to `samples`.
void voices_mix(Voices *voices, float *samples, int frames);
