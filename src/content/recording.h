// A WAV or Ogg Vorbis file in memory, read in its own sample rate. Only sound.c uses it.
#pragma once

#include "content/sound.h"

#include <SDL_audio.h>

typedef struct Recording {
    uint8_t *bytes; // the Ogg file, or the WAV file's samples
    size_t size;
    bool vorbis;
    int64_t frames;
    int rate, channels, frame_size; // of what recording_read writes
    SDL_AudioFormat format;
} Recording;

bool recording_load(Recording *recording, const void *bytes, size_t size, const char *path, Error *error);
void recording_free(Recording *recording);

typedef struct RecordingReader RecordingReader;

RecordingReader *recording_open(const Recording *recording);
void recording_close(RecordingReader *reader);
// Returns how many frames it wrote, which may be fewer than asked; 0 at the end.
int recording_read(RecordingReader *reader, void *out, int frames);
void recording_rewind(RecordingReader *reader);
