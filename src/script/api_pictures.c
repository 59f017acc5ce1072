// pictures: images and arrows that stay, and their handles.
#include "script/view.h"

#include <math.h>

typedef struct PosterRef {
    Handle scene, poster;
} PosterRef;

// A handle's fields are its options, and `alive`. A Look's come first, and then those that both kinds have.
#define SHARED_OPTIONS PAINT_OPTIONS, SPRITE_OPTIONS, "visible", "player"
enum { VISIBLE = LOOK_COUNT, PLAYER, OWN };
enum { X = OWN, Y, WORLD, ON, PIVOT };
enum { MARGIN = OWN, HOVER, GOAL };
static const char *const PICTURE_NAMES[] = {SHARED_OPTIONS, "x", "y", "world", "on", "pivot", NULL};
static const char *const ARROW_NAMES[] = {SHARED_OPTIONS, "margin", "hover", "goal", NULL};
static const char *const ARROW_OPTIONS[] = {SHARED_OPTIONS, "margin", "hover", NULL};

// A script that sets x, y or rotation each tick gets smooth frames. A longer jump is shown as one.
static const double LONGEST_SMOOTH_JUMP = 24;
static const Color ARROW_COLOR = 0xffffd84a;
enum { ARROW_MARGIN = 4, LAYER_ARROW = 515 }; // over any HUD, and under the kit's dialogue and menus

// A handle's user value tells which kind it is, even when it is gone.
static bool is_arrow(lua_State *L) {
    lua_getiuservalue(L, 1, 1);
    bool arrow = lua_toboolean(L, -1);
    lua_pop(L, 1);
    return arrow;
}

static Poster *find_by(lua_State *L, const PosterRef *ref, Scene **scene) {
    *scene = world_find_scene(&game_of(L)->world, ref->scene);
    return *scene ? posters_find(*scene, ref->poster) : NULL;
}

static Poster *find(lua_State *L, Scene **scene) {
    return find_by(L, object_check(L, 1, OBJECT_PICTURE, NULL), scene);
}

bool picture_is_gone(lua_State *L, int index) {
    const PosterRef *ref = object_test(L, index, OBJECT_PICTURE);
    Scene *scene;
    return ref && !find_by(L, ref, &scene);
}

// An actor that is gone is kept too, and takes the picture with it.
static Handle check_anchor(lua_State *L, const Scene *scene, int index, const char *what) {
    const ActorRef *ref = object_check(L, index, OBJECT_ACTOR, what);
    if (ref->scene != scene->handle) sandbox_error(L, "that actor belongs to another scene");
    return ref->actor;
}

static Box check_margin(lua_State *L, int index) {
    double sides[4];
    if (lua_istable(L, index))
        check_numbers(L, index, "margin", "{ left, top, right, bottom }", sides, 4);
    else
        sides[0] = sides[1] = sides[2] = sides[3] = check_number(L, index, "margin");
    return (Box){sides[0], sides[1], sides[2], sides[3]};
}

// One number when the sides are alike, so that it can be tweened.
static void push_margin(lua_State *L, Box margin) {
    if (margin.left == margin.top && margin.left == margin.right && margin.left == margin.bottom)
        push_number(L, margin.left);
    else
        push_numbers(L, (double[]){margin.left, margin.top, margin.right, margin.bottom}, 4);
}

static void set_arrow_field(lua_State *L, const Scene *scene, Poster *poster, int field, int value) {
    if (field == MARGIN) poster->margin = check_margin(L, value);
    if (field == HOVER) poster->hovers = check_flag(L, value, "hover");
    if (field != GOAL) return;
    Handle on = object_test(L, value, OBJECT_ACTOR) ? check_anchor(L, scene, value, "the goal") : 0;
    poster->at = poster->before.at = on ? (Point){0, 0} : check_place(L, value, "the goal");
    poster->on = on;
}

static void set_picture_field(lua_State *L, const Scene *scene, Poster *poster, int field, int value) {
    double pivot[2];
    switch (field) {
    case X: poster->at.x = check_number(L, value, "x"); break;
    case Y: poster->at.y = check_number(L, value, "y"); break;
    case WORLD: poster->in_world = check_flag(L, value, "world"); break;
    case ON: poster->on = lua_isnil(L, value) ? 0 : check_anchor(L, scene, value, "on"); break;
    default: check_numbers(L, value, "pivot", "{ x, y }", pivot, 2); poster->pivot = (Point){pivot[0], pivot[1]};
    }
    poster->in_world |= poster->on != 0;
}

static void set_field(lua_State *L, const Scene *scene, Poster *poster, int field, int value) {
    const Animation *animation = poster->look.animation;
    if (field < LOOK_COUNT)
        look_set(L, &poster->look, (LookOption)field, value);
    else if (field == VISIBLE)
        poster->visible = check_flag(L, value, "visible");
    else if (field == PLAYER)
        poster->player = (uint8_t)(lua_isnil(L, value) ? 0 : check_player(L, value) + 1);
    else
        (poster->arrow ? set_arrow_field : set_picture_field)(L, scene, poster, field, value);
    bool replays = field == LOOK_ANIMATION && animation && !animation->loop;
    if (replays || poster->look.animation != animation)
        poster->animated_from = scene->schedule.clocks[poster->clock].tick;
}

static void push_field(lua_State *L, const Scene *scene, const Poster *poster, int field) {
    if (field < LOOK_COUNT) {
        look_push(L, &poster->look, (LookOption)field, poster_age(scene, poster));
    } else if (field == VISIBLE) {
        lua_pushboolean(L, poster->visible);
    } else if (field == PLAYER) {
        poster->player ? lua_pushinteger(L, poster->player) : lua_pushnil(L);
    } else if (field == (poster->arrow ? GOAL : ON) && poster->on) {
        actor_push(L, scene, poster->on);
    } else if (poster->arrow && field == GOAL) {
        lua_newtable(L);
        set_number_field(L, "x", poster->at.x);
        set_number_field(L, "y", poster->at.y);
    } else if (poster->arrow) {
        field == MARGIN ? push_margin(L, poster->margin) : lua_pushboolean(L, poster->hovers);
    } else if (field == X || field == Y) {
        push_number(L, field == X ? poster->at.x : poster->at.y);
    } else if (field == PIVOT) {
        push_numbers(L, (double[]){poster->pivot.x, poster->pivot.y}, 2);
    } else {
        field == WORLD ? lua_pushboolean(L, poster->in_world) : lua_pushnil(L);
    }
}

static int index_poster(lua_State *L) {
    Scene *scene;
    const Poster *poster = find(L, &scene);
    const char *const *names = is_arrow(L) ? ARROW_NAMES : PICTURE_NAMES;
    int field = find_choice(L, 2, names);
    if (field >= 0 && poster)
        push_field(L, scene, poster, field);
    else if (field >= 0)
        lua_pushnil(L);
    else if (find_choice(L, 2, (const char *const[]){"alive", NULL}) == 0)
        lua_pushboolean(L, poster != NULL);
    else
        return object_method(L, names);
    return 1;
}

static void jump_if_far(double *before, double now, double longest) {
    if (fabs(now - *before) > longest) *before = now;
}

static int assign_poster(lua_State *L) {
    Scene *scene;
    Poster *poster = find(L, &scene);
    const char *const *names = is_arrow(L) ? ARROW_NAMES : PICTURE_NAMES;
    int field = find_choice(L, 2, names);
    if (field < 0) return unknown_name(L, "field", luaL_tolstring(L, 2, NULL), names);
    if (!poster) return 0;
    const Game *game = game_of(L);
    poster_will_move(scene, poster, game->context.clock);
    set_field(L, scene, poster, field, 3);
    if (game->tweening && game->tweening == game->context.sequence) return 0;
    PosterPose *before = &poster->before;
    if (field == X && !poster->arrow) jump_if_far(&before->at.x, poster->at.x, LONGEST_SMOOTH_JUMP);
    if (field == Y && !poster->arrow) jump_if_far(&before->at.y, poster->at.y, LONGEST_SMOOTH_JUMP);
    if (field == LOOK_ROTATION) jump_if_far(&before->rotation, poster->look.rotation, LONGEST_SMOOTH_JUMP);
    if (field == LOOK_SCALE) before->scale = poster->look.scale;
    if (field == LOOK_ALPHA) before->alpha = poster->look.alpha;
    return 0;
}

static Poster plain_poster(lua_State *L) {
    return (Poster){.look = look_plain(LAYER_PICTURE), .visible = true, .clock = game_of(L)->context.clock};
}

static int return_added(lua_State *L, Poster *poster, const Options *options) {
    Scene *scene = scene_of(L);
    for (int field = 0; options->names[field]; field++)
        if (option_given(options, field)) set_field(L, scene, poster, field, option_index(options, field));
    if (posters_count(&scene->posters) >= MAX_POSTERS)
        sandbox_fail(L, "more than %d pictures at once: they stay until removed, unlike draw.sprite", MAX_POSTERS);
    PosterRef *ref = lua_newuserdatauv(L, sizeof *ref, 1);
    *ref = (PosterRef){scene->handle, posters_add(scene, *poster)->handle};
    object_brand(L, OBJECT_PICTURE);
    lua_pushboolean(L, poster->arrow);
    lua_setiuservalue(L, -2, 1);
    return 1;
}

static int show(lua_State *L) {
    Poster poster = plain_poster(L);
    check_text(L, 1, "the sprite's name");
    look_set(L, &poster.look, LOOK_SPRITE, 1);
    Options options = options_read(L, 2, PICTURE_NAMES);
    const World *world = &game_of(L)->world;
    poster.pivot = (Point){0.5, 0.5};
    if (!option_given(&options, ON) && !option_given(&options, PIVOT) && !option_flag(&options, WORLD, false))
        poster.at = (Point){world->width / 2.0, world->height / 2.0};
    return return_added(L, &poster, &options);
}

static int arrow(lua_State *L) {
    Poster poster = plain_poster(L);
    poster.arrow = true;
    poster.look.layer = LAYER_ARROW;
    poster.margin = (Box){ARROW_MARGIN, ARROW_MARGIN, ARROW_MARGIN, ARROW_MARGIN};
    lua_settop(L, 2);
    set_field(L, scene_of(L), &poster, GOAL, 1);
    Options options = options_read(L, 2, ARROW_OPTIONS);
    if (!option_given(&options, LOOK_SPRITE)) poster.look.color = ARROW_COLOR;
    return return_added(L, &poster, &options);
}

static int remove_poster(lua_State *L) {
    Scene *scene;
    Poster *poster = find(L, &scene);
    if (poster) posters_remove(scene, poster);
    return 0;
}

static int clear(lua_State *L) {
    LIST_EACH (poster, scene_of(L)->posters.slots)
        if (poster->handle && !poster->arrow) posters_remove(scene_of(L), poster);
    return 0;
}

void api_pictures_open(lua_State *L) {
    object_define(L, OBJECT_PICTURE, "picture",
                  (luaL_Reg[]){{"__index", index_poster}, {"__newindex", assign_poster}, {0}},
                  (luaL_Reg[]){{"remove", remove_poster}, {0}});
    module_define(L, "pictures", (luaL_Reg[]){{"show", show}, {"arrow", arrow}, {"clear", clear}, {0}});
}
