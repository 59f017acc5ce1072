// `play`: a test's hands on the controls.
#include "app/tester.h"
#include "script/args.h"
#include "script/codec.h"
#include "script/settings.h"

#include <string.h>

enum { LONGEST_TEST = 10 * 60 * 60 * TICKS_PER_SECOND, DEFAULT_PATIENCE = 60 * TICKS_PER_SECOND };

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

static void play_ticks(lua_State *L, lua_Integer ticks) {
    const Timeline *timeline = tester_timeline(L);
    if (ticks > 0) tick(L);
    while (--ticks > 0 && !timeline->over) tick(L);
}

static lua_Integer check_length(lua_State *L, int index, lua_Integer otherwise) {
    return lua_isnoneornil(L, index) ? otherwise : check_whole(L, index, "the number of ticks", 0, LONGEST_TEST);
}

static int wait(lua_State *L) {
    play_ticks(L, check_length(L, 1, 1));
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
        play_ticks(L, 1);
    }
}

static void send(lua_State *L, Event event) {
    Tester *tester = tester_of(L);
    tester_timeline(L);
    if (event.kind == EVENT_ACTION) {
        if (tester->pushed[event.player][event.code] == event.x) return;
        tester->pushed[event.player][event.code] = event.x;
    }
    LIST_ADD(NULL, tester->journal) = event;
}

enum { PLAYER, TICKS, VALUE };

static Event action_event(lua_State *L, Options *options) {
    static const char *const NAMES[] = {"player", "ticks", "value", NULL};
    const Config *config = &tester_of(L)->project->config;
    Error error;
    int action = config_find_action(config, check_text(L, 1, "the action"), &error);
    if (action < 0) sandbox_error(L, "%s", error.text);
    *options = options_read(L, 2, NAMES);
    lua_Integer player = option_whole(options, PLAYER, 1, 1, config->players);
    double value = option_between(options, VALUE, 1, 0, 1);
    return (Event){EVENT_ACTION, (uint8_t)(player - 1), (uint16_t)action, .x = (int32_t)(value * ACTION_FULL + 0.5)};
}

static int hold(lua_State *L) {
    Options options;
    send(L, action_event(L, &options));
    if (option_given(&options, TICKS))
        sandbox_error(L, "play.hold lasts until play.release; for a set time use play.press");
    return 0;
}

static int release(lua_State *L) {
    Options options;
    Event event = action_event(L, &options);
    event.x = 0;
    send(L, event);
    return 0;
}

static int press(lua_State *L) {
    Options options;
    Event event = action_event(L, &options);
    lua_Integer ticks = option_whole(&options, TICKS, 1, 1, LONGEST_TEST);
    send(L, event);
    play_ticks(L, ticks);
    event.x = 0;
    send(L, event);
    return 0;
}

// As the real key does, it pushes the actions that it is bound to.
static void send_key(lua_State *L, const Keymap *keymap, int key, bool down) {
    if (key < KEY_FIRST_PAD) send(L, (Event){EVENT_KEY, 0, (uint16_t)key, .x = down});
    if (key >= KEY_FIRST_PAD && down) send(L, (Event){EVENT_BUTTON, .code = (uint16_t)key});
    for (const Binding *binding = keymap->bindings; binding < keymap->bindings + keymap->count; binding++)
        if (binding->key == key && (key < KEY_FIRST_PAD || binding->player == 0))
            send(L, (Event){EVENT_ACTION, binding->player, binding->action, .x = down * ACTION_FULL});
}

static int press_key(lua_State *L) {
    static const char *const NAMES[] = {"ticks", NULL};
    Error error;
    int key = key_find(check_text(L, 1, "the key"), &error);
    if (key == KEY_NONE) sandbox_error(L, "%s", error.text);
    Options options = options_read(L, 2, NAMES);
    lua_Integer ticks = option_whole(&options, 0, 1, 1, LONGEST_TEST);
    // A copy, as the game may bind the key anew while it is down.
    Keymap keymap = game_settings(tester_timeline(L)->game)->keymap;
    send_key(L, &keymap, key, true);
    play_ticks(L, ticks);
    send_key(L, &keymap, key, false);
    return 0;
}

static int point(lua_State *L) {
    double x = check_number(L, 1, "x"), y = check_number(L, 2, "y");
    send(L, (Event){EVENT_POINTER, 0, 0, (int32_t)x, .y = (int32_t)y});
    return 0;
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
        {"start", start},      {"wait", wait},       {"wait_until", wait_until}, {"hold", hold},
        {"press", press},      {"release", release}, {"key", press_key},         {"point", point},
        {"eval", tester_eval}, {"printed", printed}, {"has_quit", has_quit},     {0},
    };
    module_define(L, "play", PLAY);
}
