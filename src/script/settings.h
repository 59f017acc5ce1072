// The player's settings as they are in force. They are worked out from the stored table, in which whatever makes no
// sense to this game is left as it is and gives way to the default. The app follows them, as it does the music.
//
// Stored: { volume = 1, ..., game = { NAME = value }, keyboard = { [player] = { ACTION = { KEY... } } }, pad = {...} }
#pragma once

#include "script/game.h"
#include "script/keymap.h"

// In the order of the first of api_settings.c's fields.
typedef enum Volume { VOLUME_ALL, VOLUME_MUSIC, VOLUME_SOUND, VOLUME_COUNT } Volume;

typedef struct PlayerSettings {
    double volumes[VOLUME_COUNT]; // 0 to 1, as a slider shows them
    int window_scale;             // 0 for whatever suits the display
    bool fullscreen, sharp_scaling;
    Keymap keymap;
} PlayerSettings;

const PlayerSettings *game_settings(const Game *game);
// What a game would make of the stored files that a journal tells of. No script runs.
void settings_peek(GameDef def, const Journal *journal, PlayerSettings *settings);
