// The window, the devices and the speaker that a person plays on.
#pragma once

#include "app/project.h"
#include "audio/mixer.h"
#include "platform/speaker.h"
#include "platform/window.h"
#include "script/settings.h"

typedef struct Console {
    Window *window;
    Controls *controls;
    Mixer *mixer;
    Speaker *speaker;
    Assets *assets;
    MusicState music;     // as the mixer was last told
    PlayerSettings noted; // the game's, at the last tick; at first its defaults
} Console;

bool console_open(Console *console, const Project *project, bool cpu_only, Error *error);
void console_close(Console *console);
// Takes over whatever differs from those noted.
void console_use_settings(Console *console, const PlayerSettings *to);
// Acts on one tick's messages, and follows the game's music and what changes in its settings. A tick that is only
// `watched` leaves the window, the controls and the volume as they are. `game` is NULL once it has failed.
void console_commit(Console *console, const Outbox *outbox, const Game *game, bool watched);
