// The command line, and the commands that it leads to.
#pragma once

#include "base/error.h"

enum { STATUS_OK, STATUS_FAULT, STATUS_WRONG_CALL };
enum { MAX_MODS = 63, MAX_HIDDEN_LAYERS = 1024 };

typedef struct Command {
    const char *name;
    const char *roots[1 + MAX_MODS]; // the game, then its mods
    int root_count;
    const char *screenshot, *record, *replay, *scene, *args, *renderer, *save_dir;
    const char *filter;                    // of `test`
    const char *map, *picture;             // of `render`
    const char *hidden[MAX_HIDDEN_LAYERS]; // likewise
    int hidden_count;
    int64_t ticks; // -1 for no limit
    uint64_t seed;
    int threads;
    double watchdog;
    bool headless, draw, has_seed, help, version;
} Command;

bool command_parse(Command *command, int count, char **arguments, Error *error);
extern const char COMMAND_HELP[];

// Each returns the exit status.
int command_run(const Command *command);
int command_test(const Command *command);
int command_render(const Command *command);
