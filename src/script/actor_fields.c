// Reading and assigning the fields that the engine keeps for an actor.
#include "script/actor.h"
#include "script/map.h"
#include "sim/body.h"
#include "sim/motion.h"
#include "sim/occupancy.h"
#include "sim/tasks.h"

const char *const ACTOR_FIELD_NAMES[] = {
    PAINT_OPTIONS, SPRITE_OPTIONS, "x",     "y",          "z",           "movement",   "control",    "angle",
    "speed",       "vx",           "vy",    "accel",      "turn",        "facing",     "flying",     "body",
    "visible",     "gone",         "away",  "team",       "hp",          "radius",     "shapes",     "solid",
    "platform",    "diagonal",     "climb", "turn_delay", "jump_height", "jump_ticks", "fall_speed", "mirror",
    "fidget",      "fidget_after", "cell",  "wander",     "route",       "chase",      "follow",     "orbit",
    "name",        "id",           "kind",  "alive",      "level",       "grounded",   "moving",     NULL,
};

int actor_field_at(lua_State *L, int key) {
    int keys = push_game_table(L, GAME_ACTOR_KEYS);
    lua_pushvalue(L, key);
    int field = lua_rawget(L, keys) == LUA_TNUMBER ? (int)lua_tointeger(L, -1) : -1;
    lua_pop(L, 2);
    return field < FIELD_LEVEL ? field : -1;
}

static bool is_of_movement(ActorField field) {
    return field == FIELD_MOVEMENT || (field >= FIELD_SOLID && field < FIELD_CELL) || field >= FIELD_LEVEL;
}

static bool is_habit(ActorField field) {
    return field >= FIELD_WANDER && field <= FIELD_ORBIT;
}

static double *number_field(Actor *actor, ActorField field) {
    switch (field) {
    case FIELD_X: return &actor->at.x;
    case FIELD_Y: return &actor->at.y;
    case FIELD_Z: return &actor->z;
    case FIELD_ANGLE: return &actor->angle;
    case FIELD_SPEED: return &actor->speed;
    case FIELD_VX: return &actor->velocity.x;
    case FIELD_VY: return &actor->velocity.y;
    case FIELD_ACCEL: return &actor->accel;
    case FIELD_TURN: return &actor->turn;
    default: return NULL;
    }
}

static void push_body(lua_State *L, Box body) {
    push_numbers(L, (double[]){body.left, body.top, body.right - body.left, body.bottom - body.top}, 4);
}

static void push_live_field(lua_State *L, const Scene *scene, Actor *actor, ActorField field) {
    const double *number = number_field(actor, field);
    if (number)
        push_number(L, *number);
    else if ((int)field < LOOK_COUNT)
        look_push(L, &actor->look, (LookOption)field, actor_shown_age(actor));
    else if (field == FIELD_CONTROL && actor->control)
        lua_pushinteger(L, actor->control);
    else if (field == FIELD_FACING)
        lua_pushstring(L, FACING_NAMES[actor->facing]);
    else if (field == FIELD_FLYING || field == FIELD_VISIBLE)
        lua_pushboolean(L, field == FIELD_FLYING ? actor->flying : actor->visible);
    else if (field == FIELD_GONE || field == FIELD_AWAY)
        lua_pushboolean(L, field == FIELD_GONE ? actor->gone : actor->away);
    else if (field == FIELD_BODY)
        push_body(L, body_box(scene, actor));
    else if (field == FIELD_TEAM && actor->team)
        lua_pushstring(L, scene->world->teams.texts[actor->team]);
    else if (field == FIELD_HP && actor->has_hp)
        push_number(L, actor->hp);
    else if (field == FIELD_RADIUS)
        actor_push_radius(L, actor);
    else if (field == FIELD_SHAPES)
        actor_push_shapes(L, actor);
    else if (field == FIELD_CELL && scene->map)
        map_push_cell(L, occupancy_cell(scene, actor));
    else if (is_of_movement(field))
        actor_push_movement_field(L, actor, field);
    else
        lua_pushnil(L);
}

// Pushes the maker's field of that name, if there is one.
static bool push_namesake(lua_State *L, int self, ActorField field) {
    lua_pushstring(L, ACTOR_FIELD_NAMES[field]);
    bool found = actor_push_member(L, self, lua_gettop(L)) != LUA_TNIL;
    if (found) lua_replace(L, -2);
    lua_pop(L, found ? 0 : 2);
    return found;
}

void actor_push_field(lua_State *L, int self, ActorField field) {
    if (field >= FIELD_LEVEL && push_namesake(L, self, field)) return;
    const ActorRef *ref = lua_touserdata(L, self);
    Scene *scene;
    Actor *actor = actor_ref_find(L, ref, &scene);
    if (field == FIELD_ALIVE)
        lua_pushboolean(L, actor != NULL);
    else if (field >= FIELD_NAME && field <= FIELD_KIND)
        actor_push_own(L, self, ACTOR_FIELD_NAMES[field]);
    else if (actor && is_habit(field))
        actor_push_habit(L, self, actor, field);
    else if (actor)
        push_live_field(L, scene, actor, field);
    else if (field == FIELD_X || field == FIELD_Y)
        push_number(L, field == FIELD_X ? ref->last_place.x : ref->last_place.y);
    else
        lua_pushnil(L);
}

static bool is_tweening(lua_State *L) {
    const Game *game = game_of(L);
    return game->tweening && game->tweening == game->context.sequence;
}

static void refuse_velocity(lua_State *L, const Actor *actor) {
    if (actor->control)
        sandbox_error(L, "a controlled actor's velocity follows its player; set its speed, or push it with actor:move");
    if (actor->movement == MOVEMENT_GRID)
        sandbox_error(L, "an actor on a grid has no velocity to set; use actor:step or actor:walk");
    sandbox_error(L,
                  "this actor's velocity follows what it is doing; push it with actor:move, or call actor:stop first");
}

static void set_number(lua_State *L, Scene *scene, Actor *actor, ActorField field, double number) {
    if (actor->driven && (field == FIELD_VX || (field == FIELD_VY && !actor_is_platforming(actor))))
        refuse_velocity(L, actor);
    *number_field(actor, field) = number;
    if (field == FIELD_VY) actor->leap.held = false;
    if (field == FIELD_X || field == FIELD_Y) (is_tweening(L) ? motion_glide : motion_jump)(scene, actor, actor->at);
    if (field == FIELD_ANGLE || field == FIELD_SPEED) motion_set_polar(actor, actor->speed, actor->angle);
    if (field == FIELD_VX || field == FIELD_VY) motion_set_velocity(actor, actor->velocity);
}

static void set_look(lua_State *L, Actor *actor, LookOption option, int value) {
    if (option == LOOK_ANIMATION && !lua_isnil(L, value)) {
        const char *name = check_text(L, value, "animation");
        if (!actor_play(actor, name)) look_refuse_animation(L, &actor->look, name);
        return;
    }
    AssetId old_sprite = actor->look.sprite_id;
    if (option != LOOK_ANIMATION) look_set(L, &actor->look, option, value);
    if (option == LOOK_ROTATION && !is_tweening(L)) actor->swept_rotation = actor->look.rotation;
    if (option == LOOK_FRAME) actor->acting = true;
    if (option != LOOK_ANIMATION && actor->look.sprite_id == old_sprite) return;
    actor->acting = false;
    actor->animation_age = 0;
    actor_choose_animation(actor);
}

static void set_body(lua_State *L, Actor *actor, int value) {
    double box[4] = {0};
    if (!lua_isnil(L, value)) check_numbers(L, value, "body", "{ x, y, width, height }", box, 4);
    if (box[2] < 0 || box[3] < 0) sandbox_error(L, "the width and height of 'body' must not be negative");
    actor->has_body = !lua_isnil(L, value);
    actor->body = (Box){box[0], box[1], box[0] + box[2], box[1] + box[3]};
}

static void index_name(lua_State *L, const Scene *scene, int self, int name) {
    int named = push_scene_table(L, scene, SCENE_NAMED);
    luaL_getsubtable(L, named, lua_tostring(L, name));
    lua_pushboolean(L, true);
    lua_rawseti(L, -2, (lua_Integer)((const ActorRef *)lua_touserdata(L, self))->actor);
    lua_pop(L, 2);
}

static void set_label(lua_State *L, const Scene *scene, int self, ActorField field, int value) {
    if (!lua_isnil(L, value)) check_text(L, value, ACTOR_FIELD_NAMES[field]);
    if (field == FIELD_NAME) actor_unindex_name(L, scene, self);
    if (field == FIELD_NAME && !lua_isnil(L, value)) index_name(L, scene, self, value);
    lua_pushstring(L, ACTOR_FIELD_NAMES[field]);
    actor_set_own(L, self, lua_gettop(L), value);
    lua_pop(L, 1);
}

void actor_unindex_name(lua_State *L, const Scene *scene, int self) {
    int named = push_scene_table(L, scene, SCENE_NAMED);
    if (actor_push_own(L, self, "name") == LUA_TSTRING && lua_getfield(L, named, lua_tostring(L, -1)) == LUA_TTABLE) {
        lua_pushnil(L);
        lua_rawseti(L, -2, (lua_Integer)((const ActorRef *)lua_touserdata(L, self))->actor);
        lua_pushnil(L);
        if (!lua_next(L, -2)) {
            lua_pushnil(L);
            lua_setfield(L, named, lua_tostring(L, named + 1));
        }
    }
    lua_settop(L, named - 1);
}

void actor_set_field(lua_State *L, int self, ActorField field, int value) {
    const char *what = ACTOR_FIELD_NAMES[field];
    if (field >= FIELD_KIND)
        sandbox_error(L, "an actor's '%s' cannot be changed%s", what,
                      field == FIELD_ALIVE ? "; use actor:remove()" : "");
    ActorRef *ref = lua_touserdata(L, self);
    Scene *scene;
    Actor *actor = actor_ref_find(L, ref, &scene);
    if (!actor) return;
    ref->chosen |= (uint64_t)1 << field;
    ref->changed_layer |= field == (ActorField)LOOK_LAYER;
    bool given = !lua_isnil(L, value);
    switch (field) {
    case FIELD_CONTROL:
        motion_set_control(scene, actor, lua_toboolean(L, value) ? check_player(L, value) + 1 : 0);
        break;
    case FIELD_FACING:
        actor->facing = (uint8_t)check_choice(L, value, what, FACING_NAMES);
        actor_choose_animation(actor);
        break;
    case FIELD_FLYING: actor->flying = check_flag(L, value, what); break;
    case FIELD_VISIBLE: actor->visible = check_flag(L, value, what); break;
    case FIELD_GONE: actor->gone = check_flag(L, value, what); break;
    case FIELD_AWAY: actor->away = check_flag(L, value, what); break;
    case FIELD_BODY: set_body(L, actor, value); break;
    case FIELD_TEAM:
        actor_set_team(scene, actor, given ? check_name(L, value, what, &scene->world->teams) : TEAM_NONE);
        break;
    case FIELD_HP:
        actor->hp = given && check_number(L, value, what) > 0 ? lua_tonumber(L, value) : 0;
        actor->has_hp = given;
        break;
    case FIELD_RADIUS: actor_set_radius(L, scene, actor, value); break;
    case FIELD_SHAPES: actor_set_shapes(L, scene, actor, value); break;
    case FIELD_WANDER:
    case FIELD_ROUTE:
    case FIELD_CHASE:
    case FIELD_FOLLOW:
    case FIELD_ORBIT: actor_set_habit(L, self, field, value); return;
    case FIELD_CELL: {
        Point cell = check_place(L, value, what);
        if (!scene->map) sandbox_error(L, "'cell' needs a map, and this scene has none");
        motion_place(scene, actor, (Cell){(int)cell.x, (int)cell.y});
        break;
    }
    case FIELD_NAME:
    case FIELD_ID: set_label(L, scene, self, field, value); break;
    default:
        if ((int)field < LOOK_COUNT)
            set_look(L, actor, (LookOption)field, value);
        else if (is_of_movement(field))
            actor_set_movement_field(L, scene, actor, field, value);
        else
            set_number(L, scene, actor, field, check_number(L, value, what));
    }
    if (((int)field >= LOOK_SCALE && (int)field < LOOK_COUNT) || field == FIELD_BODY) body_changed(scene, actor);
}
