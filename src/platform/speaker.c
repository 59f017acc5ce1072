#include "platform/speaker.h"

#include "base/memory.h"
#include "platform/subsystem.h"

#include <SDL.h>

// About 11 ms at 48 kHz.
enum { CHANNELS = 2, BUFFER_FRAMES = 512 };

struct Speaker {
    int rate;
    SpeakerFill *fill;
    void *context;
    SDL_mutex *lock; // not the device's own, since callers need it before the device is open
    SDL_Thread *opener;
    bool started;
    SDL_AudioDeviceID device;
};

static void feed(void *context, Uint8 *bytes, int size) {
    Speaker *speaker = context;
    speaker_lock(speaker);
    speaker->fill(speaker->context, (float *)bytes, size / (int)(CHANNELS * sizeof(float)));
    speaker_unlock(speaker);
}

// Reaching a sound server can take longer than all the rest of starting a game.
static int open_device(void *context) {
    Speaker *speaker = context;
    speaker->started = subsystem_start(SDL_INIT_AUDIO);
    if (!speaker->started) return 0;
    SDL_AudioSpec wanted = {
        .freq = speaker->rate,
        .format = AUDIO_F32SYS,
        .channels = CHANNELS,
        .samples = BUFFER_FRAMES,
        .callback = feed,
        .userdata = speaker,
    };
    speaker->device = SDL_OpenAudioDevice(NULL, false, &wanted, NULL, 0);
    if (speaker->device) SDL_PauseAudioDevice(speaker->device, false);
    return 0;
}

Speaker *speaker_open(int rate, SpeakerFill *fill, void *context) {
    Speaker *speaker = memory_alloc(sizeof *speaker);
    *speaker = (Speaker){.rate = rate, .fill = fill, .context = context, .lock = SDL_CreateMutex()};
    if (!speaker->lock) memory_exhausted();
    speaker->opener = SDL_CreateThread(open_device, "speaker", speaker);
    return speaker;
}

void speaker_close(Speaker *speaker) {
    if (!speaker) return;
    SDL_WaitThread(speaker->opener, NULL);
    if (speaker->device) SDL_CloseAudioDevice(speaker->device);
    if (speaker->started) subsystem_stop(SDL_INIT_AUDIO);
    SDL_DestroyMutex(speaker->lock);
    free(speaker);
}

void speaker_lock(Speaker *speaker) {
    SDL_LockMutex(speaker->lock);
}

void speaker_unlock(Speaker *speaker) {
    SDL_UnlockMutex(speaker->lock);
}
