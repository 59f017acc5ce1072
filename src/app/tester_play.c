// `play`: starting a game, and letting time pass in it.
#include "app/tester.h"
#include "script/args.h"
#include "script/codec.h"
#include "script/source.h"

#include <string.h>

enum { DEFAULT_PATIENCE = 60 * TICKS_PER_SECOND };

void tester_stop_game(Tester *tester) {
    if (tester->started) timeline_close(&tester->timeline);
    tester->started = false;
    tester->printed.size = tester->journal.count = 0;
    memset(tester->pushed, 0, sizeof tester->pushed);
}

void tester_enter_game(lua_State *L) {
    sandbox_watch_end(sandbox_of(L));
}

void tester_leave_game(lua_State *L) {
    Tester *tester = tester_of(L);
    Outbox *outbox = &tester->timeline.outbox;
    sandbox_watch_begin(&tester->sandbox);
    buffer_add(&tester->printed, outbox->printed.data, outbox->printed.size);
    outbox_clear(outbox);
    if (tester->timeline.failed)
        sandbox_fail(L, "the game failed here, at tick %lld", (long long)timeline_ticks(&tester->timeline));
}

static void tick(lua_State *L) {
    Tester *tester = tester_of(L);
    if (tester->timeline.over) sandbox_error(L, "the game has quit");
    if (timeline_ticks(&tester->timeline) >= LONGEST_TEST)
        sandbox_fail(L, "the test has played for ten hours without ending");
    tester_enter_game(L);
    timeline_tick(&tester->timeline, &tester->journal);
    tester->journal.count = 0;
    tester_leave_game(L);
}

// With its first tick, so that the scene's file has run.
static void start_game(lua_State *L, GameDef def) {
    Tester *tester = tester_of(L);
    tester_stop_game(tester);
    tester_enter_game(L);
    timeline_open(&tester->timeline, tester->project, def, tester->shelf, NULL, tester->command->record);
    tester->started = true;
    tester_leave_game(L);
    tick(L);
}

Timeline *tester_timeline(lua_State *L) {
    Tester *tester = tester_of(L);
    if (!tester->started) start_game(L, project_game(tester->project));
    return &tester->timeline;
}

static int start(lua_State *L) {
    static const char *const NAMES[] = {"seed", NULL};
    Tester *tester = tester_of(L);
    lua_settop(L, 3);
    GameDef def = project_game(tester->project);
    def.scene = lua_isnil(L, 1) ? NULL : check_text(L, 1, "the scene's name");
    Options options = options_read(L, 3, NAMES);
    def.seed = (uint64_t)option_whole(&options, 0, 0, 0, LUA_MAXINTEGER);
    if (!lua_isnil(L, 2)) {
        lua_newtable(L);
        lua_pushvalue(L, 2);
        lua_setfield(L, -2, "args");
        codec_write(L, -1, (CodecDef){.mode = CODEC_SAVE}, &tester->request);
        def.args = tester->request.data;
    }
    start_game(L, def);
    return 0;
}

void tester_play_ticks(lua_State *L, lua_Integer ticks) {
    const Timeline *timeline = tester_timeline(L);
    if (ticks > 0) tick(L);
    while (--ticks > 0 && !timeline->over) tick(L);
}

static lua_Integer check_length(lua_State *L, int index, lua_Integer otherwise) {
    return lua_isnoneornil(L, index) ? otherwise : check_whole(L, index, "the number of ticks", 0, LONGEST_TEST);
}

static int wait(lua_State *L) {
    tester_play_ticks(L, check_length(L, 1, 1));
    return 0;
}

static int wait_until(lua_State *L) {
    check_function(L, 1, "the condition");
    lua_Integer limit = check_length(L, 2, DEFAULT_PATIENCE);
    for (lua_Integer waited = 0;; waited++, lua_pop(L, 1)) {
        lua_pushvalue(L, 1);
        lua_call(L, 0, 1);
        if (lua_toboolean(L, -1)) return 1;
        if (waited == limit) sandbox_error(L, "the condition was still false after %lld ticks", limit);
        tester_play_ticks(L, 1);
    }
}

static int printed(lua_State *L) {
    lua_pushlstring(L, tester_of(L)->printed.data, tester_of(L)->printed.size);
    return 1;
}

static int has_quit(lua_State *L) {
    lua_pushboolean(L, tester_timeline(L)->over);
    return 1;
}

void tester_open_play(lua_State *L) {
    static const luaL_Reg PLAY[] = {
        {"start", start},
        {"wait", wait},
        {"wait_until", wait_until},
        {"eval", tester_eval},
        {"printed", printed},
        {"has_quit", has_quit},
        {0},
    };
    module_define(L, "play", PLAY);
    tester_open_input(L);
    // The calls that work windows are beside the windows, so that a game can replace both.
    source_push(L, tester_of(L)->project->files, "kit/ui/play.lua", &tester_of(L)->request);
    lua_getglobal(L, "play");
    lua_call(L, 1, 0);
}
