// bullets: kinds, firing, and calls on all bullets at once.
#include "base/maths.h"
#include "script/actor.h"
#include "script/bullet.h"

#include <math.h>

static BulletKind *check_kind(lua_State *L, int index, const char *what) {
    return &((KindRef *)object_check(L, index, OBJECT_BULLET_KIND, what))->kind;
}

// A count, or true for no limit.
static uint32_t option_pierce(const Options *options, int option, uint32_t otherwise) {
    if (!option_given(options, option)) return otherwise;
    int index = option_index(options, option);
    if (lua_isboolean(options->L, index)) return lua_toboolean(options->L, index) ? UINT32_MAX : 0;
    return (uint32_t)check_whole(OPTION(options, option), 0, MAX_ACTORS);
}

static double option_range(const Options *options, int option, double otherwise) {
    double range = option_between(options, option, otherwise, 0, INFINITY);
    return range > WORLD_EXTENT ? INFINITY : range;
}

static void set_on_hit(lua_State *L, int self, int handler) {
    if (!lua_isnil(L, handler)) check_function(L, handler, "on_hit");
    check_kind(L, self, NULL)->listens = !lua_isnil(L, handler);
    lua_pushvalue(L, handler);
    lua_setiuservalue(L, self, KIND_ON_HIT);
}

static int define_kind(lua_State *L) {
    enum { RADIUS = LOOK_PALETTE + 1, DAMAGE, CULL, ROTATE, PIERCE, RANGE, TOUCHES, ON_HIT };
    static const char *const NAMES[] = {PAINT_OPTIONS, "scale",  "sprite",  "frame",  "animation",
                                        "palette",     "radius", "damage",  "cull",   "rotate",
                                        "pierce",      "range",  "touches", "on_hit", NULL};
    Options options = options_read(L, 1, NAMES);
    BulletKind kind = {.look = look_plain(LAYER_BULLETS)};
    look_read(&kind.look, &options, RADIUS);
    kind.look.scale = option_between(&options, LOOK_SCALE, 1, 0.01, 100);
    kind.look.color = color_fade(kind.look.color, (float)kind.look.alpha);
    kind.radius = option_between(&options, RADIUS, 2, 0, 100000);
    if (!kind.look.sprite) kind.look.sprite = assets_disc(assets_of(L), (int)CLAMP(ceil(kind.radius), 1, 256));
    kind.damage = option_number(&options, DAMAGE, 1);
    kind.cull = option_flag(&options, CULL, true);
    kind.rotates = option_flag(&options, ROTATE, kind.look.sprite->width != kind.look.sprite->height);
    kind.pierce = option_pierce(&options, PIERCE, 0);
    kind.range = option_range(&options, RANGE, INFINITY);
    kind.touches = option_given(&options, TOUCHES) ? check_layers(OPTION(&options, TOUCHES)) : 1U << HIT_LAYER_BODY;

    *(KindRef *)lua_newuserdatauv(L, sizeof(KindRef), KIND_ON_HIT) = (KindRef){++game_of(L)->kinds_made, 0, kind};
    object_brand(L, OBJECT_BULLET_KIND);
    if (option_given(&options, ON_HIT)) set_on_hit(L, lua_gettop(L), option_index(&options, ON_HIT));
    return 1;
}

static const char *const KIND_FIELDS[] = {"on_hit", "radius", "damage", "sprite", NULL};

static int index_kind(lua_State *L) {
    const BulletKind *kind = check_kind(L, 1, NULL);
    switch (find_choice(L, 2, KIND_FIELDS)) {
    case 0: lua_getiuservalue(L, 1, KIND_ON_HIT); return 1;
    case 1: push_number(L, kind->radius); return 1;
    case 2: push_number(L, kind->damage); return 1;
    case 3: look_push(L, &kind->look, LOOK_SPRITE, 0); return 1;
    default: return object_method(L, KIND_FIELDS);
    }
}

static int assign_to_kind(lua_State *L) {
    if (find_choice(L, 2, KIND_FIELDS) != 0) sandbox_error(L, "only the on_hit of a kind of bullet can be changed");
    set_on_hit(L, 1, 3);
    return 0;
}

// Bullets are on the team of the actor or the bullet that they come from.
static void take_side(lua_State *L, int from, Volley *volley) {
    const ActorRef *actor = object_test(L, from, OBJECT_ACTOR);
    const GroupRef *parent = actor ? NULL : object_test(L, from, OBJECT_BULLET);
    if (actor) {
        uint8_t team = actor_ref_team(L, actor);
        volley->owner = actor->actor;
        const Actor *firer = actors_find(&scene_of(L)->actors, actor->actor);
        if (firer) volley->altitude = bullets_altitude(scene_of(L), volley->at, firer);
        if (firer) hearing_shot(scene_of(L), firer);
        if (team != TEAM_NONE) volley->team = team;
    } else if (parent) {
        Bullet bullet = group_ref_first(L, parent);
        volley->owner = block_owner(bullet.block, bullet.lane);
        const Batch *batch = &world_find_scene(&game_of(L)->world, parent->scene)->bullets.batches.items[bullet.batch];
        volley->team = batch->team;
        volley->altitude = batch->altitude;
    }
}

static void keep_kind(lua_State *L, const Scene *scene, int kind, uint32_t batch) {
    int kinds = push_scene_table(L, scene, SCENE_BULLET_KINDS);
    lua_pushvalue(L, kind);
    lua_rawseti(L, kinds, batch + 1);
    lua_pop(L, 1);
    if (batch >= MAX_BATCHES)
        sandbox_fail(L, "more than %d kinds of bullet fired in one scene: make each kind once, and fire it many times",
                     MAX_BATCHES);
}

static int fire(lua_State *L) {
    enum { X, Y, ANGLE, SPEED, FROM, AT, COUNT, SPREAD, TURN, ACCEL, DISTANCE, COLOR, TEAM, RANGE, PIERCE };
    static const char *const NAMES[] = {"x",    "y",     "angle",    "speed", "from", "at",    "count",  "spread",
                                        "turn", "accel", "distance", "color", "team", "range", "pierce", NULL};
    Scene *scene = scene_of(L);
    const BulletKind *kind = check_kind(L, 1, "what is fired");
    Options options = options_read(L, 2, NAMES);
    Volley volley = {.kind = kind, .team = TEAM_ENEMY, .tint = kind->look.color};
    if (option_given(&options, FROM)) volley.at = check_place(OPTION(&options, FROM));
    volley.at = (Point){option_number(&options, X, volley.at.x), option_number(&options, Y, volley.at.y)};
    volley.altitude = bullets_altitude(scene, volley.at, NULL);
    if (option_given(&options, FROM)) take_side(L, option_index(&options, FROM), &volley);
    volley.angle = option_number(&options, ANGLE, 0);
    if (option_given(&options, AT)) {
        Point gap = point_minus(check_place(OPTION(&options, AT)), volley.at);
        volley.angle += maths_angle(gap.x, gap.y);
    }
    volley.speed = option_number(&options, SPEED, 1);
    volley.count = (uint32_t)option_whole(&options, COUNT, 1, 0, MAX_BULLETS);
    volley.spread = option_number(&options, SPREAD, 0);
    volley.turn = option_number(&options, TURN, 0);
    volley.accel = option_number(&options, ACCEL, 0);
    volley.distance = option_number(&options, DISTANCE, 0);
    volley.range = option_range(&options, RANGE, kind->range);
    volley.pierce = option_pierce(&options, PIERCE, kind->pierce);
    if (option_given(&options, COLOR))
        volley.tint = color_fade(check_color(OPTION(&options, COLOR)), (float)kind->look.alpha);
    if (option_given(&options, TEAM)) volley.team = check_name(OPTION(&options, TEAM), &scene->world->teams);
    if (game_of(L)->context.clock == CLOCK_WORLD)
        volley.late = (double)(scene->schedule.clocks[CLOCK_WORLD].now & (TIME_TICK - 1)) / (double)TIME_TICK;
    if (!bullets_have_room(scene, volley.count)) sandbox_fail(L, "more than %d bullets at once", MAX_BULLETS);

    GroupRef *group = lua_newuserdatauv(L, sizeof *group, 0);
    uint32_t batches = scene->bullets.batches.count;
    *group = (GroupRef){scene->handle, bullets_fire(scene, &volley)};
    if (group->group.batch == batches) keep_kind(L, scene, 1, batches);
    object_brand(L, OBJECT_GROUP);
    return 1;
}

static BatchFilter check_filter(lua_State *L) {
    enum { KIND, TEAM };
    static const char *const NAMES[] = {"kind", "team", NULL};
    Options options = options_read(L, 1, NAMES);
    BatchFilter filter = {NULL, -1};
    if (option_given(&options, KIND)) filter.kind = check_kind(OPTION(&options, KIND));
    if (option_given(&options, TEAM)) filter.team = check_name(OPTION(&options, TEAM), &game_of(L)->world.teams);
    return filter;
}

static int count_or_clear(lua_State *L, bool clearing) {
    Bullets *bullets = &scene_of(L)->bullets;
    BatchFilter filter = check_filter(L);
    lua_Integer count = 0;
    for (uint32_t batch = 0; batch < bullets->batches.count; batch++) {
        if (!batch_passes(&bullets->batches.items[batch], filter)) continue;
        count += bullets->batches.items[batch].live_count;
        if (clearing)
            GROUP_EACH (bullet, bullets, bullets_whole_batch(batch)) bullet_remove(bullets, bullet);
    }
    lua_pushinteger(L, count);
    return 1;
}

static int count(lua_State *L) {
    return count_or_clear(L, false);
}

static int clear(lua_State *L) {
    return count_or_clear(L, true);
}

static int each(lua_State *L) {
    const Scene *scene = scene_of(L);
    BatchFilter filter = check_filter(L);
    return bullet_push_iterator(L, (GroupRef){scene->handle, {0, scene->world->bullets_fired, 0}}, &filter);
}

void api_bullets_open(lua_State *L) {
    static const luaL_Reg BULLETS[] = {{"kind", define_kind}, {"fire", fire}, {"count", count},
                                       {"clear", clear},      {"each", each}, {0}};
    object_define(L, OBJECT_BULLET_KIND, "bullet kind",
                  (luaL_Reg[]){{"__index", index_kind}, {"__newindex", assign_to_kind}, {0}}, NULL);
    bullet_handles_open(L);
    module_define(L, "bullets", BULLETS);
}
