// A tick, and the changes of scene within it.
#include "script/environment.h"
#include "script/saves.h"
#include "script/sequence.h"
#include "script/stage.h"

static int tick_scene(lua_State *L) {
    World *world = &game_of(L)->world;
    sandbox_check(L);
    scene_tick(world_scene(world));
    if (world->overload.text[0]) sandbox_fail(L, "%s", world->overload.text);
    return 0;
}

static int begin_tick(lua_State *L) {
    Game *game = game_of(L);
    stored_receive(L, lua_touserdata(L, 1));
    if (game->world.ticks >= game->saving.next_flush) stored_flush(L);
    return tick_scene(L);
}

static int flush(lua_State *L) {
    stored_flush(L);
    return 0;
}

void game_flush(Game *game, Outbox *outbox) {
    game_run(game, flush, NULL, outbox);
}

static int begin_entered_scene(lua_State *L) {
    entry_read(L);
    lua_getfield(L, -1, "arrival");
    bool arrives = lua_toboolean(L, -1);
    lua_pop(L, 1);
    if (stage_begin(L)->map && arrives && game_of(L)->saving.autosaves) saves_write_entry(L);
    return 0;
}

static void push_change_value(lua_State *L) {
    lua_rawgeti(L, LUA_REGISTRYINDEX, game_of(L)->change_value);
    luaL_unref(L, LUA_REGISTRYINDEX, game_of(L)->change_value);
}

static int begin_called_scene(lua_State *L) {
    const Context caller = game_of(L)->caller;
    stored_adopt_profile(L);
    push_change_value(L);
    environment_push_vars(L, scene_of(L));
    lua_setfield(L, -2, "vars");
    SceneScript *script = stage_begin(L)->script;
    script->caller_scene = caller.scene->handle;
    script->caller = caller.sequence;
    return 0;
}

static int return_to_caller(lua_State *L) {
    push_change_value(L);
    Schedule *schedule = &scene_of(L)->schedule;
    for (uint32_t slot = 0; slot < schedule->sequences.count; slot++) {
        if (schedule->sequences.items[slot].handle) sequence_cancel(L, scene_of(L), &schedule->sequences.items[slot]);
        sandbox_check(L);
    }

    const SceneScript *script = scene_of(L)->script;
    const SequenceRef ref = {script->caller_scene, script->caller};
    lua_pushliteral(L, "vars");
    environment_push_vars(L, scene_of(L));
    stage_end(L);
    int globals = push_scene_table(L, scene_of(L), SCENE_GLOBALS) - 2;
    lua_insert(L, globals);
    lua_rawset(L, globals);
    lua_pop(L, 1);

    Scene *scene;
    Sequence *caller = sequence_find(L, &ref, &scene);
    if (!caller) return 0;
    sequence_deliver(L, scene, caller->handle);
    sequence_queue(scene, caller);
    return 0;
}

static void go(Game *game) {
    uint64_t ticks = game->world.ticks;
    // The watchdog has nothing to interrupt until there is a Lua state again. It keeps counting meanwhile.
    Watch *watch = game->outside->def.watch;
    void (*interrupt)(void *) = watch ? watch->interrupt : NULL;
    if (watch) watch->interrupt = NULL;
    game_open_fresh(game->outside);
    game->world.ticks = ticks;
    game_protect(game, begin_entered_scene, NULL);
    if (watch) watch->interrupt = interrupt;
}

// A scene that takes over has its tick at once, so that no frame falls between two scenes.
static void make_change(Game *game) {
    Change change = game->change;
    game->change = CHANGE_NONE;
    game->world.stopped = game->world.calling = false;
    sandbox_carry_on(&game->sandbox);
    if (change == CHANGE_GO) go(game);
    if (change == CHANGE_CALL) game_protect(game, begin_called_scene, NULL);
    if (change == CHANGE_FINISH) game_protect(game, return_to_caller, NULL);
    world_forget_input(&game->world);
}

static bool changing(const Game *game) {
    return !game->sandbox.failed && game->change != CHANGE_NONE && game->change != CHANGE_QUIT;
}

static void follow_changes(Game *game) {
    while (changing(game)) {
        make_change(game);
        if (!game->sandbox.halted) game_protect(game, tick_scene, NULL);
        if (!game->world.overload.text[0]) origin_blame(&game->sandbox, &game->outside->changed_at);
    }
    if (game->change != CHANGE_QUIT || game->sandbox.failed) return;
    game->outside->host.outbox->quit = true;
    sandbox_carry_on(&game->sandbox);
}

void game_run(Game *game, lua_CFunction function, void *argument, Outbox *outbox) {
    game->outside->host.outbox = outbox;
    sandbox_watch_begin(&game->sandbox);
    if (!game->sandbox.halted) game_protect(game, function, argument);
    follow_changes(game);
    sandbox_watch_end(&game->sandbox);
}

bool game_tick(Game *game, const Journal *journal, Outbox *outbox) {
    if (game->sandbox.failed || game->change == CHANGE_QUIT) return !game->sandbox.failed;
    input_apply(&game->world.input, journal);
    game_run(game, begin_tick, (void *)journal, outbox);
    game->world.ticks++;
    return !game->sandbox.failed;
}
