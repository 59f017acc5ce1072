// Seeded random lists: every vector width and thread count gives one frame, and it is the reference's.
#include "unit.h"

#include "base/hash.h"
#include "compositor_reference.h"
#include "compositor_scene.h"

#include <float.h>
#include <pthread.h>
#include <semaphore.h>
#include <stdatomic.h>

enum { MOST_THREADS = 4, IMAGES = 8 };

typedef struct Crew {
    Pool *pool;
    sem_t semaphore;
    atomic_int numbered;
    pthread_t threads[MOST_THREADS];
    Compositor *compositors[SIMD_AVX512 + 1];
} Crew;

static Crew crews[MOST_THREADS];

static void sleep_on(void *semaphore) {
    sem_wait(semaphore);
}

static void wake_from(void *semaphore) {
    sem_post(semaphore);
}

static void *serve(void *context) {
    Crew *crew = context;
    pool_serve(crew->pool, ++crew->numbered);
    return NULL;
}

static int start_crews(void **state) {
    (void)state;
    for (int lent = 0; lent < MOST_THREADS; lent++) {
        Crew *crew = &crews[lent];
        sem_init(&crew->semaphore, 0, 0);
        crew->pool = pool_create(lent + 1, (PoolSemaphore){&crew->semaphore, sleep_on, wake_from});
        for (int i = 0; i < lent; i++) pthread_create(&crew->threads[i], NULL, serve, crew);
        for (SimdLevel level = 0; level <= simd_supported(); level++)
            crew->compositors[level] = compositor_create(crew->pool, level);
    }
    return 0;
}

static int stop_crews(void **state) {
    (void)state;
    for (int lent = 0; lent < MOST_THREADS; lent++) {
        Crew *crew = &crews[lent];
        for (SimdLevel level = 0; level <= simd_supported(); level++) compositor_destroy(crew->compositors[level]);
        pool_stop(crew->pool);
        for (int i = 0; i < lent; i++) pthread_join(crew->threads[i], NULL);
        pool_destroy(crew->pool);
        sem_destroy(&crew->semaphore);
    }
    return 0;
}

static uint64_t frame_hash(const Image *frame) {
    return hash_bytes(frame->pixels, sizeof(uint32_t) * frame->width * frame->height);
}

static const Image *agreed_frame(const DrawList *list) {
    const Image *first = compositor_draw(crews->compositors[SIMD_BASELINE], list);
    uint64_t hash = frame_hash(first);
    for (int lent = 0; lent < MOST_THREADS; lent++)
        for (SimdLevel level = 0; level <= simd_supported(); level++)
            if (frame_hash(compositor_draw(crews[lent].compositors[level], list)) != hash)
                fail_msg("%s on %d threads differs", simd_name(level), lent + 1);
    return first;
}

// Frees the scene and returns its frame's hash.
static uint64_t check(Scene *scene) {
    const Image *frame = agreed_frame(&scene->list);
    Reference reference = reference_draw(&scene->list);
    int size = frame->width * frame->height, doubtful = 0;
    for (int i = 0; i < size; i++) {
        doubtful += reference.doubtful[i];
        if (!reference.doubtful[i] && frame->pixels[i] != reference.layers[0][i])
            fail_msg("pixel %d, %d is %08x, not %08x", i % frame->width, i / frame->width, frame->pixels[i],
                     reference.layers[0][i]);
    }
    assert_in_range(doubtful, 0, size / 2);
    reference_free(&reference);
    scene_free(scene);
    return frame_hash(frame);
}

static int pick(Scene *scene, int low, int high) {
    return (int)random_between(&scene->random, low, high);
}

static bool one_in(Scene *scene, int cases) {
    return pick(scene, 1, cases) == 1;
}

// Often a multiple of a half, where rounding has its ties.
static float any_float(Scene *scene, int low, int high) {
    if (one_in(scene, 3)) return (float)pick(scene, low * 2, high * 2) / 2;
    return (float)(low + random_unit(&scene->random) * (high - low));
}

static Vec2 any_point(Scene *scene) {
    float x = any_float(scene, -30, scene->list.width + 30);
    return (Vec2){x, any_float(scene, -30, scene->list.height + 30)};
}

static Vec2 any_axis(Scene *scene) {
    static const Vec2 quarters[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    if (one_in(scene, 2)) return quarters[pick(scene, 0, 3)];
    double x = random_unit(&scene->random) - 0.5, y = random_unit(&scene->random) - 0.5, length = sqrt(x * x + y * y);
    return (Vec2){(float)(x / length), (float)(y / length)};
}

static float any_scale(Scene *scene) {
    if (!one_in(scene, 3)) return 1;
    return one_in(scene, 2) ? (float)pick(scene, 2, 3) : (float)(0.2 + 2 * random_unit(&scene->random));
}

static Color any_color(Scene *scene) {
    Color color = (Color)random_next(&scene->random);
    return one_in(scene, 2) ? COLOR_WHITE : one_in(scene, 2) ? color | COLOR_BLACK : color;
}

static Blend any_blend(Scene *scene) {
    return one_in(scene, 3) ? (Blend)pick(scene, BLEND_ADD, BLEND_MULTIPLY) : BLEND_ALPHA;
}

// Solid, sheer, or an opaque disc with a soft rim.
static Region any_image(Scene *scene, int least, int most) {
    int width = pick(scene, least, most), height = pick(scene, least, most), style = pick(scene, 0, 3);
    uint64_t key = random_next(&scene->random);
    Region region = scene_image(scene, width, height, one_in(scene, 8) ? 0 : key);
    for (int i = 0; i < width * height; i++) {
        int row = i / width;
        double u = (i % width + 0.5) / width * 2 - 1, v = (row + 0.5) / height * 2 - 1, distance = u * u + v * v;
        Color color = (Color)random_next(&scene->random);
        if (style == 0 || (style > 1 && distance < 0.6)) color |= COLOR_BLACK;
        region.image->pixels[i] = style > 1 && distance > 1 ? 0 : tinted(COLOR_WHITE, color);
    }
    return region;
}

static Region any_part(Scene *scene, Region whole, int width, int height) {
    int x = pick(scene, 0, whole.width - width);
    return (Region){whole.image, x, pick(scene, 0, whole.height - height), width, height};
}

static void add_sprite(Scene *scene, Region region) {
    if (one_in(scene, 2)) {
        int width = pick(scene, 1, region.width);
        region = any_part(scene, region, width, pick(scene, 1, region.height));
    }
    Vec2 at = any_point(scene);
    DrawItem *item = scene_sprite(scene, region, at.x, at.y);
    item->blend = any_blend(scene);
    item->sprite.axis = any_axis(scene);
    item->sprite.tint = any_color(scene);
    item->sprite.scale.x = any_scale(scene);
    item->sprite.scale.y = any_scale(scene);
    if (one_in(scene, 3)) item->sprite.scale.x *= -1;
    if (one_in(scene, 3)) item->sprite.scale.y *= -1;
}

static Bullets add_column(Scene *scene, Region region, int count) {
    uint32_t frame_count = one_in(scene, 3) ? pick(scene, 2, 70) : 1;
    Bullets b = scene_column(scene, count, frame_count, any_blend(scene));
    for (uint32_t i = 0; i < frame_count; i++)
        b.frames[i] = any_part(scene, region, MAX(1, region.width - 2), region.height);
    for (int i = 0; i < (count + 63) / 64 * 64; i++) {
        Vec2 at = any_point(scene), axis = any_axis(scene);
        b.x[i] = at.x, b.y[i] = at.y, b.dx[i] = axis.x, b.dy[i] = axis.y;
        b.speed[i] = any_float(scene, -2, 6);
        b.tints[i] = any_color(scene);
        b.born[i] = (uint32_t)random_next(&scene->random);
        if (i < count && !one_in(scene, 8)) b.shown[i / 64] |= (uint64_t)1 << i % 64;
    }
    DrawColumn *column = b.column;
    if (frame_count > 1) column->born = b.born, column->now = (uint32_t)random_next(&scene->random);
    if (one_in(scene, 2)) column->tints = b.tints;
    if (one_in(scene, 2)) column->lag = (float)random_unit(&scene->random);
    if (one_in(scene, 2)) column->offset.x = any_float(scene, -9, 9), column->offset.y = any_float(scene, -9, 9);
    column->tint = any_color(scene);
    column->turned = one_in(scene, 2);
    return b;
}

static void add_strip(Scene *scene) {
    Vec2 points[5];
    for (size_t i = 0; i < COUNT_OF(points); i++) points[i] = any_point(scene);
    Color color = any_color(scene) & 0xc0ffffff;
    Blend blend = any_blend(scene);
    if (one_in(scene, 2))
        scene_rectangle(scene, points[0], points[1], one_in(scene, 4) ? color | COLOR_BLACK : color, blend);
    else
        scene_strip(scene, points, pick(scene, 0, COUNT_OF(points)), color, blend);
}

static void add_clip(Scene *scene) {
    DrawRect clip = {0, 0, scene->list.width, scene->list.height};
    if (one_in(scene, 2)) {
        clip.x = pick(scene, -20, 40), clip.y = pick(scene, -20, 40);
        clip.width = pick(scene, clip.width / 2, clip.width), clip.height = pick(scene, clip.height / 2, clip.height);
    }
    scene_add(scene, (DrawItem){.kind = DRAW_CLIP, .clip = clip});
}

static void end_layer(Scene *scene) {
    Blend blend = any_blend(scene);
    scene_add(scene, (DrawItem){.kind = DRAW_LAYER_END, .blend = blend, .layer_tint = any_color(scene)});
}

static Scene seeded_scene(uint64_t seed, int least, int most_width, int most_height) {
    Scene scene = scene_begin(0, 0, 0xff304050);
    scene.random = random_seeded(seed);
    scene.list.width = pick(&scene, least, most_width);
    scene.list.height = pick(&scene, least, most_height);
    return scene;
}

static void add_anything(Scene *scene, int count) {
    Region images[IMAGES];
    for (int i = 0; i < IMAGES; i++) images[i] = any_image(scene, 1, i < 2 ? 80 : 24);
    int layers = 0;
    for (int i = 0; i < count; i++) {
        Region region = images[pick(scene, 0, IMAGES - 1)];
        switch (pick(scene, 0, 19)) {
        case 0: add_clip(scene); break;
        case 1: scene_add(scene, (DrawItem){.kind = DRAW_LAYER_BEGIN}), layers++; break;
        case 2: end_layer(scene), layers = MAX(layers - 1, 0); break;
        case 3: add_strip(scene); break;
        case 4:
        case 5: {
            Bullets bullets =
                add_column(scene, region, pick(scene, 1, MAX(region.width, region.height) > 24 ? 6 : 100));
            bullets.column->scale = any_scale(scene);
            break;
        }
        default: add_sprite(scene, region); break;
        }
    }
    while (layers-- > 0) end_layer(scene);
}

// The sum is the same under every compiler and on every processor.
static void test_every_kind_of_item(void **state) {
    (void)state;
    uint64_t sum = 0;
    for (uint64_t seed = 0; seed < 40; seed++) {
        Scene scene = seeded_scene(seed, 20, 280, 150);
        add_anything(&scene, 50);
        sum = hash_add(sum, check(&scene));
    }
    assert_int_equal(sum, 0x432f7fbaee5d2918U);
}

// Enough to be shared among threads, and for most sprites to be hidden by later ones.
static void test_crowds(void **state) {
    (void)state;
    for (uint64_t seed = 100; seed < 108; seed++) {
        Scene scene = seeded_scene(seed, 66, 150, 90);
        Region images[3];
        for (size_t i = 0; i < COUNT_OF(images); i++)
            images[i] = any_image(&scene, 8, seed % 4 == 3 && i == 0 ? 40 : 18);
        for (int i = 0; i < 24; i++) {
            if (seed % 2 && i % 8 == 3) add_clip(&scene);
            if (seed % 3 == 0 && i % 12 == 5) scene_add(&scene, (DrawItem){.kind = DRAW_LAYER_BEGIN});
            if (seed % 3 == 0 && i % 12 == 10) end_layer(&scene);
            Bullets bullets = add_column(&scene, images[i % 3], 300);
            bullets.column->turned &= i % 4 == 0;
        }
        check(&scene);
    }
}

// Layers of a map: few looks, each met again and again on a grid that may start anywhere.
static void test_grids_of_tiles(void **state) {
    (void)state;
    for (uint64_t seed = 200; seed < 216; seed++) {
        Scene scene = seeded_scene(seed, 100, 280, 150);
        int side = seed % 4 ? 16 : 32, across = scene.list.width / side + 2, down = scene.list.height / side + 2;
        Region sheet = any_image(&scene, 2 * side, 2 * side);
        for (int i = 0; seed % 2 && i < sheet.width * sheet.height; i++)
            if (sheet.image->pixels[i] < COLOR_BLACK) sheet.image->pixels[i] = 0;
        for (int layer = 0; layer < 3; layer++) {
            if (layer == 2) add_clip(&scene);
            Vec2 start = {any_float(&scene, -side, 0), (float)-layer};
            for (int i = 0; i < across * down; i++) {
                int part = pick(&scene, 0, 3), row = i / across;
                DrawItem *item =
                    scene_sprite(&scene, (Region){sheet.image, part % 2 * side, part / 2 * side, side, side},
                                 start.x + (float)(i % across * side), start.y + (float)(row * side));
                if (one_in(&scene, 4)) item->sprite.scale.x = -1;
                if (one_in(&scene, 4)) item->sprite.axis = (Vec2){0, 1};
                if (one_in(&scene, 9)) item->blend = any_blend(&scene);
                if (one_in(&scene, 9)) item->sprite.tint = any_color(&scene);
            }
        }
        check(&scene);
    }
}

// More looks than the cache holds, by size and then by number.
static void test_a_full_cache_changes_nothing(void **state) {
    (void)state;
    for (int side = 64; side > 0; side -= 62) {
        Scene scene = seeded_scene(side, 300, 400, 400);
        Region sheet = any_image(&scene, 250, 250);
        Image *image = (Image *)sheet.image;
        for (int i = 0; i < (side > 2 ? 1500 : 40000); i++) {
            Vec2 at = any_point(&scene);
            scene_sprite(&scene, any_part(&scene, sheet, side, side), at.x, at.y)->sprite.tint = 0x40ffffff;
        }
        add_column(&scene, any_part(&scene, sheet, 20, 20), 200).column->turned = true;
        Compositor *compositor = compositor_create(crews[1].pool, simd_supported());
        image->key = 0;
        uint64_t uncached = frame_hash(compositor_draw(compositor, &scene.list));
        image->key = 1;
        for (int frame = 0; frame < 3; frame++) {
            assert_int_equal(frame_hash(compositor_draw(compositor, &scene.list)), uncached);
            if (frame == 1) compositor_drop_caches(compositor);
        }
        compositor_destroy(compositor);
        scene_free(&scene);
    }
}

static void exaggerate(Scene *scene, float *value) {
    static const float extremes[] = {FLT_MAX, 1e30F, 4294967296.0F, 65536 + 50, 32768, 1e-5F, FLT_TRUE_MIN, 0};
    if (!one_in(scene, 4)) return;
    *value = extremes[pick(scene, 0, COUNT_OF(extremes) - 1)];
    if (one_in(scene, 2)) *value = -*value;
}

static void exaggerate_column(Scene *scene, DrawColumn *column) {
    const float *columns[] = {column->x, column->y, column->speed};
    for (size_t k = 0; k < COUNT_OF(columns); k++)
        for (int i = 0; i < column->count; i++) exaggerate(scene, (float *)&columns[k][i]);
    exaggerate(scene, &column->offset.x);
    exaggerate(scene, &column->scale);
    column->scale = fmaxf(fabsf(column->scale), FLT_TRUE_MIN);
}

static void test_extreme_numbers(void **state) {
    (void)state;
    for (uint64_t seed = 200; seed < 260; seed++) {
        Scene scene = seeded_scene(seed, 1, 140, 70);
        add_anything(&scene, 30);
        LIST_EACH (point, scene.list.points) exaggerate(&scene, &point->x), exaggerate(&scene, &point->y);
        LIST_EACH (column, scene.list.columns) exaggerate_column(&scene, column);
        LIST_EACH (item, scene.list.items) {
            if (item->kind == DRAW_CLIP && one_in(&scene, 2))
                item->clip = (DrawRect){3, INT32_MIN, INT32_MAX, seed % 2 ? INT32_MAX : -5};
            if (item->kind != DRAW_SPRITE) continue;
            exaggerate(&scene, &item->sprite.position.x), exaggerate(&scene, &item->sprite.position.y);
            exaggerate(&scene, &item->sprite.scale.x), exaggerate(&scene, &item->sprite.scale.y);
        }
        const Image *frame = agreed_frame(&scene.list);
        for (int i = 0; i < frame->width * frame->height; i++) assert_true(frame->pixels[i] >= COLOR_BLACK);
        scene_free(&scene);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_every_kind_of_item), cmocka_unit_test(test_crowds),
        cmocka_unit_test(test_grids_of_tiles),     cmocka_unit_test(test_a_full_cache_changes_nothing),
        cmocka_unit_test(test_extreme_numbers),
    };
    return cmocka_run_group_tests(tests, start_crews, stop_crews);
}
