// Bullets against a plain list that is stepped one by one.
#include "sim_world.h"

#include "base/hash.h"
#include "base/maths.h"
#include "sim/motion.h"

#include <math.h>

typedef struct Plain {
    uint64_t id;
    float x, y, speed, accel, range;
    Vec2 heading, turn;
    bool live;
} Plain;

typedef LIST(Plain) PlainList;

static double whole(Random *random, int low, int high) {
    return (double)random_between(random, low, high);
}

static BulletGroup only(uint64_t id, uint32_t batch) {
    return (BulletGroup){id, id + 1, batch};
}

static void fire_both(Scene *scene, Volley volley, Random *random, PlainList *list) {
    volley.at.x = whole(random, -60, 380);
    volley.at.y = whole(random, -60, 240);
    volley.angle = whole(random, 0, 359);
    volley.speed = whole(random, -8, 24) / 8;
    volley.count = (uint32_t)whole(random, 1, random_unit(random) < 0.1 ? 1000 : 40);
    volley.spread = 360;
    if (random_unit(random) < 0.1) volley.turn = whole(random, -9, 9) / 4;
    if (random_unit(random) < 0.1) volley.accel = whole(random, -9, 9) / 64;
    if (random_unit(random) < 0.1) volley.range = whole(random, 0, 99);
    BulletGroup group = bullets_fire(scene, &volley);
    for (uint32_t i = 0; i < volley.count; i++)
        LIST_ADD(NULL, *list) = (Plain){group.first + i,
                                        (float)volley.at.x,
                                        (float)volley.at.y,
                                        (float)volley.speed,
                                        (float)volley.accel,
                                        (float)volley.range,
                                        maths_direction(volley.angle + 360.0 * i / volley.count),
                                        maths_direction(volley.turn),
                                        true};
}

// The screen with a margin of 32, half the sprite, and a millionth of the numbers involved.
static bool leaves(float offset, float velocity, double half) {
    return fabsf(offset) > (float)(half + 36.00075) && offset * velocity >= 0;
}

static void step_plain(Plain *b, bool cull) {
    Vec2 old = b->heading;
    b->speed += b->accel;
    b->heading = (Vec2){old.x * b->turn.x - old.y * b->turn.y, old.x * b->turn.y + old.y * b->turn.x};
    float vx = b->heading.x * b->speed, vy = b->heading.y * b->speed;
    b->x += vx, b->y += vy;
    b->range -= fabsf(b->speed);
    if (b->range <= 0 || (cull && (leaves(b->x - 160, vx, 160) || leaves(b->y - 90, vy, 90)))) b->live = false;
}

// Drops the dead from the list.
static void compare(const Bullets *bullets, uint32_t batch, PlainList *list) {
    uint32_t kept = 0;
    Bullet bullet = bullets_first(bullets, bullets_whole_batch(batch));
    LIST_EACH (plain, *list) {
        if (plain->id % 7 == 0 || !plain->live) {
            Bullet found = bullets_first(bullets, only(plain->id, batch));
            assert_true(plain->live ? found.block == bullet.block && found.lane == bullet.lane : !found.block);
        }
        if (!plain->live) continue;
        if (!bullet.block || block_id(bullet.block, bullet.lane) != plain->id ||
            bullet_position(bullet).x != plain->x || bullet_position(bullet).y != plain->y)
            fail_msg("bullet %d differs", (int)plain->id);
        list->items[kept++] = *plain;
        bullet = bullets_next(bullets, bullets_whole_batch(batch), bullet);
    }
    assert_null(bullet.block);
    assert_int_equal(list->count = kept, bullets->batches.items[batch].live_count);
}

static void meddle(Bullets *bullets, uint32_t batch, PlainList *list, Random *random) {
    uint32_t first = (uint32_t)whole(random, 0, (int)list->count - 1), stride = (uint32_t)whole(random, 1, 3);
    uint32_t end = first + (uint32_t)whole(random, 0, 200), what = (uint32_t)whole(random, 0, 9);
    for (Plain *plain = list->items + first; plain < list->items + MIN(end, list->count); plain++) {
        if (plain->id % stride) continue;
        Bullet bullet = bullets_first(bullets, only(plain->id, batch));
        if (what == 0) bullet_set_turn(bullet, 2), plain->turn = maths_direction(2);
        if (what == 1) bullet_set_accel(bullet, 0.125), plain->accel = 0.125F;
        if (what == 2) bullet_set_angle(bullet, 33), plain->heading = maths_direction(33);
        if (what > 2) bullet_remove(bullets, bullet), plain->live = false;
    }
}

static uint64_t play_beside_the_list(SimdLevel simd) {
    Bare *bare = bare_open(simd);
    bare->world.bullets_fired = UINT32_MAX - 5000; // so that ids outgrow their low half
    Random random = random_seeded(1);
    Volley volleys[2] = {bare_add_kind(bare, false)};
    volleys[1] = bare_add_kind(bare, true);
    PlainList lists[2] = {0};
    uint64_t hash = 0, cost = 0;
    for (int tick = 0; tick < 250; tick++) {
        for (uint32_t batch = 0; batch < 2; batch++) {
            fire_both(bare->scene, volleys[batch], &random, &lists[batch]);
            meddle(&bare->scene->bullets, batch, &lists[batch], &random);
            LIST_EACH (plain, lists[batch]) step_plain(plain, batch == 1);
        }
        scene_tick(bare->scene);
        for (uint32_t batch = 0; batch < 2; batch++) compare(&bare->scene->bullets, batch, &lists[batch]);
        hash = hash_add(hash, world_hash(&bare->world, &cost));
    }
    assert_true(lists[0].count > 5 * BLOCK_LANES && lists[1].count > BLOCK_LANES);
    for (int batch = 0; batch < 2; batch++) LIST_FREE(NULL, lists[batch]);
    bare_close(bare);
    return hash;
}

static void match_the_list_at_every_width(void **state) {
    (void)state;
    uint64_t hash = play_beside_the_list(SIMD_BASELINE);
    for (SimdLevel simd = SIMD_AVX2; simd <= simd_supported(); simd++)
        assert_int_equal(play_beside_the_list(simd), hash);
}

static void take_at_most_96_bytes_each_under_churn(void **state) {
    (void)state;
    enum { ALIVE = 50000 };
    Bare *bare = bare_open(simd_supported());
    Bullets *bullets = &bare->scene->bullets;
    Volley volley = bare_add_kind(bare, false);
    Random random = random_seeded(2);
    size_t empty = arena_live_bytes(bare->world.arena);
    for (int tick = 0; tick < 100; tick++) {
        volley.count = ALIVE - bullets->live_count;
        bullets_fire(bare->scene, &volley);
        GROUP_EACH (bullet, bullets, bullets_whole_batch(0))
            if (random_unit(&random) < (tick % 40 == 39 ? 0.6 : 0.01)) bullet_remove(bullets, bullet);
        scene_tick(bare->scene);
        assert_in_range(arena_live_bytes(bare->world.arena) - empty, 0, 96 * bullets->live_count);
    }
    bare_close(bare);
}

static void a_long_turn_keeps_its_speed(void **state) {
    (void)state;
    Bare *bare = bare_open(simd_supported());
    Volley volley = bare_add_kind(bare, false);
    volley.speed = 1;
    for (int turn = 1; turn <= 16; turn++) volley.turn = turn * 0.7, bullets_fire(bare->scene, &volley);
    for (int tick = 0; tick < 10 * 60 * TICKS_PER_SECOND; tick++) scene_tick(bare->scene);
    GROUP_EACH (b, &bare->scene->bullets, bullets_whole_batch(0))
        assert_float_equal(hypot(b.block->dx[b.lane], b.block->dy[b.lane]), 1, 1e-4);
    bare_close(bare);
}

static void a_late_bullet_flies_the_rest_of_its_tick(void **state) {
    (void)state;
    Bare *bare = bare_open(simd_supported());
    Volley volley = bare_add_kind(bare, false);
    volley.speed = 8, volley.late = 0.75;
    BulletGroup group = bullets_fire(bare->scene, &volley);
    for (int tick = 0; tick < 3; tick++) {
        scene_tick(bare->scene);
        assert_true(bullet_position(bullets_first(&bare->scene->bullets, group)).x == 2 + 8 * tick);
    }
    bare_close(bare);
}

// The kernels pick which bullets are worth testing. Whatever they pass over must be a miss.
static void hit_whatever_a_test_of_every_pair_does(void **state) {
    (void)state;
    Random random = random_seeded(3);
    double total = 0;
    for (int round = 0; round < 120; round++) {
        Bare *bare = bare_open((SimdLevel)(round % (simd_supported() + 1)));
        Scene *scene = bare->scene;
        for (int i = 0; i <= round % (MAX_ZONES + 3); i++) {
            Actor *actor = actors_add(scene);
            actor->has_hp = true, actor->hp = 1e6, actor->team = TEAM_ENEMY + 1;
            LIST_ADD(scene->arena, actor->shapes) = (Shape){.figure = {{2, 0}, {{i, 3}}, 1}};
            actor_shapes_changed(scene, actor);
            motion_jump(scene, actor, (Point){whole(&random, -90, 90), 20 * i - 60});
            motion_set_polar(actor, whole(&random, 0, 40), round * i);
        }
        Volley volley = bare_add_kind(bare, false);
        volley.count = 500, volley.spread = 360, volley.pierce = UINT32_MAX;
        for (int i = 0; i < 4; i++) {
            volley.distance = whole(&random, 0, 100);
            volley.speed = whole(&random, -90, 90);
            bullets_fire(scene, &volley);
        }
        scene_tick(scene);
        LIST_EACH (actor, scene->actors.slots) {
            double expected = 0;
            Figure figure = actor_figure(actor, actor->shapes.items);
            GROUP_EACH (b, &scene->bullets, bullets_whole_batch(0)) {
                Point heading = {b.block->dx[b.lane], b.block->dy[b.lane]};
                Point motion = point_along(point_minus(actor->drawn_from, actor->at), heading, b.block->speed[b.lane]);
                expected += figures_meet(&(Figure){bullet_position(b), .radius = 2}, motion, &figure);
            }
            assert_int_equal(1e6 - actor->hp, expected);
            total += expected;
        }
        bare_close(bare);
    }
    assert_true(total > 10000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(match_the_list_at_every_width),
        cmocka_unit_test(take_at_most_96_bytes_each_under_churn),
        cmocka_unit_test(a_long_turn_keeps_its_speed),
        cmocka_unit_test(a_late_bullet_flies_the_rest_of_its_tick),
        cmocka_unit_test(hit_whatever_a_test_of_every_pair_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
