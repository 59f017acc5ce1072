// The state hash sees every logical field, and nothing else.
#include "script_play.h"

#include "script/environment.h"
#include "sim/motion.h"
#include "sim/tasks.h"
#include "sim/trail.h"

static const char MAIN[] =
    "vars.gold, vars.bag, vars.name = 10, { 'rope', { deep = 0.0 } }, 'ab'\n"
    "Item, Tool = save.class('Item', {}), save.class('Tool', {})\n"
    "vars.item, vars.one, vars.two = setmetatable({}, Item), {}, {}\n"
    "weather = random.stream 'weather'\n"
    "actors.kind('guard', {})\n"
    "hero = actors.spawn { sprite = 'hero', x = 50, y = 50, radius = 9, hp = 900, team = 'player', mood = 'calm' }\n"
    "other = actors.spawn { kind = 'guard', x = 52, y = 50, radius = 4, team = 'enemy', id = 'other' }\n"
    "function hero:on_enter() end\n"
    "vars.friend = hero\n"
    "hero:run(function() wait(100) end)\n"
    "every_tick(function() draw.rect(0, 0, 5, 5) end)\n"
    "camera.follow(hero)\n"
    "pictures.show('hero', { on = hero })\n"
    "bullets.fire(bullets.kind { sprite = 'hero', pierce = 3 }, { x = 50, y = 50, speed = 0.1, count = 70 })\n";

static Play *play;
static Buffer start;
static uint64_t usual;
static int wrong;

static int begin(void **state) {
    if (folder_enter(state)) return 1;
    write_text("game/main.lua", MAIN);
    write_png("game/sprites/hero.png", 16, 8);
    write_text("game/sprites/hero.json",
               "{ \"size\": [8, 8], \"animations\": { \"idle\": [0, 1], \"wave\": [0, 1] } }");
    play = play_open("game", NULL, 1);
    play_ticks(play, 3);
    usual = game_hash(play->game, NULL);
    game_snapshot(play->game, &start);
    wrong = 0;
    return 0;
}

static int end(void **state) {
    buffer_free(&start);
    play_close(play);
    return folder_leave(state);
}

static void judge(const char *change, bool should_show) {
    if ((game_hash(play->game, NULL) != usual) != should_show) {
        print_error("the hash %s: %s\n", should_show ? "misses" : "sees", change);
        wrong++;
    }
    expect_no_fault(play->game);
    game_restore(play->game, &start);
}

#define SEES(change) ((change), judge(#change, true))
#define SEES_NUMBER(field) SEES((field) += 1)
#define SEES_FLAG(field) SEES((field) = !(field))
#define SEES_POINT(field) (SEES_NUMBER((field).x), SEES_NUMBER((field).y))

static Scene *scene(void) {
    return world_scene(&play->game->world);
}

static int run_code(lua_State *L) {
    const char *code = lua_touserdata(L, 1);
    if (sandbox_load(L, code, strlen(code), "change.lua") != LUA_OK) lua_error(L);
    push_scene_table(L, scene(), SCENE_GLOBALS);
    lua_setupvalue(L, -2, 1);
    lua_call(L, 0, 0);
    return 0;
}

static void judge_code(const char *code, bool should_show) {
    game_run(play->game, run_code, (void *)code, &play->outbox);
    judge(code, should_show);
}

static void change_look(Look *look) {
    SEES_NUMBER(look->sprite_id), SEES_NUMBER(look->frame), SEES_NUMBER(look->color), SEES_NUMBER(look->alpha);
    SEES_NUMBER(look->rotation), SEES_NUMBER(look->scale), SEES_NUMBER(look->layer), SEES_NUMBER(look->blend);
    SEES_FLAG(look->flip_x), SEES_FLAG(look->flip_y);
    SEES(look->animation = NULL), SEES(look->animation = sprite_animation(look->sprite, "wave"));
}

static void sees_the_world(void **state) {
    (void)state;
    World *world = &play->game->world;
    SEES_NUMBER(world->ticks), SEES_NUMBER(world->bullets_fired), SEES_NUMBER(world->random.state);
    SEES_NUMBER(world->width), SEES_NUMBER(world->height), SEES_NUMBER(world->players), SEES_NUMBER(play->game->seed);
    SEES_NUMBER(world->music.id), SEES_NUMBER(world->music.volume), SEES_NUMBER(world->music.fade);
    SEES_FLAG(world->music.loop);
    SEES_NUMBER(world->teams.texts[2][0]), SEES_NUMBER(world->layers.texts[1][0]);
    for (size_t i = 0; i < sizeof world->input; i++) SEES_NUMBER(((uint8_t *)&world->input)[i]);
    assert_int_equal(wrong, 0);
}

static void change_transition(Transition *time) {
    SEES_NUMBER(time->start), SEES_NUMBER(time->length), SEES_NUMBER(time->ease);
}

static void change_course(CameraTiming *timing, CameraLimit *limit) {
    change_transition(&timing->time);
    SEES_NUMBER(timing->clock), SEES_NUMBER(limit->kind), SEES_NUMBER(limit->box.left), SEES_NUMBER(limit->box.top);
    SEES_NUMBER(limit->box.right), SEES_NUMBER(limit->box.bottom);
}

static void sees_the_screen_and_pictures(void **state) {
    (void)state;
    Screen *screen = &play->game->world.screen;
    for (Wash *wash = screen->washes; wash < screen->washes + WASH_COUNT; wash++)
        change_transition(&wash->time), SEES_NUMBER(wash->from), SEES_NUMBER(wash->to), SEES_NUMBER(wash->layer);
    change_transition(&screen->shake_time), SEES_POINT(screen->shake), SEES_NUMBER(screen->faded_scene);
    Poster *poster = scene()->posters.slots.items;
    change_look(&poster->look);
    SEES_POINT(poster->at), SEES_POINT(poster->pivot), SEES_NUMBER(poster->on);
    SEES_NUMBER(poster->margin.left), SEES_NUMBER(poster->margin.top);
    SEES_NUMBER(poster->margin.right), SEES_NUMBER(poster->margin.bottom);
    SEES_FLAG(poster->in_world), SEES_FLAG(poster->visible), SEES_FLAG(poster->arrow), SEES_FLAG(poster->hovers);
    SEES_NUMBER(poster->player), SEES_NUMBER(poster->clock), SEES_NUMBER(poster->animated_from);
    SEES(posters_remove(scene(), poster)), SEES_NUMBER(scene()->actors.slots.items->sighting);
    SEES_NUMBER(scene()->actors.slots.items->cruising);
    assert_int_equal(wrong, 0);
}

static void sees_the_scene_and_its_cameras(void **state) {
    (void)state;
    Scene *s = scene();
    SEES_NUMBER(s->map_id), SEES_NUMBER(s->background), SEES_NUMBER(s->speed), SEES_NUMBER(s->ahead);
    SEES_FLAG(s->overlay), SEES_FLAG(s->paused);
    SEES_NUMBER(script_of(s)->name[0]), SEES_NUMBER(script_of(s)->entering), SEES_POINT(script_of(s)->entrance);
    for (Camera *camera = s->cameras; camera < s->cameras + MAX_PLAYERS; camera++) {
        SEES_POINT(camera->at), SEES_NUMBER(camera->follows), SEES_NUMBER(camera->smooth);
        SEES_FLAG(camera->placed), SEES_FLAG(camera->directed), SEES_FLAG(camera->cutting);
        SEES_POINT(camera->offset), SEES_POINT(camera->dead_zone), SEES_POINT(camera->last_seen);
        SEES_POINT(camera->velocity), SEES_FLAG(camera->scrolls_x), SEES_FLAG(camera->scrolls_y);
        SEES_NUMBER(camera->keep), SEES_NUMBER(camera->scrolls_ended), SEES_NUMBER(camera->companion);
        SEES_POINT(camera->pace), SEES_POINT(camera->pan_from), SEES_NUMBER(camera->zoom_from);
        SEES_NUMBER(camera->zoom), change_course(&camera->pan, &camera->pan_limit);
        SEES_NUMBER(camera->last_view.left), SEES_NUMBER(camera->last_view.top), SEES_NUMBER(camera->last_view.right);
        change_course(&camera->zooming, &camera->limit);
    }
    assert_int_equal(s->touching.count, 1);
    Touch *touch = s->touching.items;
    SEES_NUMBER(touch->actor), SEES_NUMBER(touch->other), SEES_NUMBER(touch->own_layer);
    SEES_NUMBER(touch->other_layer), SEES(s->touching.count = 0);
    assert_int_equal(wrong, 0);
}

static void sees_actors(void **state) {
    (void)state;
    Actors *actors = &scene()->actors;
    Actor *a = actors->slots.items;
    SEES_POINT(a->at), SEES_POINT(a->swept_from), SEES_POINT(a->velocity);
    SEES_NUMBER(a->speed), SEES_NUMBER(a->angle), SEES_NUMBER(a->accel), SEES_NUMBER(a->turn), SEES_NUMBER(a->hp);
    SEES_FLAG(a->has_hp), SEES_FLAG(a->dying), SEES_FLAG(a->flying), SEES_FLAG(a->visible), SEES_FLAG(a->walking);
    SEES_FLAG(a->acting), SEES_FLAG(a->has_body), SEES_NUMBER(a->facing), SEES_NUMBER(a->control);
    SEES_NUMBER(a->team), SEES_NUMBER(a->listens), SEES_NUMBER(a->kind), SEES_NUMBER(a->animation_age);
    SEES_NUMBER(a->body.left), SEES_NUMBER(a->body.top), SEES_NUMBER(a->body.right);
    SEES_NUMBER(a->body.bottom), SEES_NUMBER(actors->kind_listens.items[a[1].kind]);
    SEES_FLAG(a->gone), SEES_FLAG(a->away), SEES_NUMBER(a->trigger);
    change_look(&a->look);
    Shape *shape = a->shapes.items;
    SEES_POINT(shape->figure.center), SEES_POINT(shape->figure.arms[0]), SEES_POINT(shape->figure.arms[1]);
    SEES_NUMBER(shape->figure.radius), SEES_NUMBER(shape->touches), SEES_NUMBER(shape->layer);
    SEES(a->shapes.count = 0);
    SEES((actors->order.items[0] = a[1].handle, actors->order.items[1] = a[0].handle));
    assert_int_equal(wrong, 0);
}

static void sees_events(void **state) {
    (void)state;
    game_run(play->game, run_code, "hero:run(function() input.lock(1) wait(99) end) kit.overlay(hero, { mood = 1 })",
             &play->outbox);
    usual = game_hash(play->game, NULL);
    game_snapshot(play->game, &start);
    Locks *locks = &scene()->locks;
    SEES_NUMBER(locks->taken), SEES_NUMBER(locks->players), SEES_NUMBER(locks->all.items->number);
    SEES_NUMBER(locks->all.items->players), SEES_NUMBER(locks->all.items->sequence);
    SEES_FLAG(scene()->muted), SEES_FLAG(scene()->prompting), SEES_NUMBER(scene()->actors.slots.items->ignores);
    SEES(game_run(play->game, run_code, "kit.overlay(hero, { mood = 2 })", &play->outbox));
    assert_int_equal(wrong, 0);
}

static void sees_how_actors_move(void **state) {
    (void)state;
    game_run(play->game, run_code,
             "other.follow = hero hero:walk 'play wave, left 9' hero.fidget = 'wave'\n"
             "function other:on_bump() end",
             &play->outbox);
    play_ticks(play, 30);
    Actors *actors = &scene()->actors;
    Actor *a = actors->slots.items;
    a->stride.active = true, a->leap.ground = a[1].handle;
    motion_bump(scene(), &a[1], (Point){1, 0}, 0);
    usual = game_hash(play->game, NULL);
    game_snapshot(play->game, &start);

    SEES_NUMBER(a->level), SEES_NUMBER(a->z), SEES_FLAG(a->solid), SEES_FLAG(a->platform), SEES_NUMBER(a->movement);
    SEES_FLAG(a->diagonal), SEES_NUMBER(a->climb), SEES_FLAG(a->driven), SEES_FLAG(a->pace_lent), SEES_NUMBER(a->bumps);
    SEES_NUMBER(a->old_bumps), SEES_NUMBER(a->air), SEES_NUMBER(a->mirror), SEES_FLAG(a->mirrored);
    SEES_FLAG(a->faces_left), SEES_FLAG(a->performing), SEES_NUMBER(a->still), SEES_NUMBER(a->fidget_after);
    SEES_NUMBER(a->fidget[0]), SEES_FLAG(a->hopping), SEES_NUMBER(a->arrived), SEES_NUMBER(a->own_pace);
    Stride *stride = &a->stride;
    SEES_FLAG(stride->active), SEES_NUMBER(stride->direction), SEES_NUMBER(stride->latest), SEES_FLAG(stride->tapped);
    SEES_NUMBER(stride->turn_delay), SEES_NUMBER(stride->turning), SEES_POINT(stride->cell), SEES_POINT(stride->to);
    SEES_NUMBER(stride->length);
    Leap *leap = &a->leap;
    SEES_FLAG(leap->grounded), SEES_FLAG(leap->held), SEES_NUMBER(leap->airtime), SEES_NUMBER(leap->wish);
    SEES_NUMBER(leap->ground), SEES_POINT(leap->ground_at), SEES_NUMBER(leap->height), SEES_NUMBER(leap->ticks);
    SEES_NUMBER(leap->fall_speed), SEES_NUMBER(leap->hop), SEES_NUMBER(leap->hop_velocity);
    for (int i = 0; i < 2; i++) {
        Task *task = i ? a->errand : a[1].habit;
        SEES_NUMBER(task->kind), SEES_NUMBER(task->speed), SEES_POINT(task->home), SEES_POINT(task->center);
        SEES_NUMBER(task->distance), SEES_NUMBER(task->target), SEES_NUMBER(task->waiter), SEES_FLAG(task->urgent),
            SEES_FLAG(task->going);
        SEES_POINT(task->goal), SEES_NUMBER(task->direction), SEES_NUMBER(task->cells_left), SEES_NUMBER(task->rest);
        SEES_NUMBER(task->held_up), SEES_NUMBER(task->patience), SEES_NUMBER(task->blocked), SEES_NUMBER(task->pause);
        SEES_NUMBER(task->random.state), SEES_NUMBER(task->along), SEES_NUMBER(task->breaks), SEES_NUMBER(task->angle);
        SEES_NUMBER(task->turn), SEES_FLAG(task->has_turn), SEES_NUMBER(task->loop), SEES_FLAG(task->backward);
        SEES_NUMBER(task->next);
    }
    Step *step = a->errand->steps;
    SEES_NUMBER(step->name[0]), SEES_NUMBER(step[1].kind), SEES_NUMBER(step[1].direction);
    SEES_NUMBER(step[1].number), SEES_POINT(step[1].at), SEES(a->errand->count = 1);
    Trail *trail = a->trail;
    SEES_NUMBER(trail->train), SEES_NUMBER(trail->stepped), SEES_NUMBER(trail->grown), SEES_NUMBER(trail->breaks);
    Crumb *crumb = trail->crumbs.items;
    SEES_POINT(crumb->at), SEES_NUMBER(crumb->along), SEES_FLAG(crumb->airborne), SEES_FLAG(crumb->unsteady);
    Notice *notice = actors->notices.items;
    SEES_NUMBER(notice->actor), SEES_NUMBER(notice->other), SEES_NUMBER(notice->event), SEES_NUMBER(notice->side);
    SEES_NUMBER(actors->attached.items[0]);
    assert_int_equal(wrong, 0);
}

static void sees_bullets_and_their_kinds(void **state) {
    (void)state;
    Bullets *bullets = &scene()->bullets;
    Batch *batch = bullets->batches.items;
    BulletBlock *block = batch->blocks.items[0];
    assert_int_equal(block->live_count, 70);
    for (int column = 0; column < BLOCK_COLUMNS; column++)
        for (int lane = 0; lane < 70; lane += 23) SEES_NUMBER(block->columns[column][lane]);
    SEES_NUMBER(batch->team), SEES(bullet_remove(bullets, (Bullet){block, 69, 0, 0}));
    assert_int_equal(bullets->passages.count, 70);
    Passage *passage = bullets->passages.items;
    SEES_NUMBER(passage->bullet), SEES_NUMBER(passage->actor), SEES_NUMBER(passage->layers);

    BulletKind *kind = (BulletKind *)world_scene(&play->game->world)->bullets.batches.items->kind;
    SEES_NUMBER(kind->radius), SEES_NUMBER(kind->damage), SEES(kind->range = 5), SEES_NUMBER(kind->touches);
    SEES_NUMBER(kind->pierce), SEES_FLAG(kind->cull), SEES_FLAG(kind->rotates), SEES_FLAG(kind->listens);
    change_look(&kind->look);
    assert_int_equal(wrong, 0);
}

static void sees_sequences(void **state) {
    (void)state;
    Schedule *schedule = &scene()->schedule;
    Sequence *sleeper = schedule_find(schedule, scene()->actors.slots.items[0].newest_sequence);
    SEES_NUMBER(sleeper->wake), SEES_NUMBER(sleeper->clock), SEES(sleeper->owner = 0), SEES_FLAG(sleeper->started);
    SEES(schedule_remove(scene(), sleeper)), SEES_NUMBER(schedule->jobs.items[0].priority);
    SEES_NUMBER(schedule->clocks[CLOCK_WORLD].tick), SEES_NUMBER(schedule->clocks[CLOCK_ALWAYS].tick);
    assert_int_equal(wrong, 0);
}

static void sees_what_scripts_save(void **state) {
    (void)state;
    static const char *const CHANGES[] = {
        "vars.gold = 11",
        "vars.gold = 10.0",
        "vars.gold = '10'",
        "vars.gold = nil",
        "vars.gold, vars.golf = nil, 10",
        "vars.new = false",
        "vars.name = 'ab\\0'",
        "vars.bag[2].deep = -vars.bag[2].deep",
        "vars.bag[1], vars.bag[2] = vars.bag[2], vars.bag[1]",
        "vars.two = vars.one",
        "setmetatable(vars.item, Tool)",
        "vars.friend = other",
        "scene.args.level = 2",
        "hero.mood = 'cross'",
        "hero.mood, other.mood = nil, 'calm'",
        "hero.name = 'Ann'",
        "other.key = nil", // it stays unset when the actor returns
        "other.id = 'another'",
        "other:remove()",
        "random.float()",
        "math.random()",
        "weather:float()",
        "random.stream 'loot'",
        "profile.best = 1",
        "save.state('mine').level = 1",
        "save.autosave(true)",
    };
    for (size_t i = 0; i < COUNT_OF(CHANGES); i++) judge_code(CHANGES[i], true);
    assert_int_equal(wrong, 0);
}

static void ignores_how_things_are_stored(void **state) {
    (void)state;
    judge("hashing", false);
    collect_garbage(play->game);
    judge("a collection", false);
    judge_code("for i = 1, 1000 do local _ = { tostring(i) } end", false);
    judge_code("for i = 1, 100 do vars[i] = i end for i = 1, 100 do vars[i] = nil end", false);
    judge_code("vars.bag = { 'rope', { deep = 0.0 } }", false);
    judge_code("actors.spawn {}:remove()", false);
    judge_code("run(wait, 500):cancel()", false);
    judge_code("for _ in bullets.each() do end", false);
    judge_code("draw.text('hello', 1, 2)", false);
    scene()->bullets.batches.items[0].blocks.items[0]->x[70] = 5;
    judge("an unused lane", false);
    assert_int_equal(wrong, 0);
}

int main(void) {
#define HASH_TEST(test) cmocka_unit_test_setup_teardown(test, begin, end)
    const struct CMUnitTest tests[] = {
        HASH_TEST(sees_the_world),
        HASH_TEST(sees_the_scene_and_its_cameras),
        HASH_TEST(sees_the_screen_and_pictures),
        HASH_TEST(sees_actors),
        HASH_TEST(sees_how_actors_move),
        HASH_TEST(sees_events),
        HASH_TEST(sees_bullets_and_their_kinds),
        HASH_TEST(sees_sequences),
        HASH_TEST(sees_what_scripts_save),
        HASH_TEST(ignores_how_things_are_stored),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
