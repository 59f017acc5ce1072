#include "sim/fog.h"

#include "base/hash.h"
#include "sim/beam.h"
#include "sim/world.h"

enum { FADE_EACH_STEP = 12 };

Fog *fog_of(Map *map) {
    if (map->fog) return map->fog;
    map->fog = arena_new(map->arena, sizeof *map->fog);
    map->fog->shared = true;
    return map->fog;
}

static void drop_plots(Fog *fog, Arena *arena) {
    LIST_EACH (plot, fog->plots) arena_free(arena, *plot);
    LIST_FREE(arena, fog->plots);
    LIST_FREE(arena, fog->stirring);
    fog->outlook = fog->explored = 0;
}

void fog_forget(Map *map) {
    if (map->fog) drop_plots(map->fog, map->arena);
}

void fog_destroy(Fog *fog, Arena *arena) {
    if (!fog) return;
    drop_plots(fog, arena);
    LIST_FREE(arena, fog->viewers);
    arena_free(arena, fog);
}

uint64_t fog_hash(const Fog *fog, uint64_t hash) {
    if (!fog) return hash;
    LIST_EACH (viewer, fog->viewers) hash = HASH_NUMBERS(hash_add(hash, viewer->actor), viewer->radius, viewer->player);
    return HASH_WORDS(HASH_NUMBERS(hash, fog->on, fog->shared, fog->team, fog->radius, fog->dim), fog->outlook,
                      fog->explored);
}

static Cell corner_of(Cell cell) {
    return (Cell){cell.x & -FOG_SIDE, cell.y & -FOG_SIDE};
}

// `place` gets where in the list it is, or would be.
static FogPlot *find_plot(const Fog *fog, int sheet, Cell corner, uint32_t *place) {
    *place = 0;
    for (uint32_t end = fog->plots.count; *place < end;) {
        uint32_t middle = (*place + end) / 2;
        FogPlot *plot = fog->plots.items[middle];
        int order =
            4 * COMPARE(plot->sheet, sheet) + 2 * COMPARE(plot->corner.y, corner.y) + COMPARE(plot->corner.x, corner.x);
        if (!order) return plot;
        if (order < 0)
            *place = middle + 1;
        else
            end = middle;
    }
    return NULL;
}

const FogPlot *fog_plot(const Fog *fog, int player, Cell cell) {
    return fog ? find_plot(fog, fog->shared ? 0 : player, corner_of(cell), &(uint32_t){0}) : NULL;
}

bool fog_hides(const Map *map, int player, Point place, uint8_t flags) {
    return fog_is_on(map) &&
           !(fog_flags(map->fog, player, cells_nearest(map->cells, lattice_cell_at(&map->lattice, place))) & flags);
}

static FogPlot *stir(Map *map, int sheet, Cell cell) {
    Fog *fog = fog_of(map);
    uint32_t place;
    FogPlot *plot = find_plot(fog, sheet, corner_of(cell), &place);
    if (!plot) {
        plot = LIST_ADD(map->arena, fog->plots) = arena_new(map->arena, sizeof *plot);
        plot->sheet = sheet;
        plot->corner = corner_of(cell);
        FogPlot **slot = fog->plots.items + place;
        memmove((void *)(slot + 1), (void *)slot, (fog->plots.count - 1 - place) * sizeof(FogPlot *));
        *slot = plot;
    }
    if (!plot->stirring) LIST_ADD(map->arena, fog->stirring) = plot;
    plot->stirring = true;
    return plot;
}

static void mark(Fog *fog, FogPlot *plot, Cell cell, uint8_t shown) {
    uint8_t *flags = &plot->flags[fog_index(cell)];
    if (!*flags) fog->explored += random_mix(HASH_WORDS((uint64_t)plot->sheet, (uint32_t)cell.x, (uint32_t)cell.y));
    *flags |= shown | FOG_EXPLORED;
}

void fog_explore(Map *map, int sheet, Cell cell) {
    FogPlot *plot = stir(map, sheet, cell);
    mark(map->fog, plot, cell, 0);
}

typedef struct Eye {
    Cell cell;
    int level, player;
    double radius;
} Eye;

typedef LIST(Eye) Eyes;

static void add_eye(const Scene *scene, Eyes *eyes, const Actor *actor, double radius, int player) {
    if (radius < 0 || actor_is_absent(actor)) return;
    if (player == FOG_EVERYONE) player = actor->control - 1;
    Cell cell = lattice_cell_at(&scene->map->lattice, beam_footing(actor));
    LIST_ADD(scene->arena, *eyes) = (Eye){cell, sight_level(actor->level), player, radius};
}

static Eyes find_eyes(Scene *scene, Fog *fog) {
    const Actors *actors = &scene->actors;
    Eyes eyes = {0};
    bool *listed = fog->viewers.count ? arena_new(scene->arena, actors->slots.count + 1) : NULL;
    uint32_t kept = 0;
    LIST_EACH (viewer, fog->viewers) {
        const Actor *actor = actors_find(actors, viewer->actor);
        if (!actor || !listed) continue;
        add_eye(scene, &eyes, actor, viewer->radius, viewer->player);
        listed[handle_slot(actor->handle)] = true;
        fog->viewers.items[kept++] = *viewer;
    }
    fog->viewers.count = kept;
    const SlotList *roster = fog->team < 0 ? actors_roster(actors, ROSTER_CONTROL, 1)
                                           : actors_roster(actors, ROSTER_TEAM, (uint32_t)fog->team);
    LIST_EACH (slot, *roster)
        if (!listed || !listed[*slot]) add_eye(scene, &eyes, &actors->slots.items[*slot], fog->radius, FOG_EVERYONE);
    arena_free(scene->arena, listed);
    return eyes;
}

static void show_field(Map *map, int sheet, CellRect cells, const uint8_t *field) {
    FogPlot *plot = NULL;
    CELLS_EACH (cell, cells) {
        uint8_t shown = *field++;
        if (!shown) continue;
        if (!plot || !cells_equal(plot->corner, corner_of(cell))) plot = stir(map, sheet, cell);
        mark(map->fog, plot, cell, shown);
    }
}

static void look_from(const Scene *scene, const Eye *eye) {
    Map *map = scene->map;
    CellRect cells = sight_field_cells(map, eye->cell, eye->radius);
    if (!cells.width) return;
    uint8_t *field = arena_new(scene->arena, (size_t)cells.width * (size_t)cells.height);
    sight_field(map, eye->cell, eye->level, eye->radius, field);
    for (int sheet = 0; sheet < (map->fog->shared ? 1 : scene->world->players); sheet++)
        if (map->fog->shared || eye->player == FOG_EVERYONE || eye->player == sheet)
            show_field(map, sheet, cells, field);
    arena_free(scene->arena, field);
}

void fog_look(Scene *scene) {
    Fog *fog = fog_of(scene->map);
    Eyes eyes = find_eyes(scene, fog);
    uint64_t outlook = HASH_WORDS(scene->map->hash, fog->shared, (uint64_t)scene->world->players);
    LIST_EACH (eye, eyes)
        outlook = HASH_NUMBERS(outlook, eye->cell.x, eye->cell.y, eye->level, eye->player, eye->radius);
    if (outlook != fog->outlook) {
        LIST_EACH (plot, fog->stirring)
            for (int i = 0; i < FOG_SIDE * FOG_SIDE; i++) (*plot)->flags[i] &= FOG_EXPLORED;
        LIST_EACH (eye, eyes) look_from(scene, eye);
    }
    fog->outlook = outlook;
    LIST_FREE(scene->arena, eyes);
}

void fog_fade(Map *map, int change) {
    Fog *fog = fog_of(map);
    uint32_t kept = 0;
    LIST_EACH (each, fog->stirring) {
        FogPlot *plot = *each;
        int unsettled = 0;
        for (int i = 0; i < FOG_SIDE * FOG_SIDE; i++) {
            int shown = plot->flags[i] & FOG_SHOWN;
            int goal = shown ? CLARITY_FULL : plot->flags[i] ? CLARITY_REMEMBERED : 0;
            plot->clarity[i] = (uint8_t)CLAMP(goal, plot->clarity[i] - change, plot->clarity[i] + change);
            unsettled |= shown | (plot->clarity[i] ^ goal);
        }
        plot->stirring = unsettled;
        if (unsettled) fog->stirring.items[kept++] = plot;
    }
    fog->stirring.count = kept;
}

void fog_step(Scene *scene) {
    if (!fog_is_on(scene->map)) return;
    fog_look(scene);
    fog_fade(scene->map, FADE_EACH_STEP);
}
