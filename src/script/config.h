// A game's game.lua, with defaults for all that it leaves out.
#pragma once

#include "base/journal.h"
#include "content/files.h"
#include "content/language.h"
#include "script/font_spec.h"
#include "script/sandbox/sandbox.h"

enum { MAX_ACTION_NAME = 32, MAX_BINDINGS = 1024 };

typedef struct Config {
    char title[128], id[64];
    int width, height, players;
    bool sharp_scaling, fullscreen;
    LanguageCode language; // that the scripts are written in
    FontSpec font;
    char actions[MAX_ACTIONS][MAX_ACTION_NAME]; // the built-in ones first, so that they keep their numbers
    int action_count;
    Binding bindings[MAX_BINDINGS];
    int binding_count;
} Config;

// `name` is the title and the id of a game that gives none.
bool config_load(Config *config, const Files *files, const char *name, Watch *watch, Fault *fault);
// -1 for an unknown name, with a message.
int config_find_action(const Config *config, const char *name, Error *error);
