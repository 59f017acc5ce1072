// A world of one scene and no scripts, for tests that set its state by hand.
#pragma once

#include "unit.h"

#include "sim/map_edit.h"
#include "sim/world.h"

typedef struct Bare {
    Host host;
    World world;
    Scene *scene;
} Bare;

static inline void bare_prepare_events(Scene *scene) {
    (void)scene;
}

static inline void bare_run_due(Scene *scene, ClockId clock) {
    (void)scene, (void)clock;
}

static inline void bare_notify(Scene *scene, Handle actor, const char *handler, Handle other, const char *word) {
    (void)scene, (void)actor, (void)handler, (void)other, (void)word;
}

static inline Bare *bare_open(SimdLevel simd) {
    static const WorldScript SCRIPT = {
        .run_due = bare_run_due, .prepare_events = bare_prepare_events, .notify = bare_notify};
    Arena *arena = arena_create();
    Bare *bare = arena_new(arena, sizeof *bare);
    bare->host.simd = simd;
    bare->host.paths = paths_create();
    world_init(&bare->world, arena, &bare->host, &SCRIPT);
    bare->world.width = 320, bare->world.height = 180, bare->world.players = 1;
    bare->scene = world_push_scene(&bare->world);
    return bare;
}

static inline void bare_close(Bare *bare) {
    paths_destroy(bare->host.paths);
    arena_destroy(bare->world.arena);
}

static const Image BARE_IMAGE = {.width = 8, .height = 8};
static Region bare_frame = {&BARE_IMAGE, 0, 0, 8, 8};
static const Sprite BARE_SPRITE = {.width = 8, .height = 8, .frames = &bare_frame, .frame_count = 1};

// Returns a volley of one bullet of the new kind.
static inline Volley bare_add_kind(Bare *bare, bool cull) {
    BulletKind kind = {look_plain(LAYER_BULLETS), .radius = 2, .damage = 1, .touches = 1, .cull = cull};
    kind.look.sprite = &BARE_SPRITE;
    BulletKind *kept = arena_new(bare->world.arena, sizeof *kept);
    *kept = kind;
    return (Volley){.range = __builtin_inf(), .count = 1, .tint = COLOR_WHITE, .kind = kept, .team = TEAM_ENEMY};
}

static inline Map *bare_add_map(Bare *bare, Lattice lattice, int width, int height) {
    map_destroy(bare->scene->map);
    return bare->scene->map = map_create(bare->world.arena, lattice, width, height, -1);
}

// Replaces what the cells have on that layer.
static inline void bare_set_tiles(Map *map, CellRect cells, const Tile *tile, uint32_t flips, double layer) {
    StackItem item = map_tile_item(map, tile, flips, (uint16_t)map_numbered_layer(map, layer));
    map_change(map, cells, &(CellChange){CLEAR_LAYER, item.layer, &item, 1});
}

// Gives a cell a whole-number property, such as "elevation".
static inline void bare_set_number(Map *map, Cell cell, const char *name, int value) {
    StackItem item = {.setting = &(Property){name, PROPERTY_INTEGER, "", .integer = value}, .layer = CELL_LAYER};
    map_change(map, (CellRect){cell.x, cell.y, 1, 1}, &(CellChange){.items = &item, .count = 1});
}
