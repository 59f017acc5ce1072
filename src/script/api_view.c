// camera and screen.
#include "script/actor.h"

enum { PLAYER, SMOOTH };

static int option_player(const Options *options) {
    return option_given(options, PLAYER) ? check_player(options->L, option_index(options, PLAYER)) : 0;
}

static int follow(lua_State *L) {
    static const char *const NAMES[] = {"player", "smooth", NULL};
    const ActorRef *actor = lua_isnoneornil(L, 1) ? NULL : object_check(L, 1, OBJECT_ACTOR, "what is followed");
    Options options = options_read(L, 2, NAMES);
    double smooth = option_between(&options, SMOOTH, 0, 0, WORLD_EXTENT);
    camera_follow(scene_of(L), option_player(&options), actor ? actor->actor : 0, smooth);
    return 0;
}

static int move_to(lua_State *L) {
    static const char *const NAMES[] = {"player", NULL};
    double x = check_number(L, 1, "x"), y = check_number(L, 2, "y");
    Options options = options_read(L, 3, NAMES);
    camera_move_to(scene_of(L), option_player(&options), (Point){x, y});
    return 0;
}

static int view(lua_State *L) {
    const Scene *scene = scene_of(L);
    Box box = camera_view(scene, check_player(L, 1), 0);
    return return_numbers(L, (double[]){box.left, box.top, scene->world->width, scene->world->height}, 4);
}

static int size(lua_State *L) {
    const World *world = &game_of(L)->world;
    return return_numbers(L, (double[]){world->width, world->height}, 2);
}

static int resize(lua_State *L) {
    lua_Integer width = check_whole(L, 1, "width", 1, MAX_SCREEN_SIDE),
                height = check_whole(L, 2, "height", 1, MAX_SCREEN_SIDE);
    game_of(L)->world.width = (int)width;
    game_of(L)->world.height = (int)height;
    return 0;
}

static int background(lua_State *L) {
    scene_of(L)->background = check_color(L, 1, "the background") | COLOR_BLACK;
    return 0;
}

static int fullscreen(lua_State *L) {
    outbox_post(game_of(L)->outside->host.outbox, (Message){MESSAGE_FULLSCREEN, .on = check_flag(L, 1, "fullscreen")});
    return 0;
}

static int scaling(lua_State *L) {
    bool sharp = check_choice(L, 1, "scaling", SCALING_NAMES);
    outbox_post(game_of(L)->outside->host.outbox, (Message){MESSAGE_SHARP_SCALING, .on = sharp});
    return 0;
}

void api_view_open(lua_State *L) {
    static const luaL_Reg SCREEN[] = {{"size", size},       {"resize", resize},         {"background", background},
                                      {"scaling", scaling}, {"fullscreen", fullscreen}, {0}};
    module_define(L, "camera", (luaL_Reg[]){{"follow", follow}, {"move_to", move_to}, {"view", view}, {0}});
    module_define(L, "screen", SCREEN);
}

void screen_write_entry(lua_State *L, int entry) {
    (void)L, (void)entry;
}

void screen_read_entry(lua_State *L, int entry) {
    (void)L, (void)entry;
}
