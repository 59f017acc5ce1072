// Replay files: how a game began, its journal, and hashes of its state along the way, as lines of text.
// docs/replays.md gives the format. Ticks count from 1.
#pragma once

#include "script/config.h"

#include <stdio.h>

enum { REPLAY_VERSION = 1 };

typedef struct ReplayStart {
    uint64_t content; // files_hash
    uint64_t seed;
    const char *scene, *args; // or NULL
    const char *libraries;    // that laid out its text, or NULL
} ReplayStart;

typedef struct ReplayLine {
    uint64_t tick;
    bool is_check;
    uint32_t hash; // of the state after the tick
    Event event;
} ReplayLine;

typedef struct Replay {
    ReplayStart start;
    LIST(ReplayLine) lines;      // in order
    uint64_t length, last_check; // ticks
    bool has_saves;              // some event came from the saved files
    Buffer text;
} Replay;

// Reads and checks the whole file. Call replay_free either way.
bool replay_read(Replay *replay, const char *path, const Config *config, Error *error);
void replay_free(Replay *replay);

void replay_write_start(FILE *file, ReplayStart start);
void replay_write_event(FILE *file, const Config *config, uint64_t tick, Event event);
void replay_write_check(FILE *file, uint64_t tick, uint32_t hash);
void replay_write_end(FILE *file, uint64_t length);
