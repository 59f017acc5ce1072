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
    console->noted = (PlayerSettings){.fullscreen = config->fullscreen, .sharp_scaling = config->sharp_scaling};
    for (int i = 0; i < VOLUME_COUNT; i++) console->noted.volumes[i] = 1;
    keymap_reset(&console->noted.keymap, config);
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

// Loudness is heard on a curve, so a slider's middle is a quarter of the amplitude.
static float gain_of(const PlayerSettings *settings, Volume group) {
    double volume = settings->volumes[VOLUME_ALL] * settings->volumes[group];
    return (float)(volume * volume);
}

void console_use_settings(Console *console, const PlayerSettings *to) {
    const PlayerSettings *from = &console->noted;
    if (from->window_scale != to->window_scale) window_set_scale(console->window, to->window_scale);
    if (from->fullscreen != to->fullscreen) window_set_fullscreen(console->window, to->fullscreen);
    if (from->sharp_scaling != to->sharp_scaling) window_set_scaling(console->window, scaling_of(to->sharp_scaling));
    if (!keymap_equals(&from->keymap, &to->keymap))
        controls_rebind(console->controls, to->keymap.bindings, to->keymap.count);
    bool louder_or_softer = false;
    for (int i = 0; i < VOLUME_COUNT; i++) louder_or_softer |= from->volumes[i] != to->volumes[i];
    if (!louder_or_softer) return;
    speaker_lock(console->speaker);
    mixer_set_gains(console->mixer, gain_of(to, VOLUME_MUSIC), gain_of(to, VOLUME_SOUND));
    speaker_unlock(console->speaker);
}

void console_commit(Console *console, const Outbox *outbox, const Game *game, bool watched) {
    if (game && !watched) console_use_settings(console, game_settings(game));
    if (game) console->noted = *game_settings(game);
    follow_music(console, game ? &game_world(game)->music : &(MusicState){0});
    bool pointer_hidden = false;
    LIST_EACH (message, outbox->messages) pointer_hidden |= message->kind == MESSAGE_HIDE_POINTER;
    window_show_pointer(!pointer_hidden);
    LIST_EACH (message, outbox->messages) {
        if (message->kind == MESSAGE_FULLSCREEN && !watched) window_set_fullscreen(console->window, message->on);
        if (message->kind == MESSAGE_SHARP_SCALING && !watched)
            window_set_scaling(console->window, scaling_of(message->on));
        if (message->kind != MESSAGE_SOUND) continue;
        SoundPlay play = {assets_sound(console->assets, message->sound, NULL), message->volume, message->pitch,
                          message->pan};
        speaker_lock(console->speaker);
        mixer_play(console->mixer, play);
        speaker_unlock(console->speaker);
    }
}
