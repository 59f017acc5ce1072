#include "audio/mixer.h"

#include "audio/voices.h"
#include "base/memory.h"

#include <math.h>
#include <string.h>

enum { MOST_TRACKS = 4, BLOCK_FRAMES = 256, LONGEST_FADE_SECONDS = 3600 };
// The limiter waits out the gap between the peaks of a low note, then recovers over about a fifth of a second.
enum { LIMITER_HOLD = SOUND_RATE / 40 };
static const float LIMITER_RELEASE = 1 - 5.0F / SOUND_RATE;

// A piece of music that is playing or fading out.
typedef struct Track {
    const Music *music; // NULL in a free track
    MusicStream *stream;
    Ramp volume;
    bool loop, leaving;
} Track;

struct Mixer {
    Voices voices;
    Track tracks[MOST_TRACKS];
    Ramp music_gain, sound_gain;
    bool sounded; // anything has been played
    float level;  // the recent peak, or 1 if that is more
    int hold;
};

Mixer *mixer_create(void) {
    Mixer *mixer = memory_alloc(sizeof *mixer);
    mixer->level = 1;
    mixer_set_gains(mixer, 1, 1);
    return mixer;
}

static void stop_track(Track *track) {
    if (track->music) music_close(track->stream);
    *track = (Track){0};
}

void mixer_destroy(Mixer *mixer) {
    if (!mixer) return;
    for (int i = 0; i < MOST_TRACKS; i++) stop_track(&mixer->tracks[i]);
    free(mixer);
}

static float within(float value, float low, float high, float instead_of_nan) {
    return isnan(value) ? instead_of_nan : CLAMP(value, low, high);
}

static void set_gain(const Mixer *mixer, Ramp *gain, float to) {
    to = within(to, 0, 1, 1);
    if (!mixer->sounded) gain->value = to;
    ramp_to(gain, to, 0);
}

void mixer_set_gains(Mixer *mixer, float music, float sounds) {
    set_gain(mixer, &mixer->music_gain, music);
    set_gain(mixer, &mixer->sound_gain, sounds);
}

void mixer_play(Mixer *mixer, SoundPlay play) {
    mixer->sounded = true;
    play.volume = within(play.volume, 0, 1, 0);
    play.pitch = within(play.pitch, 1.0F / 16, 16, 1);
    play.pan = within(play.pan, -1, 1, 0);
    if (play.sound && play.sound->frames && play.volume > 0) voices_start(&mixer->voices, play);
}

// The track that has this music already, or else a free one, or else the quietest.
static Track *track_for(Mixer *mixer, const Music *music) {
    Track *best = mixer->tracks;
    for (Track *track = mixer->tracks; track < mixer->tracks + MOST_TRACKS; track++) {
        if (track->music == music) return track;
        if (best->music && (!track->music || track->volume.value < best->volume.value)) best = track;
    }
    stop_track(best);
    return best;
}

void mixer_set_music(Mixer *mixer, MusicPlay play) {
    int fade = (int)(within(play.fade, 0, LONGEST_FADE_SECONDS, 0) * SOUND_RATE);
    float volume = within(play.volume, 0, 1, 0);
    Track *chosen = play.music ? track_for(mixer, play.music) : NULL;
    // Music that was stopped with no fade starts again, however soon it is asked for.
    if (chosen && chosen->leaving && chosen->volume.left <= RAMP_SHORTEST) stop_track(chosen);
    for (Track *track = mixer->tracks; track < mixer->tracks + MOST_TRACKS; track++) {
        if (!track->music || track == chosen || (track->leaving && track->volume.left <= fade)) continue;
        track->leaving = true;
        ramp_to(&track->volume, 0, fade);
    }
    if (!chosen) return;
    mixer->sounded = true;
    if (!chosen->music) *chosen = (Track){play.music, music_open(play.music), .volume = {.value = fade ? 0 : volume}};
    chosen->loop = play.loop;
    chosen->leaving = false;
    ramp_to(&chosen->volume, volume, fade);
}

static void mix_track(Track *track, float *samples, size_t frames) {
    float block[2 * BLOCK_FRAMES];
    size_t got = music_read(track->stream, block, frames, track->loop);
    for (size_t i = 0; i < 2 * got; i += 2) {
        float volume = ramp_next(&track->volume);
        samples[i] += block[i] * volume;
        samples[i + 1] += block[i + 1] * volume;
    }
    if (got < frames || (track->leaving && !track->volume.left)) stop_track(track);
}

// Adds `samples` to `mix`.
static void add_scaled(float *mix, const float *samples, int frames, Ramp *ramp) {
    for (int i = 0; i < 2 * frames; i += 2) {
        float gain = ramp_next(ramp);
        mix[i] += samples[i] * gain;
        mix[i + 1] += samples[i + 1] * gain;
    }
}

static void limit(Mixer *mixer, float *samples, int frames) {
    for (int i = 0; i < 2 * frames; i += 2) {
        float peak = MAX(fabsf(samples[i]), fabsf(samples[i + 1]));
        if (peak > mixer->level * 0.99F)
            mixer->hold = LIMITER_HOLD;
        else if (mixer->hold > 0)
            mixer->hold--;
        else
            mixer->level = MAX(1, mixer->level * LIMITER_RELEASE);
        mixer->level = MAX(mixer->level, peak);
        samples[i] /= mixer->level;
        samples[i + 1] /= mixer->level;
    }
}

void mixer_render(Mixer *mixer, float *samples, int frames) {
    for (int done = 0; done < frames; done += BLOCK_FRAMES) {
        int count = MIN(BLOCK_FRAMES, frames - done);
        float *block = memset(samples + 2 * (ptrdiff_t)done, 0, 2 * (size_t)count * sizeof *samples);
        float sounds[2 * BLOCK_FRAMES] = {0}, music[2 * BLOCK_FRAMES] = {0};
        voices_mix(&mixer->voices, sounds, count);
        for (int i = 0; i < MOST_TRACKS; i++)
            if (mixer->tracks[i].music) mix_track(&mixer->tracks[i], music, (size_t)count);
        add_scaled(block, sounds, count, &mixer->sound_gain);
        add_scaled(block, music, count, &mixer->music_gain);
        limit(mixer, block, count);
    }
}
