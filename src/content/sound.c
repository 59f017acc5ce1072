#include "content/sound.h"

#include "base/memory.h"
#include "content/recording.h"

#include <math.h>
#include <string.h>

enum { FRAME_SIZE = 2 * sizeof(float) };

struct Music {
    Recording recording;
};

struct MusicStream {
    const Recording *recording;
    RecordingReader *reader;
    SDL_AudioStream *converter;
    uint8_t *chunk;
    int chunk_frames;
    int64_t fed;       // frames of the recording given to the converter
    int64_t delivered; // frames taken from it
    bool ended;        // only silence is fed from here on, to push the last frames through
};

// SDL rounds the output of each chunk to whole frames, which clicks and bends the pitch unless a chunk is a whole
// number of frames at both rates. It must also be longer than what SDL's filter holds back.
static int chunk_frames(int rate) {
    int divisor = rate;
    for (int other = SOUND_RATE; other;) {
        int rest = divisor % other;
        divisor = other;
        other = rest;
    }
    int unit = rate / divisor, least = MAX(1024, rate / 40);
    return (least + unit - 1) / unit * unit;
}

// Puts one chunk: `frames` that are already there, then silence.
static void put_chunk(MusicStream *stream, int frames) {
    const Recording *recording = stream->recording;
    int size = stream->chunk_frames * recording->frame_size, used = frames * recording->frame_size;
    memset(stream->chunk + used, recording->format == AUDIO_U8 ? 0x80 : 0, (size_t)(size - used));
    if (SDL_AudioStreamPut(stream->converter, stream->chunk, size) != 0) memory_exhausted();
}

static void feed(MusicStream *stream, bool loop) {
    int frames = 0;
    for (bool rewound = false; !stream->ended && frames < stream->chunk_frames;) {
        uint8_t *out = stream->chunk + (ptrdiff_t)frames * stream->recording->frame_size;
        int got = recording_read(stream->reader, out, stream->chunk_frames - frames);
        frames += got;
        if (!got && (!loop || rewound))
            stream->ended = true;
        else if (!got)
            recording_rewind(stream->reader);
        rewound = !got;
    }
    stream->fed += frames;
    put_chunk(stream, frames);
}

static SDL_AudioStream *create_converter(const Recording *recording) {
    return SDL_NewAudioStream(recording->format, (Uint8)recording->channels, recording->rate, AUDIO_F32SYS, 2,
                              SOUND_RATE);
}

MusicStream *music_open(const Music *music) {
    const Recording *recording = &music->recording;
    MusicStream *stream = memory_alloc(sizeof *stream);
    *stream = (MusicStream){.recording = recording,
                            .reader = recording_open(recording),
                            .converter = create_converter(recording),
                            .chunk_frames = chunk_frames(recording->rate)};
    // Both worked when the music was created.
    if (!stream->reader || !stream->converter) memory_exhausted();
    stream->chunk = memory_alloc((size_t)stream->chunk_frames * (size_t)recording->frame_size);
    // The first chunk comes out short and rounded whatever its length, so it is silence, which is then skipped.
    put_chunk(stream, 0);
    stream->delivered = -(int64_t)stream->chunk_frames * SOUND_RATE / recording->rate;
    return stream;
}

void music_close(MusicStream *stream) {
    recording_close(stream->reader);
    SDL_FreeAudioStream(stream->converter);
    free(stream->chunk);
    free(stream);
}

static int64_t frames_at_our_rate(int64_t frames, int rate) {
    return (frames * SOUND_RATE + rate - 1) / rate;
}

size_t music_read(MusicStream *stream, float *samples, size_t frames, bool loop) {
    size_t done = 0;
    while (done < frames) {
        int64_t wanted = (int64_t)MIN(frames - done, SOUND_RATE);
        bool skipping = stream->delivered < 0;
        if (skipping) wanted = MIN(wanted, -stream->delivered);
        if (stream->ended)
            wanted = MIN(wanted, frames_at_our_rate(stream->fed, stream->recording->rate) - stream->delivered);
        if (wanted <= 0) break;
        int got = SDL_AudioStreamGet(stream->converter, samples + 2 * done, (int)wanted * FRAME_SIZE) / FRAME_SIZE;
        if (!got) feed(stream, loop);
        stream->delivered += got;
        if (!skipping) done += (size_t)got;
    }
    // A file of floats may hold anything, and one NaN would silence the whole mix.
    for (size_t i = 0; i < 2 * done; i++) samples[i] = isfinite(samples[i]) ? CLAMP(samples[i], -2, 2) : 0;
    return done;
}

Music *music_create(const void *bytes, size_t size, const char *path, Error *error) {
    Recording recording;
    if (!recording_load(&recording, bytes, size, path, error)) return NULL;
    SDL_AudioStream *converter = create_converter(&recording);
    if (!converter) {
        error_set(error, "%s: cannot be played: %s", path, SDL_GetError());
        recording_free(&recording);
        return NULL;
    }
    SDL_FreeAudioStream(converter);
    Music *music = memory_alloc(sizeof *music);
    music->recording = recording;
    return music;
}

void music_free(Music *music) {
    if (music) recording_free(&music->recording);
    free(music);
}

static Sound *decode_whole(const Music *music, const char *path, Error *error) {
    const Recording *recording = &music->recording;
    if (recording->frames > (int64_t)SOUND_MAX_SECONDS * recording->rate) {
        error_set(error, "%s: a sound lasts at most %d seconds; put longer ones in music/", path, SOUND_MAX_SECONDS);
        return NULL;
    }
    Sound *sound = memory_alloc(sizeof *sound);
    sound->frames = (size_t)frames_at_our_rate(recording->frames, recording->rate);
    sound->samples = memory_alloc(sound->frames * FRAME_SIZE);
    MusicStream *stream = music_open(music);
    if (music_read(stream, sound->samples, sound->frames, false) < sound->frames) {
        error_set(error, "%s: is damaged: part of the sound is missing", path);
        sound_free(sound);
        sound = NULL;
    }
    music_close(stream);
    return sound;
}

Sound *sound_decode(const void *bytes, size_t size, const char *path, Error *error) {
    Music *music = music_create(bytes, size, path, error);
    Sound *sound = music ? decode_whole(music, path, error) : NULL;
    music_free(music);
    return sound;
}

void sound_free(Sound *sound) {
    if (sound) free(sound->samples);
    free(sound);
}
