// The arena against a list of the blocks that should be in it.
#include "unit.h"

#include "base/arena.h"
#include "base/hash.h"

#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

typedef struct Block {
    unsigned char *bytes;
    size_t size;
    uint64_t tag; // 0 for none
    unsigned char fill;
} Block;

typedef struct Model {
    Random random;
    Block blocks[400];
} Model;

static size_t random_size(Random *random) {
    static const int EDGES[] = {24, 1024, ARENA_PAGE / 3, ARENA_PAGE / 2, ARENA_PAGE, 3 * ARENA_PAGE};
    int64_t pick = random_between(random, -8, COUNT_OF(EDGES) - 1);
    if (pick < 0) return (size_t)random_between(random, 0, pick < -1 ? 100 : ARENA_PAGE);
    return (size_t)(EDGES[pick] + random_between(random, -24, 24));
}

static void expect_filled(const Block *block, size_t size) {
    assert_true(!size || (block->bytes[0] == block->fill && memcmp(block->bytes, block->bytes + 1, size - 1) == 0));
}

static void check_block(Arena *arena, const Block *block) {
    if (!block->bytes) return;
    expect_filled(block, block->size);
    for (size_t half = 0; block->tag && half <= 2; half++)
        assert_int_equal(*arena_tag(arena, block->bytes + (MAX(block->size, 1) - 1) * half / 2), block->tag);
}

// Returns a hash of the addresses that it was given.
static uint64_t churn(Arena *arena, Model *model, int steps) {
    uint64_t addresses = 0;
    for (; steps > 0; steps--) {
        Block *block = &model->blocks[random_between(&model->random, 0, COUNT_OF(model->blocks) - 1)];
        size_t size = random_size(&model->random);
        uint64_t dice = random_next(&model->random);
        check_block(arena, block);
        if (block->bytes && (block->tag || dice % 2)) {
            arena_free(arena, block->bytes);
            *block = (Block){0};
            continue;
        }
        if (block->bytes) {
            block->bytes = arena_resize(arena, block->bytes, block->size, size);
            expect_filled(block, MIN(block->size, size));
        } else {
            block->tag = dice % 2 ? dice : 0;
            block->bytes = block->tag ? arena_alloc_tagged(arena, size, dice) : arena_alloc(arena, size);
        }
        assert_true(arena_holds(arena, block->bytes));
        assert_int_equal((uintptr_t)block->bytes % (size >= ARENA_PAGE / 2 ? 64 : 16), 0);
        block->size = size;
        block->fill = (unsigned char)(dice >> 8);
        memset(block->bytes, block->fill, size);
        addresses = hash_add(addresses, (uintptr_t)block->bytes);
    }
    return addresses;
}

static void blocks_keep_their_bytes_and_tags(void **state) {
    (void)state;
    Arena *arena = arena_create();
    Model model = {.random = random_seeded(1)};
    churn(arena, &model, 100000);
    size_t wanted = 0;
    for (size_t i = 0; i < COUNT_OF(model.blocks); i++) wanted += model.blocks[i].size;
    assert_in_range(arena_live_bytes(arena), wanted, wanted * 5 / 4);
    for (size_t i = 0; i < COUNT_OF(model.blocks); i++) {
        check_block(arena, &model.blocks[i]);
        arena_free(arena, model.blocks[i].bytes);
    }
    assert_int_equal(arena_live_bytes(arena), 0);
    arena_destroy(arena);
}

static void a_restored_arena_has_the_same_bytes_and_future(void **state) {
    (void)state;
    Arena *arena = arena_create();
    Model model = {.random = random_seeded(2)};
    Buffer snapshot = {0};
    for (int round = 0; round < 100; round++) {
        const Model before = model;
        size_t live = arena_live_bytes(arena);
        arena_snapshot(arena, &snapshot);
        int steps = (int)random_between(&model.random, 1, 500);
        uint64_t addresses = churn(arena, &model, steps);
        if (round % 3 == 0) arena_reset(arena);
        if (round % 2 == 0) arena_new(arena, 1 << 20);

        arena_restore(arena, &snapshot);
        model = before;
        assert_int_equal(arena_live_bytes(arena), live);
        for (size_t i = 0; i < COUNT_OF(model.blocks); i++) check_block(arena, &model.blocks[i]);
        assert_int_equal(churn(arena, &model, (int)random_between(&model.random, 1, 500)), addresses);
    }
    buffer_free(&snapshot);
    arena_destroy(arena);
}

static void a_reset_arena_is_as_new(void **state) {
    (void)state;
    Arena *arena = arena_create();
    uint64_t addresses = churn(arena, &(Model){.random = random_seeded(3)}, 3000);
    arena_reset(arena);
    assert_int_equal(churn(arena, &(Model){.random = random_seeded(3)}, 3000), addresses);
    arena_destroy(arena);
}

static void too_much_is_refused(void **state) {
    (void)state;
    Arena *arena = arena_create();
    char *block = arena_new(arena, 8);
    assert_null(arena_alloc(arena, SIZE_MAX));
    assert_null(arena_resize(arena, block, 8, ((size_t)2 << 30) - 1));
    assert_int_equal(block[7], 0);
    assert_false(arena_holds(arena, &block));
    arena_destroy(arena);
}

#ifdef RONDEL_SANITIZE
static void expect_report(volatile char *address) {
    FILE *log = tmpfile();
    pid_t child = fork();
    if (child == 0) {
        dup2(fileno(log), STDERR_FILENO);
        *address = 1;
        _exit(0);
    }
    waitpid(child, NULL, 0);
    char text[256] = {0};
    rewind(log);
    size_t size = fread(text, 1, sizeof text - 1, log);
    fclose(log);
    assert_true(size > 0 && strstr(text, "use-after-poison"));
}

static void the_sanitizer_sees_inside(void **state) {
    (void)state;
    Arena *arena = arena_create();
    char *small = arena_new(arena, 32), *large = arena_new(arena, ARENA_PAGE), *freed = arena_new(arena, 32);
    arena_free(arena, freed);
    expect_report(small + 32);
    expect_report(freed);

    Buffer snapshot = {0};
    arena_snapshot(arena, &snapshot);
    assert_ptr_equal(arena_new(arena, 32), freed);
    char *later = arena_new(arena, 1 << 20);
    arena_free(arena, large);
    arena_restore(arena, &snapshot);
    memset(large, 1, ARENA_PAGE);
    expect_report(large + ARENA_PAGE);
    expect_report(freed);
    expect_report(later);
    buffer_free(&snapshot);
    arena_destroy(arena);
}
#endif

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(blocks_keep_their_bytes_and_tags),
        cmocka_unit_test(a_restored_arena_has_the_same_bytes_and_future),
        cmocka_unit_test(a_reset_arena_is_as_new),
        cmocka_unit_test(too_much_is_refused),
#ifdef RONDEL_SANITIZE
        cmocka_unit_test(the_sanitizer_sees_inside),
#endif
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
