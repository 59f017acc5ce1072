#include "app/timeline.h"

#include "draw/cpu/compositor.h"
#include "draw/view.h"

#include <errno.h>
#include <inttypes.h>
#include <stdarg.h>
#include <string.h>

// A recording holds a hash for every tick, unless that would cost more than this many nanoseconds a tick.
enum { HASH_BUDGET = 1000000, LONGEST_UNCHECKED = 60 };

static void fail_with(Timeline *timeline, const Fault *fault) {
    if (!timeline->failed) timeline->fault = *fault;
    timeline->failed = timeline->over = true;
}

PRINTF_LIKE(2, 3) static void fail(Timeline *timeline, const char *format, ...) {
    Fault fault = {0};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(fault.cause, sizeof fault.cause, format, arguments);
    va_end(arguments);
    fail_with(timeline, &fault);
}

uint64_t timeline_ticks(const Timeline *timeline) {
    return timeline->game ? game_world(timeline->game)->ticks : 0;
}

static void carry_out_letters(Timeline *timeline) {
    View *view = NULL;
    Compositor *compositor = NULL;
    const Image *picture = NULL;
    LIST_EACH (letter, timeline->outbox.letters) {
        if (letter->kind == LETTER_WRITE && !picture && !game_fault(timeline->game)) {
            view = view_create();
            compositor = compositor_create(NULL, timeline->project->simd);
            picture = compositor_draw(compositor, view_build_thumbnail(view, game_world(timeline->game)));
        }
        store_carry_out(timeline->store, letter, picture);
    }
    outbox_drop_letters(&timeline->outbox);
    compositor_destroy(compositor);
    view_destroy(view);
}

void timeline_notice_end(Timeline *timeline) {
    carry_out_letters(timeline);
    if (game_fault(timeline->game)) fail_with(timeline, game_fault(timeline->game));
    timeline->over |= timeline->outbox.quit;
}

void timeline_open(Timeline *timeline, const Project *project, GameDef def, Shelf *shelf, const char *replay,
                   const char *record) {
    *timeline = (Timeline){.project = project, .replay_path = replay, .record_path = record};
    if (project->faulty) {
        fail_with(timeline, &project->fault);
        return;
    }
    Error error;
    uint64_t content = 0;
    if (((replay || record) && !files_hash(project->files, &content, &error)) ||
        (replay && !replay_read(&timeline->replay, replay, &project->config, &error))) {
        fail(timeline, "%s", error.text);
        return;
    }
    if (replay) {
        const ReplayStart *start = &timeline->replay.start;
        def.seed = start->seed, def.scene = start->scene, def.args = start->args;
        timeline->edited = start->content && start->content != content;
    }
    if (replay || !shelf) shelf = timeline->own_shelf = shelf_open(NULL);
    timeline->store = store_open(shelf);
    timeline->game = game_create(def);
    timeline_notice_end(timeline);
    if (!record || timeline->over) return;
    // The name changes only when the recording is whole, so nothing that goes wrong costs the file that was there.
    Buffer partial = {0};
    buffer_format(&partial, "%s.part", record);
    timeline->recording = fopen(partial.data, "wb");
    if (timeline->recording)
        replay_write_start(timeline->recording,
                           (ReplayStart){content, def.seed, def.scene, def.args, text_libraries().text});
    else
        fail(timeline, "%s: cannot write the replay: %s", record, strerror(errno));
    timeline->partial_path = partial.data;
}

static void record_check(Timeline *timeline) {
    uint64_t tick = timeline_ticks(timeline), cost;
    replay_write_check(timeline->recording, tick, (uint32_t)game_hash(timeline->game, &cost));
    timeline->last_check = tick;
    timeline->next_check = tick + MIN(1 + cost / HASH_BUDGET, LONGEST_UNCHECKED);
}

void timeline_finish(Timeline *timeline) {
    if (timeline->game && !timeline->over) {
        game_flush(timeline->game, &timeline->outbox);
        timeline_notice_end(timeline);
    }
    FILE *file = timeline->recording;
    if (!file) return;
    if (timeline->last_check < timeline_ticks(timeline) && !timeline->failed) record_check(timeline);
    replay_write_end(file, timeline_ticks(timeline));
    timeline->recording = NULL;
    bool written = !ferror(file);
    written = fclose(file) == 0 && written;
    // A recording of a replay that went astray is not the replay made again.
    if (written && !timeline->discard_recording) written = rename(timeline->partial_path, timeline->record_path) == 0;
    if (!written) fail(timeline, "%s: cannot write the replay: %s", timeline->record_path, strerror(errno));
    remove(timeline->partial_path);
}

void timeline_close(Timeline *timeline) {
    timeline_finish(timeline);
    game_destroy(timeline->game);
    outbox_free(&timeline->outbox);
    replay_free(&timeline->replay);
    if (timeline->store) store_close(timeline->store);
    if (timeline->own_shelf) shelf_close(timeline->own_shelf);
    LIST_FREE(NULL, timeline->journal);
    free(timeline->partial_path);
}

// The replay's next line, if it is of this tick and this kind.
static const ReplayLine *take_line(Timeline *timeline, uint64_t tick, bool is_check) {
    if (timeline->next_line == timeline->replay.lines.count) return NULL;
    const ReplayLine *line = &timeline->replay.lines.items[timeline->next_line];
    if (line->tick != tick || line->is_check != is_check) return NULL;
    timeline->next_line++;
    return line;
}

static void verify(Timeline *timeline, uint64_t tick) {
    const ReplayLine *check = take_line(timeline, tick, true);
    // A replay without hashes is only input, and makes no claim about when the game ends.
    bool cut_short = timeline->over && tick < timeline->replay.last_check;
    if (!cut_short && (!check || check->hash == (uint32_t)game_hash(timeline->game, NULL))) {
        if (check) timeline->last_agreed = tick;
        return;
    }
    Error range = {""};
    if (!cut_short && timeline->last_agreed + 1 < tick)
        error_set(&range, " (it was last checked, and agreed, at tick %" PRIu64 ")", timeline->last_agreed);
    Error libraries = {""};
    const char *recorded = timeline->replay.start.libraries;
    if (recorded && strcmp(recorded, text_libraries().text) != 0)
        error_set(&libraries, "; its text was laid out by %.200s, and now by %s", recorded, text_libraries().text);
    fail(timeline,
         "%s: the game first differs from the replay at tick %" PRIu64 "%s%s; its files %s since the recording%s",
         timeline->replay_path, tick, range.text, cut_short ? ", where it quits" : "",
         timeline->edited ? "have changed" : "are unchanged", libraries.text);
    timeline->discard_recording = true;
}

void timeline_tick(Timeline *timeline, const Journal *input) {
    outbox_clear(&timeline->outbox);
    if (timeline->over) return;
    uint64_t tick = timeline_ticks(timeline) + 1;
    bool replaying = tick <= timeline->replay.length;
    Journal *journal = &timeline->journal;
    journal->count = 0;
    store_deliver(timeline->store, journal);
    // Input that was written by hand has no answers of its own.
    if (replaying && (timeline->replay.last_check || timeline->replay.has_saves)) journal->count = 0;
    for (const ReplayLine *line; replaying && (line = take_line(timeline, tick, false));)
        LIST_ADD(NULL, *journal) = line->event;
    for (uint32_t i = 0; i < input->count && !replaying; i++) LIST_ADD(NULL, *journal) = input->items[i];
    if (timeline->recording)
        LIST_EACH (event, *journal) replay_write_event(timeline->recording, &timeline->project->config, tick, *event);

    game_tick(timeline->game, journal, &timeline->outbox);
    timeline_notice_end(timeline);
    if (replaying && !timeline->failed) verify(timeline, tick);
    if (timeline->failed && tick < timeline->replay.length) timeline->discard_recording = true;
    if (timeline->recording && !timeline->failed && tick >= timeline->next_check) record_check(timeline);
}
