// sound and music. A sound is a message in the outbox; the music is state, which the mixer follows.
#include "script/runtime.h"

static const double LONGEST_FADE = 60 * 60 * TICKS_PER_SECOND;

static int play_sound(lua_State *L) {
    enum { VOLUME, PITCH, PAN };
    static const char *const NAMES[] = {"volume", "pitch", "pan", NULL};
    Message message = {MESSAGE_SOUND, .sound = check_asset(L, 1, "the sound's name", ASSET_SOUND)};
    Options options = options_read(L, 2, NAMES);
    message.volume = (float)option_between(&options, VOLUME, 1, 0, 1);
    message.pitch = (float)option_between(&options, PITCH, 1, 1.0 / 16, 16);
    double pan = option_number(&options, PAN, 0);
    message.pan = (float)CLAMP(pan, -1, 1);
    if (!scene_of(L)->muted) outbox_post(game_of(L)->outside->host.outbox, message);
    return 0;
}

static int play_music(lua_State *L) {
    enum { FADE, VOLUME, LOOP };
    static const char *const NAMES[] = {"fade", "volume", "loop", NULL};
    MusicState music = {.id = check_asset(L, 1, "the music's name", ASSET_MUSIC)};
    Options options = options_read(L, 2, NAMES);
    music.fade = option_between(&options, FADE, 0, 0, LONGEST_FADE);
    music.volume = option_between(&options, VOLUME, 1, 0, 1);
    music.loop = option_flag(&options, LOOP, true);
    game_of(L)->world.music = music;
    return 0;
}

static int stop_music(lua_State *L) {
    static const char *const NAMES[] = {"fade", NULL};
    Options options = options_read(L, 1, NAMES);
    game_of(L)->world.music = (MusicState){.fade = option_between(&options, 0, 0, 0, LONGEST_FADE)};
    return 0;
}

static int current_music(lua_State *L) {
    lua_pushstring(L, assets_name(assets_of(L), game_of(L)->world.music.id));
    return 1;
}

void api_audio_open(lua_State *L) {
    module_define(L, "sound", (luaL_Reg[]){{"play", play_sound}, {0}});
    module_define(L, "music",
                  (luaL_Reg[]){{"play", play_music}, {"stop", stop_music}, {"current", current_music}, {0}});
}
