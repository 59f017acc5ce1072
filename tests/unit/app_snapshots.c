// A game that is rewound, collected, drawn differently and run beside another gives the same ticks as one left alone.
#include "script_play.h"

#include "app/timeline.h"
#include "base/hash.h"
#include "draw/cpu/compositor.h"
#include "draw/view.h"

#define MOONWATCH "examples/moonwatch"

enum { MOST_TICKS = 10000, DRAWN_EVERY = 16, KEPT = 4 };

typedef struct Moment {
    uint64_t state, outbox, pixels;
} Moment;

typedef struct Viewer {
    View *view;
    Compositor *compositor;
} Viewer;

// A timeline and the input that it gets where it has no replay.
typedef struct Run {
    Project *project;
    Timeline timeline;
    Viewer viewer;
    uint64_t seed;
    const char *const *actions; // ends with NULL
} Run;

typedef struct Case {
    const char *folder, *scene, *replay;
    const char *const *actions;
    uint64_t ticks;
    // Seen in the run that is left alone, so that the test is known to reach them.
    int fewest_changes, deepest;
} Case;

static void run_open(Run *run, Case c, uint64_t seed, int threads, SimdLevel simd) {
    Error error;
    Project *project = project_open(&(Command){.roots = {c.folder}, 1, .threads = threads, .watchdog = 60}, &error);
    if (!project) fail_msg("%s", error.text);
    *run = (Run){project, .seed = seed, .actions = c.actions};
    run->viewer = (Viewer){view_create(), compositor_create(project_game(project).pool, simd)};
    GameDef def = project_game(project);
    def.seed = seed, def.scene = c.scene, def.simd = simd;
    timeline_open(&run->timeline, project, def, NULL, c.replay, NULL);
    // Only its input is wanted: its own checks would have the state hashed in every tick.
    Replay *replay = &run->timeline.replay;
    uint32_t kept = 0;
    LIST_EACH (line, replay->lines)
        if (!line->is_check) replay->lines.items[kept++] = *line;
    replay->lines.count = kept;
}

static void run_close(Run *run) {
    view_destroy(run->viewer.view);
    compositor_destroy(run->viewer.compositor);
    timeline_close(&run->timeline);
    project_close(run->project);
}

static void run_tick(Run *run) {
    Random random = random_seeded(hash_add(run->seed, timeline_ticks(&run->timeline)));
    Journal journal = {0};
    for (const char *const *name = run->actions; name && *name; name++) {
        if (random_unit(&random) > 0.05) continue;
        uint16_t action = (uint16_t)config_find_action(&run->project->config, *name, NULL);
        LIST_ADD(NULL, journal) =
            (Event){EVENT_ACTION, 0, action, random_unit(&random) < 0.5 ? ACTION_FULL : 0, .y = 0};
    }
    timeline_tick(&run->timeline, &journal);
    LIST_FREE(NULL, journal);
    const Fault *fault = &run->timeline.fault;
    if (run->timeline.failed) fail_msg("%s:%d: %s", fault->file, fault->line, fault->cause);
}

static uint64_t outbox_hash(const Outbox *outbox) {
    uint64_t hash = outbox->printed.size ? hash_text(outbox->printed.data) : 0;
    LIST_EACH (m, outbox->messages) hash = HASH_NUMBERS(hash_add(hash, m->sound), m->kind, m->volume, m->pitch, m->pan);
    return hash;
}

static uint64_t pixels_hash(Run *run, double lag) {
    const DrawList *list = view_build(run->viewer.view, game_world(run->timeline.game), 0, lag);
    const Image *image = compositor_draw(run->viewer.compositor, list);
    return hash_bytes(image->pixels, sizeof *image->pixels * (size_t)image->width * (size_t)image->height);
}

static uint64_t scene_name(const Run *run) {
    return hash_text(script_of(world_scene(game_world(run->timeline.game)))->name);
}

// Returns the number of ticks, after each of which it has filled in a moment.
static uint64_t play_straight(Case c, Moment *moments) {
    Run run;
    run_open(&run, c, 1, 1, simd_supported());
    uint64_t ticks = c.replay ? run.timeline.replay.length : c.ticks, name = 0;
    assert_in_range(ticks, 1, MOST_TICKS);
    int changes = -1, deepest = 0;
    for (uint64_t tick = 0; tick < ticks; tick++) {
        run_tick(&run);
        moments[tick] = (Moment){game_hash(run.timeline.game, NULL), outbox_hash(&run.timeline.outbox),
                                 tick % DRAWN_EVERY ? 0 : pixels_hash(&run, 0.25)};
        changes += scene_name(&run) != name;
        name = scene_name(&run);
        deepest = MAX(deepest, game_world(run.timeline.game)->depth);
    }
    assert_in_range(changes, c.fewest_changes, ticks);
    assert_in_range(deepest, c.deepest, MAX_SCENE_DEPTH);
    run_close(&run);
    return ticks;
}

typedef struct Bookmark {
    Buffer snapshot;
    uint32_t next_line;
} Bookmark;

static void disturb(Run *run, Bookmark *kept, Random *random) {
    Timeline *timeline = &run->timeline;
    Bookmark *mark = &kept[random_between(random, 0, KEPT - 1)];
    int64_t dice = random_between(random, 0, 99);
    if (dice < 5 || !mark->snapshot.size) {
        game_snapshot(timeline->game, &mark->snapshot);
        mark->next_line = timeline->next_line;
    } else if (dice < 7) {
        // It may be from before a change of scene, or from the future of an earlier return.
        game_restore(timeline->game, &mark->snapshot);
        timeline->next_line = mark->next_line;
    } else if (dice < 12) {
        collect_garbage(timeline->game);
    } else if (dice < 13) {
        compositor_drop_caches(run->viewer.compositor);
        view_drop_caches(run->viewer.view);
        paths_drop_caches(game_world(timeline->game)->host->paths);
    } else if (dice < 15) {
        pixels_hash(run, random_unit(random));
    }
}

static void expect_same_when_disturbed(Case c) {
    static Moment moments[MOST_TICKS];
    uint64_t ticks = play_straight(c, moments);
    Run run;
    run_open(&run, c, 1, 2, SIMD_BASELINE);
    // A second game that shares its assets and threads.
    GameDef def = project_game(run.project);
    def.scene = c.scene;
    Run other = {run.project, .seed = 2, .actions = c.actions};
    timeline_open(&other.timeline, run.project, def, NULL, NULL, NULL);

    Bookmark kept[KEPT] = {0};
    Random random = random_seeded(ticks);
    int crossings = 0;
    for (uint64_t tick, turns = 0; (tick = timeline_ticks(&run.timeline)) < ticks; turns++) {
        run_tick(&run);
        if (turns < ticks / 2) run_tick(&other);
        const Moment *moment = &moments[tick];
        if (outbox_hash(&run.timeline.outbox) != moment->outbox) fail_msg("the outbox differs in tick %d", (int)tick);
        if (moment->pixels && pixels_hash(&run, 0.25) != moment->pixels) fail_msg("tick %d looks wrong", (int)tick);
        // Hashing only now and then shows that it changes nothing either.
        if ((turns % 3 == 0 || tick + 1 == ticks) && game_hash(run.timeline.game, NULL) != moment->state)
            fail_msg("the state differs in tick %d", (int)tick);
        uint64_t name = scene_name(&run);
        disturb(&run, kept, &random);
        crossings += scene_name(&run) != name;
        // Without this it would return to the same early snapshots for ever.
        if (turns % 128 == 127) kept[turns / 128 % KEPT].snapshot.size = 0;
    }
    assert_true(crossings >= c.fewest_changes / 4);
    for (int i = 0; i < KEPT; i++) buffer_free(&kept[i].snapshot);
    timeline_close(&other.timeline);
    run_close(&run);
}

#define WALKING "left", "right", "up", "down", "focus", "fire"

static void from_the_title_into_the_prologue(void **state) {
    (void)state;
    static const char *const ACTIONS[] = {"left", "right", "confirm", NULL};
    expect_same_when_disturbed((Case){MOONWATCH, .actions = ACTIONS, 500, .fewest_changes = 1, 1});
}

static void in_the_shrine_with_pauses(void **state) {
    (void)state;
    static const char *const ACTIONS[] = {WALKING, "menu", NULL};
    expect_same_when_disturbed((Case){MOONWATCH, "shrine", .actions = ACTIONS, 1000, .deepest = 1});
}

static void along_the_demo(void **state) {
    (void)state;
    expect_same_when_disturbed((Case){MOONWATCH, .replay = MOONWATCH "/replays/demo.replay", .fewest_changes = 2, 1});
}

static void in_the_village_and_the_small_examples(void **state) {
    (void)state;
    static const char *const ACTIONS[] = {"left", "right", "up", "down", "confirm", NULL};
    static const char *const FOLDERS[] = {"examples/camera",     "examples/lantern", "examples/palette",
                                          "examples/platformer", "examples/terrain", "examples/world",
                                          "examples/paths"};
    expect_same_when_disturbed((Case){MOONWATCH, "village", .actions = ACTIONS, 200, .deepest = 1});
    for (size_t i = 0; i < COUNT_OF(FOLDERS); i++)
        expect_same_when_disturbed((Case){FOLDERS[i], .actions = ACTIONS, 200, .deepest = 1});
}

static const char FIELD[] =
    "vars.visits = (vars.visits or 0) + 1\n"
    "local orb, notes = bullets.kind { pierce = 1, range = 90 }, setmetatable({}, { __mode = 'k' })\n"
    "local hero = actors.spawn { id = 'hero', x = 160, y = 90, radius = 9, control = 1, team = 'player' }\n"
    "function hero:on_hit(hit)\n"
    "  self.hits = (self.hits or 0) + 1\n"
    "  signal.emit('hit', self.hits)\n"
    "end\n"
    "signal.on('hit', function(hits)\n"
    "  scene.speed(hits % 5 == 0 and 0.4 or 1)\n"
    "  tween(hero, { rotation = random.stream('spin'):float(360), over = 9.5, ease = 'out_back' })\n"
    "end)\n"
    "local counter = coroutine.wrap(function()\n"
    "  for n = 1, math.huge do wait(1.5) coroutine.yield(n) end\n"
    "end)\n"
    "run(function()\n"
    "  while true do\n"
    "    local n = counter()\n"
    "    local ring = bullets.fire(orb, { x = random.float(120, 200), y = 70, count = 7, spread = 360, turn = 1 })\n"
    "    for bullet in ring:each() do\n"
    "      if random.chance(0.3) then notes[bullet] = { n } end\n"
    "    end\n"
    "  end\n"
    "end)\n"
    "every_tick(function()\n"
    "  for bullet in bullets.each() do\n"
    "    if notes[bullet] then bullet.speed = 1 + notes[bullet][1] % 3 end\n"
    "  end\n"
    "  local first = next(notes)\n"
    "  if first and not first.alive then notes[first] = nil end\n"
    "  print(first, {}, collectgarbage 'count', (bullets.each()()))\n"
    "  draw.circle(0, 0, 9, { on = hero })\n"
    "end)\n"
    "print(signal.wait 'hit', scene.call('menu', { hero = hero }, { overlay = true }))\n"
    "wait(random.int(20, 60))\n"
    "scene.go(scene.name == 'main' and 'field' or 'main', { from = scene.name })\n";

static const char MENU[] = "every_tick(function() draw.text(now() .. ' ' .. scene.args.hero.hits, 9, 9) end)\n"
                           "wait_until(function() return input.pressed 'fire' end, 25)\n"
                           "if random.chance(0.2) then scene.go 'main' end\n"
                           "scene.finish(now(), random.int(100))\n";

static void in_a_game_that_uses_everything(void **state) {
    (void)state;
    static const char *const ACTIONS[] = {WALKING, NULL};
    write_text("game/main.lua", FIELD);
    write_text("game/scenes/field.lua", FIELD);
    write_text("game/scenes/menu.lua", MENU);
    expect_same_when_disturbed((Case){"game", .actions = ACTIONS, 1500, .fewest_changes = 12, 2});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(from_the_title_into_the_prologue),
        cmocka_unit_test(in_the_shrine_with_pauses),
        cmocka_unit_test(along_the_demo),
        cmocka_unit_test(in_the_village_and_the_small_examples),
        FOLDER_TEST(in_a_game_that_uses_everything),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
