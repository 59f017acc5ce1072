// Handles to single bullets and to groups.
#include "base/maths.h"
#include "script/actor.h"
#include "script/bullet.h"

#include <string.h>

// Those up to COLOR can be assigned.
enum { X, Y, ANGLE, SPEED, ACCEL, TURN, COLOR, VX, VY, AGE, KIND, TEAM, ALIVE, FIELD_TOTAL };
static const char *const FIELDS[] = {"x",  "y",  "angle", "speed", "accel", "turn",  "color",
                                     "vx", "vy", "age",   "kind",  "team",  "alive", NULL};

static Scene *home_of(lua_State *L, const GroupRef *ref) {
    return world_find_scene(&game_of(L)->world, ref->scene);
}

Bullet group_ref_first(lua_State *L, const GroupRef *ref) {
    const Scene *scene = home_of(L, ref);
    return scene ? bullets_first(&scene->bullets, ref->group) : (Bullet){0};
}

void bullet_push(lua_State *L, const Scene *scene, Bullet bullet) {
    uint64_t id = block_id(bullet.block, bullet.lane);
    int handles = push_game_table(L, GAME_BULLET_HANDLES);
    if (lua_rawgeti(L, handles, (lua_Integer)id) == LUA_TNIL) {
        lua_pop(L, 1);
        *(GroupRef *)sandbox_new_identified(L, sizeof(GroupRef), id) =
            (GroupRef){scene->handle, {id, id + 1, bullet.batch}};
        object_brand(L, OBJECT_BULLET);
        lua_pushvalue(L, -1);
        lua_rawseti(L, handles, (lua_Integer)id);
    }
    lua_remove(L, handles);
}

void bullet_push_kind(lua_State *L, const Scene *scene, uint32_t batch) {
    lua_rawgeti(L, push_scene_table(L, scene, SCENE_BULLET_KINDS), batch + 1);
    lua_remove(L, -2);
}

static double number_of(const Scene *scene, const BulletBlock *block, uint32_t lane, int field) {
    switch (field) {
    case X: return block->x[lane];
    case Y: return block->y[lane];
    case ANGLE: return (float)maths_angle(block->dx[lane], block->dy[lane]);
    case SPEED: return block->speed[lane];
    case ACCEL: return block->accel[lane];
    case TURN: return block->turn[lane];
    case VX: return block->dx[lane] * block->speed[lane];
    case VY: return block->dy[lane] * block->speed[lane];
    default: return (uint32_t)scene->schedule.clocks[CLOCK_WORLD].tick - block->born[lane];
    }
}

static void push_field(lua_State *L, const GroupRef *ref, int field) {
    const Scene *scene = home_of(L, ref);
    Bullet bullet = group_ref_first(L, ref);
    if (field == ALIVE)
        lua_pushboolean(L, bullet.block != NULL);
    else if (!bullet.block)
        lua_pushnil(L);
    else if (field == KIND)
        bullet_push_kind(L, scene, bullet.batch);
    else if (field == TEAM)
        lua_pushstring(L, scene->world->teams.texts[scene->bullets.batches.items[bullet.batch].team]);
    else if (field == COLOR)
        push_color(L, bullet.block->tint[bullet.lane]);
    else
        push_number(L, number_of(scene, bullet.block, bullet.lane, field));
}

void bullet_push_description(lua_State *L, int self) {
    lua_newtable(L);
    for (int field = 0; field < FIELD_TOTAL; field++) {
        push_field(L, lua_touserdata(L, self), field);
        lua_setfield(L, -2, FIELDS[field]);
    }
}

static int index_bullet(lua_State *L) {
    int field = find_choice(L, 2, FIELDS);
    if (field < 0) return object_method(L, FIELDS);
    push_field(L, lua_touserdata(L, 1), field);
    return 1;
}

static int index_group(lua_State *L) {
    if (find_choice(L, 2, FIELDS) != ALIVE) return object_method(L, FIELDS + ALIVE);
    push_field(L, lua_touserdata(L, 1), ALIVE);
    return 1;
}

static void set_field(lua_State *L, const GroupRef *ref, int field, int value) {
    double number = field == COLOR ? check_color(L, value, FIELDS[field]) : check_number(L, value, FIELDS[field]);
    const Scene *scene = home_of(L, ref);
    if (!scene) return;
    GROUP_EACH (bullet, &scene->bullets, ref->group) {
        switch (field) {
        case X: bullet.block->x[bullet.lane] = (float)number; break;
        case Y: bullet.block->y[bullet.lane] = (float)number; break;
        case ANGLE: bullet_set_angle(bullet, number); break;
        case SPEED: bullet.block->speed[bullet.lane] = (float)number; break;
        case ACCEL: bullet_set_accel(bullet, number); break;
        case TURN: bullet_set_turn(bullet, number); break;
        default: bullet_set_tint(bullet, (Color)number); break;
        }
    }
}

static int assign_to_bullet(lua_State *L) {
    int field = find_choice(L, 2, FIELDS);
    if (field < 0 || field > COLOR)
        sandbox_error(L, "a bullet's '%s' cannot be set; to keep your own data, use the bullet as a key in a table",
                      luaL_tolstring(L, 2, NULL));
    set_field(L, lua_touserdata(L, 1), field, 3);
    return 0;
}

static const GroupRef *own_group(lua_State *L) {
    const GroupRef *ref = object_test(L, 1, OBJECT_BULLET);
    return ref ? ref : object_check(L, 1, OBJECT_GROUP, NULL);
}

static double angle_from(Point from, Point to) {
    return maths_angle(to.x - from.x, to.y - from.y);
}

static Point center_of(const Bullets *bullets, BulletGroup group) {
    Point sum = {0, 0};
    double count = 0;
    GROUP_EACH (bullet, bullets, group) {
        sum = point_along(sum, bullet_position(bullet), 1);
        count++;
    }
    return count > 0 ? (Point){sum.x / count, sum.y / count} : sum;
}

static int move(lua_State *L) {
    enum { AT = COLOR - ANGLE + 1, TOWARD };
    static const char *const NAMES[] = {"angle", "speed", "accel", "turn", "color", "at", "toward", NULL};
    const GroupRef *ref = own_group(L);
    Options options = options_read(L, 2, NAMES);
    int aim = option_given(&options, AT) ? AT : option_given(&options, TOWARD) ? TOWARD : 0;
    Point target = aim ? check_place(OPTION(&options, aim)) : (Point){0, 0};
    double offset = option_number(&options, 0, 0);
    for (int field = ANGLE; field <= COLOR; field++)
        if (option_given(&options, field - ANGLE)) set_field(L, ref, field, option_index(&options, field - ANGLE));
    const Scene *scene = home_of(L, ref);
    if (scene && aim) {
        Point center = center_of(&scene->bullets, ref->group);
        GROUP_EACH (bullet, &scene->bullets, ref->group)
            bullet_set_angle(bullet, offset + angle_from(aim == AT ? bullet_position(bullet) : center, target));
    }
    lua_settop(L, 1);
    return 1;
}

static int count_or_remove(lua_State *L, bool removing) {
    const GroupRef *ref = own_group(L);
    Scene *scene = home_of(L, ref);
    lua_Integer count = 0;
    if (scene) {
        GROUP_EACH (bullet, &scene->bullets, ref->group) {
            if (removing) bullet_remove(&scene->bullets, bullet);
            count++;
        }
    }
    lua_pushinteger(L, count);
    return 1;
}

static int count(lua_State *L) {
    return count_or_remove(L, false);
}

static int remove_all(lua_State *L) {
    return count_or_remove(L, true);
}

// It goes by ids, so it stays right whatever happens to the bullets between two calls.
typedef struct Cursor {
    GroupRef ref;
    BatchFilter filter;
    uint32_t end_batch;
} Cursor;

static int next_bullet(lua_State *L) {
    Cursor *cursor = lua_touserdata(L, lua_upvalueindex(1));
    BulletGroup *left = &cursor->ref.group;
    const Scene *scene = home_of(L, &cursor->ref);
    for (; scene && left->batch < cursor->end_batch; left->batch++, left->first = 0) {
        if (!batch_passes(&scene->bullets.batches.items[left->batch], cursor->filter)) continue;
        Bullet bullet = bullets_first(&scene->bullets, *left);
        if (!bullet.block) continue;
        left->first = block_id(bullet.block, bullet.lane) + 1;
        bullet_push(L, scene, bullet);
        return 1;
    }
    lua_pushnil(L);
    return 1;
}

int bullet_push_iterator(lua_State *L, GroupRef ref, const BatchFilter *filter) {
    Cursor *cursor = lua_newuserdatauv(L, sizeof *cursor, 0);
    *cursor = (Cursor){ref, {NULL, -1}, ref.group.batch + 1};
    if (filter) *cursor = (Cursor){ref, *filter, home_of(L, &ref)->bullets.batches.count};
    lua_pushcclosure(L, next_bullet, 1);
    return 1;
}

static int each(lua_State *L) {
    return bullet_push_iterator(L, *own_group(L), NULL);
}

void bullet_handles_open(lua_State *L) {
    object_define(L, OBJECT_BULLET, "bullet",
                  (luaL_Reg[]){{"__index", index_bullet}, {"__newindex", assign_to_bullet}, {0}},
                  (luaL_Reg[]){{"move", move}, {"remove", remove_all}, {0}});
    object_define(L, OBJECT_GROUP, "group", (luaL_Reg[]){{"__index", index_group}, {0}},
                  (luaL_Reg[]){{"move", move}, {"remove", remove_all}, {"count", count}, {"each", each}, {0}});
    // Whether a handle was collected and made again cannot be told, so they can be held weakly.
    push_game_table(L, GAME_BULLET_HANDLES);
    make_weak(L, "v");
    lua_pop(L, 1);
}
