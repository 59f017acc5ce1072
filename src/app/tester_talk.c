// play.talk_to: walks a player's actor up to another and talks to it, all by pressing buttons.
#include "app/tester.h"
#include "script/args.h"
#include "sim/cast.h"
#include "sim/occupancy.h"
#include "sim/world.h"

#include <string.h>

enum { PATIENCE = 60 * TICKS_PER_SECOND, STALLED = 20, REACH = 1024, SIDE = 2 * REACH + 1, MOST_SPOTS = 400000 };

// One that moves freely is sent between spots this many pixels apart, and one on a grid between cells.
static const double SPACING = 4;

typedef LIST(Cell) Spots;

typedef struct Search {
    Scene *scene;
    const Actor *hero, *target;
    Cell home;
} Search;

typedef struct Walk {
    Point corners[64]; // the first of the way, last first
    Facing ways[64];
    int count;
    Facing facing; // at its end
    Point target_at;
} Walk;

static Actor hero_at(const Search *search, Cell spot) {
    Actor hero = *search->hero;
    hero.at = hero.movement == MOVEMENT_GRID
                  ? occupancy_place(search->scene, &hero, (Cell){search->home.x + spot.x, search->home.y + spot.y})
                  : point_along(hero.at, (Point){spot.x, spot.y}, SPACING);
    return hero;
}

static Cell next_spot(const Search *search, Cell spot, int way) {
    Point unit = direction_vector(way);
    if (search->hero->movement != MOVEMENT_GRID) return (Cell){spot.x + (int)unit.x, spot.y + (int)unit.y};
    Cell cell = direction_neighbor(occupancy_lattice(search->scene),
                                   (Cell){search->home.x + spot.x, search->home.y + spot.y}, way);
    return (Cell){cell.x - search->home.x, cell.y - search->home.y};
}

// It keeps off doors and whatever else a touch would set off.
static bool is_open(const Search *search, const Actor *from, const Actor *to) {
    Scene *scene = search->scene;
    Point step = point_minus(to->at, from->at);
    Walker walker = walls_walker(scene, from);
    if (to->movement == MOVEMENT_GRID && occupancy_holder(scene, occupancy_cell(scene, to), to->handle)) return false;
    if (scene->map && !cells_hold(scene->map->cells, occupancy_cell(scene, to))) return false;
    return (from->flying || !cast_walker(scene, &walker, step).met) && !triggers_lie_ahead(scene, from, step);
}

static bool can_talk(const Search *search, Actor hero, Facing *facing) {
    const Lattice *lattice = occupancy_lattice(search->scene);
    double near = search->target->reach + actor_size(search->target).y + 6 * lattice->tile_width;
    if (point_length(point_minus(hero.at, search->target->at)) > near) return false;
    for (*facing = FACING_RIGHT; *facing <= FACING_UP; ++*facing) {
        hero.facing = (uint8_t)*facing;
        if (triggers_talk_target(search->scene, &hero) == search->target->handle) return true;
    }
    return false;
}

static uint8_t *mark_of(uint8_t *marks, Cell spot) {
    return &marks[(size_t)(spot.y + REACH) * SIDE + (size_t)(spot.x + REACH)];
}

// A mark is the way by which its spot was reached, plus one.
static void trace(const Search *search, uint8_t *marks, Cell spot, Walk *walk) {
    for (int last = -1; spot.x || spot.y;) {
        int way = *mark_of(marks, spot) - 1;
        if (way != last || search->hero->movement == MOVEMENT_GRID) {
            if (walk->count == COUNT_OF(walk->corners)) {
                memmove(walk->corners, walk->corners + 1, --walk->count * sizeof *walk->corners);
                memmove(walk->ways, walk->ways + 1, (size_t)walk->count * sizeof *walk->ways);
            }
            walk->ways[walk->count] = (Facing)way;
            walk->corners[walk->count++] = hero_at(search, spot).at;
        }
        last = way;
        spot = next_spot(search, spot, direction_opposite(way));
    }
}

// The next cell of its path, or else the target. The spots deal with what cells cannot tell: shapes, actors and doors.
static Point beacon_for(const Search *search, const Actor *hero) {
    const Scene *scene = search->scene;
    if (!scene->map || hero->flying) return search->target->at;
    Paths *paths = scene->world->host->paths;
    PathRules rules = {.ignores_costs = true, .climb = hero->climb};
    Cell goal = paths_nearest(paths, scene->map, search->home, occupancy_cell(scene, search->target), &rules, 2);
    Way way = paths_follow(paths, scene->map, occupancy_cell(scene, hero), goal, &rules, 2);
    return way.count == 2 ? occupancy_place(scene, hero, way.cells[1]) : search->target->at;
}

// Steps along the path are tried before the others. False when there is no way just now.
static bool plan(const Search *search, Walk *walk) {
    uint8_t *marks = memory_alloc((size_t)SIDE * SIDE);
    Spots soon = {0}, later = {0};
    LIST_ADD(NULL, soon) = (Cell){0, 0};
    *mark_of(marks, (Cell){0, 0}) = 1;
    *walk = (Walk){.target_at = search->target->at};
    bool found = false;
    for (int tried = 0; !found && tried < MOST_SPOTS && soon.count + later.count; tried++) {
        if (!soon.count) {
            Spots emptied = soon;
            soon = later, later = emptied;
        }
        Cell spot = soon.items[--soon.count];
        Actor from = hero_at(search, spot);
        found = can_talk(search, from, &walk->facing);
        if (found) trace(search, marks, spot, walk);
        Point beacon = beacon_for(search, &from);
        for (int way = FACING_RIGHT; way <= FACING_UP; way++) {
            Cell next = next_spot(search, spot, way);
            if (abs(next.x) > REACH || abs(next.y) > REACH || *mark_of(marks, next)) continue;
            Actor to = hero_at(search, next);
            if (!is_open(search, &from, &to)) continue;
            *mark_of(marks, next) = (uint8_t)(way + 1);
            bool nearer = point_dot(point_minus(to.at, from.at), point_minus(beacon, to.at)) > -1e-9;
            Spots *list = nearer ? &soon : &later;
            LIST_ADD(NULL, *list) = next;
        }
    }
    LIST_FREE(NULL, soon);
    LIST_FREE(NULL, later);
    free(marks);
    return found;
}

static void call_play(lua_State *L, const char *function, const char *action, int player, double value) {
    lua_getglobal(L, "play");
    lua_getfield(L, -1, function);
    lua_pushstring(L, action);
    lua_newtable(L);
    set_number_field(L, "player", player);
    set_number_field(L, "value", value);
    lua_call(L, 2, 0);
    lua_pop(L, 1);
}

static void push_stick(lua_State *L, int player, Point way) {
    for (int side = FACING_RIGHT; side <= FACING_UP; side++)
        call_play(L, "hold", FACING_NAMES[side], player, CLAMP(point_dot(way, direction_vector(side)), 0, 1));
}

static Point steer(const Actor *hero, Walk *walk) {
    if (hero->stride.active) return (Point){0, 0};
    while (walk->count && point_length(point_minus(walk->corners[walk->count - 1], hero->at)) < 0.1) walk->count--;
    if (!walk->count) return hero->facing == walk->facing ? (Point){0, 0} : direction_vector((int)walk->facing);
    if (hero->movement == MOVEMENT_GRID) return direction_vector((int)walk->ways[walk->count - 1]);
    Point gap = point_minus(walk->corners[walk->count - 1], hero->at);
    return point_along((Point){0, 0}, gap, 1 / MAX(point_length(gap), hero->speed));
}

static const Actor *hero_of(const Scene *scene, int player) {
    LIST_EACH (handle, scene->actors.order) {
        const Actor *actor = actors_find(&scene->actors, *handle);
        if (actor && actor->control == player) return actor;
    }
    return NULL;
}

static int talk_to(lua_State *L) {
    static const char *const NAMES[] = {"player", NULL};
    const char *name = check_text(L, 1, "the actor's name");
    Options options = options_read(L, 2, NAMES);
    int player = (int)option_whole(&options, 0, 1, 1, tester_of(L)->project->config.players), still = STALLED;
    Walk walk = {0};
    Point last = {0, 0};
    const char *obstacle = "";
    for (int tick = 0; tick < PATIENCE; tick++) {
        Game *game = tester_timeline(L)->game;
        Scene *scene = world_scene(game_world(game)); // searching it changes nothing but its scratch lists
        const Actor *target = actors_find(&scene->actors, game_named_actor(game, name)), *hero = hero_of(scene, player);
        if (!target) sandbox_error(L, "there is no actor named '%s' to talk to", name);
        if (!hero) sandbox_error(L, "player %d controls no actor", player);
        bool locked = scene->locks.players >> (player - 1) & 1;
        bool deaf = !(actor_listens(&scene->actors, target) & LISTENS_TALK) || actor_is_absent(target);
        if (!locked && !hero->stride.active && triggers_talk_target(scene, hero) == target->handle) {
            push_stick(L, player, (Point){0, 0});
            call_play(L, "press", "confirm", player, 1);
            return 0;
        }
        still = point_length(point_minus(hero->at, last)) < 0.05 ? still + 1 : tick ? 0 : STALLED;
        last = hero->at;
        bool stale = still >= STALLED || point_length(point_minus(target->at, walk.target_at)) > 3 * SPACING;
        if (locked || deaf) {
            obstacle = locked ? "input stayed locked; is a window open?" : "it is away, or has no on_talk";
        } else if (stale && !hero->stride.active) {
            bool found = plan(&(Search){scene, hero, target, occupancy_cell(scene, hero)}, &walk);
            obstacle = found ? "something kept getting in the way" : "there is no way to it";
            still = found ? 0 : -PATIENCE / 12;
        }
        push_stick(L, player, locked || deaf || still < 0 ? (Point){0, 0} : steer(hero, &walk));
        lua_getglobal(L, "play");
        lua_getfield(L, -1, "wait");
        lua_call(L, 0, 0);
        lua_pop(L, 1);
    }
    return sandbox_error(L, "could not talk to '%s' in a minute: %s", name, obstacle);
}

void tester_open_talk(lua_State *L) {
    module_extend(L, "play", (luaL_Reg[]){{"talk_to", talk_to}, {0}});
}
