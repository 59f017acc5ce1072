// A game advancing tick by tick, with its journal taken from a replay or written to one.
#pragma once

#include "app/project.h"
#include "app/replay.h"
#include "app/store.h"

typedef struct Timeline {
    const Project *project;
    Game *game;
    Store *store;
    Shelf *own_shelf;
    Journal journal; // of the last tick
    Outbox outbox;   // of the last tick
    bool over;       // it has quit or failed
    bool failed;
    Fault fault;

    const char *replay_path; // NULL when it is not replaying
    Replay replay;
    uint32_t next_line;
    uint64_t last_agreed;
    bool edited; // the game's files are not those of the replay
    bool discard_recording;

    const char *record_path;
    char *partial_path;
    FILE *recording;
    uint64_t last_check, next_check;
} Timeline;

// With a replay, or without a shelf, saves are kept in memory.
// Either path may be NULL. A replay overrides the seed, the scene and its arguments. When it cannot begin, it has
// failed at once. Call timeline_close either way.
void timeline_open(Timeline *timeline, const Project *project, GameDef def, Shelf *shelf, const char *replay,
                   const char *record);
// Writes what is left of the profile, and ends the recording, which fails the timeline if that could not be written.
// The game stays until timeline_close.
void timeline_finish(Timeline *timeline);
void timeline_close(Timeline *timeline);

// `input` is not used while a replay lasts. Does nothing once it is over.
void timeline_tick(Timeline *timeline, const Journal *input);
// Call after anything else that runs the game's scripts.
void timeline_notice_end(Timeline *timeline);
uint64_t timeline_ticks(const Timeline *timeline);
