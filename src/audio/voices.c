#include "audio/voices.h"

#include <math.h>

static bool is_new(const Voice *voice, const Sound *sound) {
    return voice->sound == sound && voice->position == 0;
}

static double progress(const Voice *voice) {
    return (double)voice->position / (double)voice->sound->frames;
}

// Keeps the voices of `sound`, or all when it is NULL, below `limit` by fading out the one nearest its end. False when
// none has been heard yet, and so there is nothing to gain by swapping one for another.
static bool make_room(Voices *voices, const Sound *sound, int limit) {
    Voice *oldest = NULL;
    int count = 0;
    for (Voice *voice = voices->all; voice < voices->all + VOICE_SLOTS; voice++) {
        if (!voice->sound || voice->leaving || (sound && voice->sound != sound)) continue;
        count++;
        if (!oldest || progress(voice) > progress(oldest)) oldest = voice;
    }
    if (!oldest || count < limit) return true;
    if (oldest->position == 0) return false;
    oldest->leaving = true;
    ramp_to(&oldest->fade, 0, 0);
    return true;
}

static Voice *voice_for(Voices *voices, const Sound *sound, uint64_t step) {
    Voice *unused = NULL;
    for (Voice *voice = voices->all; voice < voices->all + VOICE_SLOTS; voice++) {
        if (is_new(voice, sound) && voice->step == step) return voice;
        if (!voice->sound) unused = voice;
    }
    if (!unused || !make_room(voices, sound, MIXER_MAX_COPIES) || !make_room(voices, NULL, MIXER_MAX_VOICES))
        return NULL;
    *unused = (Voice){.sound = sound, .step = step, .fade = {.value = 1}};
    return unused;
}

// Copies that start together are no louder, together, than one at full volume.
static void share_power(Voices *voices, const Sound *sound, int side) {
    float total = 0;
    for (Voice *voice = voices->all; voice < voices->all + VOICE_SLOTS; voice++)
        total += is_new(voice, sound) ? voice->power[side] : 0;
    if (total <= 1) return;
    for (Voice *voice = voices->all; voice < voices->all + VOICE_SLOTS; voice++)
        voice->power[side] /= is_new(voice, sound) ? total : 1;
}

void voices_start(Voices *voices, SoundPlay play) {
    Voice *voice = voice_for(voices, play.sound, (uint64_t)(play.pitch * 0x1p32));
    if (!voice) return;
    float gains[2] = {play.volume * MIN(1, 1 - play.pan), play.volume * MIN(1, 1 + play.pan)};
    for (int side = 0; side < 2; side++) voice->power[side] += gains[side] * gains[side];
}

static void mix_voice(Voice *voice, float *samples, int frames) {
    const Sound *sound = voice->sound;
    float gains[2] = {sqrtf(voice->power[0]), sqrtf(voice->power[1])};
    for (int i = 0; i < frames && voice->position >> 32 < sound->frames; i++, voice->position += voice->step) {
        size_t at = voice->position >> 32;
        float between = (float)(uint32_t)voice->position * 0x1p-32F, fade = ramp_next(&voice->fade);
        for (int side = 0; side < 2; side++) {
            float here = sound->samples[2 * at + side];
            float next = at + 1 < sound->frames ? sound->samples[2 * at + 2 + side] : 0;
            samples[2 * i + side] += (here + (next - here) * between) * gains[side] * fade;
        }
    }
    if (voice->position >> 32 >= sound->frames || (voice->leaving && !voice->fade.left)) voice->sound = NULL;
}

void voices_mix(Voices *voices, float *samples, int frames) {
    for (Voice *voice = voices->all; voice < voices->all + VOICE_SLOTS; voice++) {
        if (!voice->sound) continue;
        for (int side = 0; side < 2 && voice->position == 0; side++) share_power(voices, voice->sound, side);
        mix_voice(voice, samples, frames);
    }
}
