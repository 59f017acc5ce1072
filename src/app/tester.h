// What the files of `rondel test` share. Tests run in a Lua state of their own, off the timeline.
#pragma once

#include "app/timeline.h"
#include "script/settings.h"

enum { LONGEST_TEST = 10 * 60 * 60 * TICKS_PER_SECOND };

typedef struct Tester {
    Sandbox sandbox; // first, so that any Lua thread leads here
    const Command *command;
    const Project *project;
    Timeline timeline;
    Shelf *shelf; // in memory, and kept for the whole of one test
    bool started;
    Journal journal; // for the next tick
    int32_t pushed[MAX_PLAYERS][MAX_ACTIONS];
    Keymap keymap; // as it was at the last key press, since the game may bind a key anew while it is down
    Buffer request, reply, printed;
} Tester;

static inline Tester *tester_of(lua_State *L) {
    return (Tester *)sandbox_of(L);
}

// The game under test, started in main.lua if the test has not started it.
Timeline *tester_timeline(lua_State *L);
// Fewer if the game quits.
void tester_play_ticks(lua_State *L, lua_Integer ticks);
// Adds the calls of `play` that press things.
void tester_open_input(lua_State *L);
// Brackets a call into the game, whose scripts the watchdog times apart from the test's. The end fails the test if the
// game has failed.
void tester_enter_game(lua_State *L);
void tester_leave_game(lua_State *L);
void tester_stop_game(Tester *tester);

// Set the globals `play` and `game`.
void tester_open_play(lua_State *L);
void tester_open_game(lua_State *L);
// Adds play.talk_to.
void tester_open_talk(lua_State *L);
// play.eval
int tester_eval(lua_State *L);
