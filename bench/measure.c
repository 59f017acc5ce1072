// Times a real game, opened as `rondel run` opens it, and prints figures as `name=number`. Times are nanoseconds.
//
//     measure ticks|frames|rollback|replay|once GAME [options of rondel run]
//
// `once` times all but the first three ticks. Except there and in a replay, the game's first tick sets the scene and
// its last prints what was done and quits. The ticks between them are a round, which is played again and again from a
// snapshot.
#include "app/painter.h"
#include "app/report.h"
#include "picture.h"
#include "samples.h"

#include <malloc.h>
#include <string.h>

enum { ROLLBACK_TICKS = 8, CACHE_LINE = 64 };

typedef struct Bench {
    Timeline timeline;
    Painter painter;
    Buffer start; // the snapshot that a round begins with
    int ticks;    // in a round
} Bench;

_Noreturn static void fail(const char *cause) {
    fprintf(stderr, "measure: %s\n", cause);
    exit(STATUS_FAULT);
}

static void tick(Bench *bench) {
    Timeline *timeline = &bench->timeline;
    timeline_tick(timeline, &(Journal){0});
    if (!timeline->failed) return;
    report_print(stderr, timeline->project, &timeline->fault);
    exit(STATUS_FAULT);
}

static const Image *draw(Bench *bench) {
    return painter_draw(&bench->painter, &bench->timeline, 0);
}

static void restart(Bench *bench) {
    game_restore(bench->timeline.game, &bench->start);
    bench->timeline.over = false;
}

// Plays the game through once, to learn a round's length and to print what was done in it.
static void rehearse(Bench *bench) {
    Game *game = bench->timeline.game;
    tick(bench);
    struct mallinfo2 heap = mallinfo2();
    printf("bytes=%zu heap=%zu\n", game_live_bytes(game), heap.uordblks + heap.hblkhd);
    game_snapshot(game, &bench->start);
    double moved = 0;
    for (;; bench->ticks++) {
        uint32_t bullets = world_scene(game_world(game))->bullets.live_count;
        tick(bench);
        if (bench->timeline.over) break;
        moved += bullets;
    }
    const Buffer *printed = &bench->timeline.outbox.printed;
    printf("moved=%.0f\n%s", moved, printed->size ? printed->data : "");
}

static void time_rounds(Bench *bench, bool drawing) {
    rehearse(bench);
    Samples rounds = {0};
    for (double began = clock_now(); samples_wanted(&rounds, began);) {
        restart(bench);
        double start = clock_now();
        for (int i = 0; i < bench->ticks; i++) {
            tick(bench);
            if (drawing) draw(bench);
        }
        LIST_ADD(NULL, rounds) = nanoseconds_since(start);
    }
    printf("round=%.0f\n", samples_take_median(&rounds));
    const Image *last = drawing ? draw(bench) : NULL;
    if (last) picture_print(last->pixels, last->width, last->height);
}

static void time_once(Bench *bench) {
    for (int i = 0; i < 3; i++) tick(bench);
    double start = clock_now();
    while (!bench->timeline.over) tick(bench);
    const Buffer *printed = &bench->timeline.outbox.printed;
    printf("whole=%.0f\n%s", nanoseconds_since(start), printed->size ? printed->data : "");
}

// The peer of a snapshot: one aligned memcpy of as many bytes as are live, into as many buffers in turn.
static double time_memcpy(size_t size) {
    size_t stride = (size + ARENA_PAGE - 1) / ARENA_PAGE * ARENA_PAGE;
    char *memory = aligned_alloc(CACHE_LINE, stride * (1 + ROLLBACK_TICKS));
    if (!memory) memory_exhausted();
    memset(memory, 1, stride * (1 + ROLLBACK_TICKS));
    void *(*volatile copy)(void *, const void *, size_t) = memcpy; // or the compiler drops copies that nobody reads
    Samples copies = {0};
    for (double began = clock_now(); samples_wanted(&copies, began);) {
        double start = clock_now();
        for (int i = 1; i <= ROLLBACK_TICKS; i++) copy(memory + stride * i, memory, size);
        LIST_ADD(NULL, copies) = nanoseconds_since(start) / ROLLBACK_TICKS;
    }
    free(memory);
    return samples_take_median(&copies);
}

// Rolls back from the middle of the round, when the heap holds its usual share of garbage.
static void time_rollbacks(Bench *bench) {
    Game *game = bench->timeline.game;
    rehearse(bench);
    restart(bench);
    for (int i = 0; i < bench->ticks / 2; i++) tick(bench);
    game_snapshot(game, &bench->start);
    for (int i = 0; i < ROLLBACK_TICKS; i++) tick(bench);
    uint64_t expected = game_hash(game, NULL);

    Buffer kept[ROLLBACK_TICKS] = {0};
    Samples wholes = {0}, snapshots = {0};
    size_t live = 0;
    for (double began = clock_now(); samples_wanted(&wholes, began);) {
        double start = clock_now(), copying = 0;
        restart(bench);
        live = 0;
        for (int i = 0; i < ROLLBACK_TICKS; i++) {
            tick(bench);
            double copy_start = clock_now();
            game_snapshot(game, &kept[i]);
            copying += nanoseconds_since(copy_start);
            live += game_live_bytes(game);
        }
        LIST_ADD(NULL, wholes) = nanoseconds_since(start);
        LIST_ADD(NULL, snapshots) = copying / ROLLBACK_TICKS;
    }
    restart(bench); // so that only a whole snapshot can bring the state back
    game_restore(game, &kept[ROLLBACK_TICKS - 1]);
    if (game_hash(game, NULL) != expected) fail("rolling back changed the game");
    live /= ROLLBACK_TICKS;
    printf("live=%zu whole=%.0f snapshot=%.0f\n", live, samples_take_median(&wholes), samples_take_median(&snapshots));
    printf("memcpy=%.0f\n", time_memcpy(live));
    for (int i = 0; i < ROLLBACK_TICKS; i++) buffer_free(&kept[i]);
}

// Every tick with its frame, once, from cold. The first includes all that has happened since `start`.
static void time_replay(Bench *bench, double start) {
    Samples ticks = {0};
    do {
        tick(bench);
        draw(bench);
        LIST_ADD(NULL, ticks) = nanoseconds_since(start);
        start = clock_now();
    } while (!bench->timeline.over && ticks.count < bench->timeline.replay.length);
    printf("ticks=%u worst=%.0f p99=%.0f\n", ticks.count, samples_rank(&ticks, 1), samples_rank(&ticks, 0.99));
    printf("median=%.0f\n", samples_take_median(&ticks));
}

int main(int count, char **arguments) {
    if (count < 3) fail("usage: measure ticks|frames|rollback|replay|once GAME [options of rondel run]");
    const char *mode = arguments[1];
    arguments[1] = "run";
    Command command;
    Error error;
    Project *project = command_parse(&command, count, arguments, &error) ? project_open(&command, &error) : NULL;
    if (!project) fail(error.text);
    GameDef def = project_game(project);
    def.scene = command.scene;
    def.args = command.args;
    Bench bench = {0};
    double start = clock_now();
    Shelf *shelf = shelf_open(command.save_dir);
    timeline_open(&bench.timeline, project, def, shelf, command.replay, NULL);

    if (strcmp(mode, "ticks") == 0 || strcmp(mode, "frames") == 0)
        time_rounds(&bench, strcmp(mode, "frames") == 0);
    else if (strcmp(mode, "rollback") == 0)
        time_rollbacks(&bench);
    else if (strcmp(mode, "replay") == 0)
        time_replay(&bench, start);
    else if (strcmp(mode, "once") == 0)
        time_once(&bench);
    else
        fail("the modes are ticks, frames, rollback, replay and once");
    buffer_free(&bench.start);
    painter_free(&bench.painter);
    timeline_close(&bench.timeline);
    shelf_close(shelf);
    project_close(project);
    return STATUS_OK;
}
