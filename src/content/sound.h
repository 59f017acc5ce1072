// Sounds, which are decoded whole, and music, which stays encoded and is decoded as it plays.
#pragma once

#include "base/error.h"

enum { SOUND_RATE = 48000, SOUND_MAX_SECONDS = 120 };
// What a file may hold.
enum { SOUND_MIN_FILE_RATE = 1000, SOUND_MAX_FILE_RATE = 384000, SOUND_MAX_CHANNELS = 8 };

typedef struct Sound {
    float *samples; // left, right, left, ... at SOUND_RATE
    size_t frames;
} Sound;

typedef struct Music Music;

// Both take the bytes of a WAV or Ogg Vorbis file, whatever its name says. `path` is for messages.
Sound *sound_decode(const void *bytes, size_t size, const char *path, Error *error);
void sound_free(Sound *sound);
Music *music_create(const void *bytes, size_t size, const char *path, Error *error);
void music_free(Music *music);

// One playing of a piece of music, from its start. The music must outlive it.
typedef struct MusicStream MusicStream;

MusicStream *music_open(const Music *music);
void music_close(MusicStream *stream);
// Writes stereo at SOUND_RATE and returns how many frames, which is fewer than asked only at the end. With `loop`
// the start follows the end with no gap.
size_t music_read(MusicStream *stream, float *samples, size_t frames, bool loop);
