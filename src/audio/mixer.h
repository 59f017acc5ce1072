// Mixes sounds and music into stereo float samples at SOUND_RATE. It knows no device and takes no lock: whoever
// renders on another thread keeps the other calls from overlapping with it. The assets must outlive it.
#pragma once

#include "content/sound.h"

// How many sounds play at once, and how many copies of one. Past either, the one nearest its end gives way.
enum { MIXER_MAX_VOICES = 64, MIXER_MAX_COPIES = 4 };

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
// Values are brought into their ranges. Copies of a sound that start between two renders are, together, no louder
// than one at full volume.
void mixer_play(Mixer *mixer, SoundPlay play);
// The music that is already playing carries on, at the new volume.
void mixer_set_music(Mixer *mixer, MusicPlay play);
// Gains from 0 to 1 for all music and all sounds, 1 at first. What is playing glides to them.
void mixer_set_gains(Mixer *mixer, float music, float sounds);
// Fills `samples` with 2 * `frames` values from -1 to 1. A mix that is too loud is turned down, not clipped.
void mixer_render(Mixer *mixer, float *samples, int frames);
