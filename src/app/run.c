// `rondel run`: the main loop, with a window or without.
#include "app/console.h"
#include "app/painter.h"
#include "app/report.h"
#include "content/save_file.h"
#include "platform/clock.h"
#include "platform/pacer.h"

#include <inttypes.h>
#include <signal.h>
#include <string.h>
#include <time.h>

typedef struct Run {
    const Command *command;
    Timeline timeline;
    Painter painter;
    uint64_t ticks_left;
    bool reported;
    // With a window.
    Console console;
    Pacer pacer;
    Journal journal;
} Run;

static volatile sig_atomic_t interrupted;

// The first Ctrl-C ends the run in good order, so that its recording is kept.
static void interrupt(int number) {
    interrupted = 1;
    signal(number, SIG_DFL);
}

static void report_once(Run *run) {
    if (run->timeline.failed && !run->reported) report_print(stderr, run->timeline.project, &run->timeline.fault);
    run->reported = run->timeline.failed;
}

static void tick(Run *run) {
    timeline_tick(&run->timeline, &run->journal);
    run->ticks_left--;
    const Buffer *printed = &run->timeline.outbox.printed;
    if (!printed->size) return;
    fwrite(printed->data, 1, printed->size, stdout);
    fflush(stdout);
}

static void run_headless(Run *run) {
    while (run->ticks_left && !run->timeline.over && !interrupted) {
        tick(run);
        if (run->command->draw) painter_draw(&run->painter, &run->timeline, 0);
    }
}

static bool escape_pressed(const Journal *journal) {
    LIST_EACH (event, *journal)
        if (event->kind == EVENT_KEY && event->x && event->code == key_find("escape", NULL)) return true;
    return false;
}

// Runs the ticks that are due and shows a picture, without waiting. False when the run is over.
static bool frame(Run *run) {
    Timeline *timeline = &run->timeline;
    Console *console = &run->console;
    Pace pace = pacer_advance(&run->pacer, clock_now(), window_refresh_rate(console->window));
    for (int i = 0; i < pace.ticks && run->ticks_left; i++) {
        run->journal.count = 0;
        if (!window_poll(console->window, console->controls, &run->journal)) return false;
        if (timeline->failed && escape_pressed(&run->journal)) return false;
        tick(run);
        bool watched = timeline_ticks(timeline) <= timeline->replay.length;
        console_commit(console, &timeline->outbox, timeline->failed ? NULL : timeline->game, watched);
    }
    // A fault stays on the screen, for as long as it takes to read.
    if (timeline->failed) timeline_finish(timeline);
    if (timeline->failed && run->command->ticks < 0) run->ticks_left = UINT64_MAX;
    report_once(run);
    window_present(console->window, painter_draw(&run->painter, timeline, pace.lag));
    return run->ticks_left && !interrupted && (timeline->failed || !timeline->over);
}

// A replay has the settings of whoever made it. Whoever watches it keeps their own.
static void use_own_settings(Run *run, Shelf *shelf) {
    Store *store = store_open(shelf);
    Journal journal = {0};
    store_deliver(store, &journal);
    PlayerSettings settings;
    settings_peek(project_game(run->timeline.project), &journal, &settings);
    console_use_settings(&run->console, &settings);
    LIST_FREE(NULL, journal);
    store_close(store);
}

static bool run_windowed(Run *run, Shelf *shelf) {
    Error error;
    if (!console_open(&run->console, run->timeline.project, strcmp(run->command->renderer, "cpu") == 0, &error)) {
        fprintf(stderr, "rondel: %s; --headless plays without one\n", error.text);
        return false;
    }
    if (run->command->replay && shelf && !run->timeline.failed) use_own_settings(run, shelf);
    while (frame(run)) clock_sleep(pacer_rest(&run->pacer, clock_now()));
    console_close(&run->console);
    return true;
}

static uint64_t fresh_seed(void) {
    struct timespec now;
    timespec_get(&now, TIME_UTC);
    return random_mix((uint64_t)now.tv_sec * 1000000000 + (uint64_t)now.tv_nsec) >> 32;
}

static int finish(Run *run) {
    Timeline *timeline = &run->timeline;
    timeline_finish(timeline);
    uint64_t hash = run->command->headless && !timeline->failed ? game_hash(timeline->game, NULL) : 0;
    if (timeline->game) timeline_notice_end(timeline);
    report_once(run);
    Error error;
    const char *screenshot = run->command->screenshot;
    if (screenshot && !image_write_png(painter_draw(&run->painter, timeline, 0), screenshot, &error)) {
        fprintf(stderr, "%s\n", error.text);
        return STATUS_FAULT;
    }
    if (timeline->failed) return STATUS_FAULT;
    if (run->command->headless) printf("tick %" PRIu64 " hash %016" PRIx64 "\n", timeline_ticks(timeline), hash);
    return STATUS_OK;
}

static Shelf *open_own_shelf(const Project *project) {
    Buffer name = {0};
    save_name_encode(project->config.id, strlen(project->config.id), &name);
    Shelf *shelf = shelf_open_own(name.data);
    buffer_free(&name);
    return shelf;
}

int command_run(const Command *command) {
    Error error;
    Project *project = project_open(command, &error);
    if (!project) {
        fprintf(stderr, "%s\n", error.text);
        return STATUS_WRONG_CALL;
    }
    GameDef def = project_game(project);
    def.seed = command->has_seed || command->headless ? command->seed : fresh_seed();
    def.scene = command->scene;
    def.args = command->args;
    Run run = {.command = command};
    Shelf *shelf = command->save_dir ? shelf_open(command->save_dir) : open_own_shelf(project);
    timeline_open(&run.timeline, project, def, shelf, command->replay, command->record);
    run.ticks_left = command->ticks < 0 && command->replay ? run.timeline.replay.length : (uint64_t)command->ticks;
    if (run.timeline.edited)
        fprintf(stderr, "%s: the game's files have changed since the recording; playing on while the hashes agree\n",
                command->replay);
    signal(SIGINT, interrupt);
    signal(SIGTERM, interrupt);

    report_once(&run);
    if (command->headless) run_headless(&run);
    int status = STATUS_FAULT;
    if (command->headless || run_windowed(&run, shelf))
        status = finish(&run);
    else
        run.timeline.discard_recording = true;
    painter_free(&run.painter);
    timeline_close(&run.timeline);
    shelf_close(shelf);
    LIST_FREE(NULL, run.journal);
    project_close(project);
    return status;
}
