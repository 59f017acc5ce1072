// A game folder, opened, with the threads that its worlds borrow.
#pragma once

#include "app/command.h"
#include "platform/threads.h"
#include "script/game.h"

typedef struct Project {
    Files *files;
    Assets *assets;
    Workers *workers;
    Watchdog *watchdog;
    SimdLevel simd;
    Config config;
    bool faulty; // game.lua could not be used, for the reason in `fault`
    Fault fault;
} Project;

// NULL when there is no such game.
Project *project_open(const Command *command, Error *error);
void project_close(Project *project);
// For a world that starts in main.lua with seed 0.
GameDef project_game(const Project *project);
