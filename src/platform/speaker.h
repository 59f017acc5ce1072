// The audio device.
#pragma once

#include "base/common.h"

typedef struct Speaker Speaker;

// Called on another thread to fill `frames` stereo frames.
typedef void SpeakerFill(void *context, float *samples, int frames);

// Never fails and never delays the first frame: without a device there is silence. Open the window first, or it
// waits for the audio driver to load.
Speaker *speaker_open(int rate, SpeakerFill *fill, void *context);
void speaker_close(Speaker *speaker);
// `fill` does not run between these.
void speaker_lock(Speaker *speaker);
void speaker_unlock(Speaker *speaker);
