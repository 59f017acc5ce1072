// The window, the devices and the speaker that a person plays on.
#pragma once

#include "app/project.h"
#include "audio/mixer.h"
#include "platform/speaker.h"
#include "platform/window.h"

typedef struct Console {
    Window *window;
    Controls *controls;
    Mixer *mixer;
    Speaker *speaker;
    Assets *assets;
    MusicState music; // as the mixer was last told
} Console;

bool console_open(Console *console, const Project *project, bool cpu_only, Error *error);
void console_close(Console *console);
// Acts on one tick's messages, and follows the music.
void console_commit(Console *console, const Outbox *outbox, const MusicState *music);
