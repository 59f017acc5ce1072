// The senses are in the state hash and in snapshots, and their caches change nothing.
#include "script_play.h"

#include "sim/paths.h"

static const char MAIN[] =
    "map.from_text(('....#.......\\n'):rep(4) .. ('............\\n'):rep(4),\n"
    "  { ['.'] = '#333', ['#'] = { tile = '#888', solid = true, opaque = true } })\n"
    "local thief = actors.spawn { cell = { 1, 1 }, route = { 'down 5, right 9, up 5, down 5, left 9, up 5', speed = 2 "
    "} }\n"
    "senses.mark(thief, { target = true, footsteps = 5 })\n"
    "for i = 1, 6 do actors.spawn { kind = 'guard', cell = { 5 + i, i }, route = 'down 1, wait 20, up 1' } end\n"
    "wait() noise(thief, 100)\n";

static void the_hash_sees_every_field(void **state) {
    (void)state;
    write_text("game/main.lua", MAIN);
    Play *play = play_open("game", NULL, 1);
    play_ticks(play, 4);
    uint64_t usual = game_hash(play->game, NULL);
    Buffer start = {0};
    game_snapshot(play->game, &start);
    Senses *senses = &world_scene(&play->game->world)->senses;
    assert_true(senses->watchers.count && senses->subjects.count && senses->noises.count);
    Watcher *w = senses->watchers.items;
    Subject *s = senses->subjects.items;
    Noise *n = senses->noises.items;
    Acuity *a = &w->acuity;
#define FIELD(field)                                                                                                   \
    { #field, &(field) }
    // The lowest bit of each is changed.
    const struct {
        const char *name;
        void *place;
    } fields[] = {FIELD(w->actor),       FIELD(w->eye.x),        FIELD(w->eye.y),       FIELD(w->gaze),
                  FIELD(w->rest),        FIELD(w->suspicion),    FIELD(w->target),      FIELD(w->stood),
                  FIELD(w->unseen),      FIELD(w->facing),       FIELD(w->reach_rest),  FIELD(w->hearing_rest),
                  FIELD(w->glimpsed),    FIELD(w->sure),         FIELD(w->clue.x),      FIELD(w->clue.y),
                  FIELD(w->heard),       FIELD(a->vision.range), FIELD(a->vision.near), FIELD(a->vision.cone),
                  FIELD(a->vision.dark), FIELD(a->vision.shape), FIELD(a->turn),        FIELD(a->sweep),
                  FIELD(a->notice),      FIELD(a->forget),       FIELD(a->memory),      FIELD(a->hearing),
                  FIELD(a->reach),       FIELD(a->color),        FIELD(a->watches),     FIELD(a->wary),
                  FIELD(a->show),        FIELD(a->gauge),        FIELD(a->finds),       FIELD(s->actor),
                  FIELD(s->footsteps),   FIELD(s->shots),        FIELD(s->paced),       FIELD(s->seen_by),
                  FIELD(s->target),      FIELD(s->hidden),       FIELD(s->evidence),    FIELD(s->harmless),
                  FIELD(n->at.x),        FIELD(n->at.y),         FIELD(n->clue.x),      FIELD(n->clue.y),
                  FIELD(n->loudness),    FIELD(n->source),       FIELD(n->age),         FIELD(n->alarm),
                  FIELD(n->shown),       FIELD(senses->caution)};
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        *(uint8_t *)fields[i].place ^= 1;
        if (game_hash(play->game, NULL) == usual) fail_msg("the hash misses %s", fields[i].name);
        game_restore(play->game, &start);
    }
    buffer_free(&start);
    play_close(play);
}

static void a_chase_is_the_same_from_a_snapshot_without_caches(void **state) {
    (void)state;
    write_text("game/main.lua", MAIN);
    Play *play = play_open("game", NULL, 1);
    Buffer start = {0};
    Random random = {5};
    int sure = 0;
    for (int round = 0; round < 30; round++) {
        int ticks = (int)random_between(&random, 2, 40);
        game_snapshot(play->game, &start);
        play_ticks(play, ticks);
        uint64_t first = game_hash(play->game, NULL);
        game_restore(play->game, &start);
        play_ticks(play, ticks / 2);
        paths_drop_caches(play->game->world.host->paths);
        play_ticks(play, ticks - ticks / 2);
        assert_true(game_hash(play->game, NULL) == first);
        LIST_EACH (watcher, world_scene(&play->game->world)->senses.watchers) sure += watcher->sure;
    }
    assert_true(sure > 0);
    expect_no_fault(play->game);
    buffer_free(&start);
    play_close(play);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(the_hash_sees_every_field, folder_enter, folder_leave),
        cmocka_unit_test_setup_teardown(a_chase_is_the_same_from_a_snapshot_without_caches, folder_enter, folder_leave),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
