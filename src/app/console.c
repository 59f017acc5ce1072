#include "app/console.h"

static void fill(void *mixer, float *samples, int frames) {
    mixer_render(mixer, samples, frames);
}

static Scaling scaling_of(bool sharp) {
    return sharp ? SCALING_SHARP : SCALING_WHOLE;
}

bool console_open(Console *console, const Project *project, bool cpu_only, Error *error) {
    const Config *config = &project->config;
    WindowDef def = {config->title,      config->width,       config->height, scaling_of(config->sharp_scaling),
                     config->fullscreen, .cpu_only = cpu_only};
    *console = (Console){.window = window_open(def, error), .assets = project->assets};
    if (!console->window) return false;
    console->controls = controls_create(config->bindings, config->binding_count, MAX(config->players, 1));
    console->mixer = mixer_create();
    console->speaker = speaker_open(SOUND_RATE, fill, console->mixer);
    return true;
}

void console_close(Console *console) {
    speaker_close(console->speaker);
    mixer_destroy(console->mixer);
    controls_destroy(console->controls);
    window_close(console->window);
}

static void follow_music(Console *console, const MusicState *music) {
    const MusicState *old = &console->music;
    if (music->id == old->id && music->volume == old->volume && music->loop == old->loop) return;
    console->music = *music;
    MusicPlay play = {music->id ? assets_music(console->assets, music->id, NULL) : NULL, (float)music->volume,
                      (float)(music->fade / TICKS_PER_SECOND), music->loop};
    speaker_lock(console->speaker);
    mixer_set_music(console->mixer, play);
    speaker_unlock(console->speaker);
}

void console_commit(Console *console, const Outbox *outbox, const MusicState *music) {
    follow_music(console, music);
    bool pointer_hidden = false;
    LIST_EACH (message, outbox->messages) pointer_hidden |= message->kind == MESSAGE_HIDE_POINTER;
    window_show_pointer(!pointer_hidden);
    LIST_EACH (message, outbox->messages) {
        if (message->kind == MESSAGE_FULLSCREEN) window_set_fullscreen(console->window, message->on);
        if (message->kind == MESSAGE_SHARP_SCALING) window_set_scaling(console->window, scaling_of(message->on));
        if (message->kind != MESSAGE_SOUND) continue;
        SoundPlay play = {assets_sound(console->assets, message->sound, NULL), message->volume, message->pitch,
                          message->pan};
        speaker_lock(console->speaker);
        mixer_play(console->mixer, play);
        speaker_unlock(console->speaker);
    }
}
