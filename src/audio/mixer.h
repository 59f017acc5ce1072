// Mixes sounds and music into stereo float samples at SOUND_RATE. It knows no device and takes no lock: whoever
// renders on another thread keeps the other calls from overlapping with it. The assets must outlive it.
#pragma once

#include "content/sound.h"

typedef struct Mixer Mixer;

typedef struct SoundPlay {
    const Sound *sound;
    float volume; // 0 to 1
    float pitch;  // 1 is as recorded, 2 an octave up; 1/16 to 16
    float pan;    // -1 left to 1 right
} SoundPlay;

typedef struct MusicPlay {
    const Music *music; // NULL for silence
    float volume;       // 0 to 1
    float fade;         // seconds over which the old music leaves and this one, or the new volume, arrives
    bool loop;
} MusicPlay;

Mixer *mixer_create(void);
void mixer_destroy(Mixer *mixer);
void mixer_play(Mixer *mixer, SoundPlay play);
// The music that is already playing carries on, at the new volume.
void mixer_set_music(Mixer *mixer, MusicPlay play);
// Fills `samples` with 2 * `frames` values from -1 to 1.
void mixer_render(Mixer *mixer, float *samples, int frames);
