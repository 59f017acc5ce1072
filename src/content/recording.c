#include "content/recording.h"

#include "base/memory.h"

#include <string.h>
#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

struct RecordingReader {
    const Recording *recording;
    size_t at; // in the recording's bytes
    OggVorbis_File ogg;
};

static size_t read_bytes(void *out, size_t size, size_t count, void *source) {
    RecordingReader *reader = source;
    count = MIN(count, (reader->recording->size - reader->at) / size);
    memcpy(out, reader->recording->bytes + reader->at, size * count);
    reader->at += size * count;
    return count;
}

static int seek_bytes(void *source, ogg_int64_t offset, int from) {
    RecordingReader *reader = source;
    size_t start = from == SEEK_CUR ? reader->at : 0;
    offset += (ogg_int64_t)(from == SEEK_END ? reader->recording->size : start);
    if (offset < 0 || offset > (ogg_int64_t)reader->recording->size) return -1;
    reader->at = (size_t)offset;
    return 0;
}

static long tell_bytes(void *source) {
    return (long)((RecordingReader *)source)->at;
}

// NULL only for a damaged Ogg file, which recording_load then refuses.
RecordingReader *recording_open(const Recording *recording) {
    RecordingReader *reader = memory_alloc(sizeof *reader);
    reader->recording = recording;
    ov_callbacks callbacks = {.read_func = read_bytes, .seek_func = seek_bytes, .tell_func = tell_bytes};
    if (!recording->vorbis || ov_open_callbacks(reader, &reader->ogg, NULL, 0, callbacks) == 0) return reader;
    free(reader);
    return NULL;
}

void recording_close(RecordingReader *reader) {
    if (reader->recording->vorbis) ov_clear(&reader->ogg);
    free(reader);
}

// Vorbis orders its channels differently from SDL, so they are folded to stereo here.
static void fold_to_stereo(float *const *channels, int count, int frames, float *out) {
    // Left, right, centre, or the bass channel, which is dropped.
    static const char *const PLACES[SOUND_MAX_CHANNELS] = {"C",     "LR",     "LCR",     "LRLR",
                                                           "LCRLR", "LCRLR-", "LCRLRC-", "LCRLRLR-"};
    const char *places = PLACES[count - 1];
    for (int side = 0; side < 2; side++) {
        int used[SOUND_MAX_CHANNELS], used_count = 0;
        for (int channel = 0; channel < count; channel++)
            if (places[channel] == 'C' || places[channel] == "LR"[side]) used[used_count++] = channel;
        for (int i = 0; i < frames; i++) {
            float sum = 0;
            for (int k = 0; k < used_count; k++) sum += channels[used[k]][i];
            out[2 * i + side] = sum / (float)used_count;
        }
    }
}

int recording_read(RecordingReader *reader, void *out, int frames) {
    const Recording *recording = reader->recording;
    if (!recording->vorbis) return (int)read_bytes(out, (size_t)recording->frame_size, (size_t)frames, reader);
    float **channels;
    long got;
    do got = ov_read_float(&reader->ogg, &channels, frames, NULL);
    while (got == OV_HOLE);
    if (got <= 0) return 0;
    fold_to_stereo(channels, ov_info(&reader->ogg, -1)->channels, (int)got, out);
    return (int)got;
}

void recording_rewind(RecordingReader *reader) {
    if (reader->recording->vorbis)
        ov_raw_seek(&reader->ogg, 0);
    else
        reader->at = 0;
}

static bool check_layout(long rate, int channels, const char *path, Error *error) {
    if (rate < SOUND_MIN_FILE_RATE || rate > SOUND_MAX_FILE_RATE)
        return error_set(error, "%s: its sample rate is %ld Hz; it must be from %d to %d", path, rate,
                         SOUND_MIN_FILE_RATE, SOUND_MAX_FILE_RATE);
    return channels <= SOUND_MAX_CHANNELS ||
           error_set(error, "%s: it has %d channels; the limit is %d", path, channels, SOUND_MAX_CHANNELS);
}

static bool load_vorbis(Recording *recording, const void *bytes, size_t size, const char *path, Error *error) {
    *recording = (Recording){.bytes = memcpy(memory_resize(NULL, size), bytes, size),
                             .size = size,
                             .vorbis = true,
                             .channels = 2,
                             .frame_size = 2 * sizeof(float),
                             .format = AUDIO_F32SYS};
    RecordingReader *reader = recording_open(recording);
    if (!reader) return error_set(error, "%s: the Ogg file is damaged, or holds Opus or FLAC and not Vorbis", path);
    recording->frames = ov_pcm_total(&reader->ogg, -1);
    recording->rate = (int)ov_info(&reader->ogg, 0)->rate;
    bool ok = true;
    for (int part = 0; ok && part < ov_streams(&reader->ogg); part++) {
        const vorbis_info *info = ov_info(&reader->ogg, part);
        ok = check_layout(info->rate, info->channels, path, error) &&
             (info->rate == recording->rate || error_set(error, "%s: its sample rate changes part-way", path));
    }
    recording_close(reader);
    return ok;
}

static bool load_wav(Recording *recording, const void *bytes, size_t size, const char *path, Error *error) {
    SDL_AudioSpec spec;
    Uint8 *samples;
    Uint32 length;
    if (!SDL_LoadWAV_RW(SDL_RWFromConstMem(bytes, (int)size), 1, &spec, &samples, &length))
        return error_set(error, "%s: the WAV file cannot be read: %s", path, SDL_GetError());
    int frame_size = SDL_AUDIO_BITSIZE(spec.format) / 8 * spec.channels;
    *recording = (Recording){.bytes = samples,
                             .size = length,
                             .frames = length / (Uint32)frame_size,
                             .rate = spec.freq,
                             .channels = spec.channels,
                             .frame_size = frame_size,
                             .format = spec.format};
    return check_layout(spec.freq, spec.channels, path, error);
}

bool recording_load(Recording *recording, const void *bytes, size_t size, const char *path, Error *error) {
    *recording = (Recording){0};
    bool vorbis = size >= 4 && memcmp(bytes, "OggS", 4) == 0;
    if (!vorbis && (size < 4 || memcmp(bytes, "RIFF", 4) != 0))
        return error_set(error, "%s: is neither a WAV nor an Ogg Vorbis file", path);
    bool ok = (vorbis ? load_vorbis : load_wav)(recording, bytes, size, path, error) &&
              (recording->frames > 0 || error_set(error, "%s: holds no sound", path));
    if (!ok) recording_free(recording);
    return ok;
}

void recording_free(Recording *recording) {
    if (recording->vorbis)
        free(recording->bytes);
    else
        SDL_FreeWAV(recording->bytes);
    *recording = (Recording){0};
}
