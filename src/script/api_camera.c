// camera.
#include "script/view.h"

#include <math.h>

static const double PAN_TICKS = 60;
static const char *const ONLY_PLAYER[] = {"player", NULL}, *const TIMED[] = {TIMING_OPTIONS, "player", NULL};

static int option_player(const Options *options, int option) {
    return option_given(options, option) ? check_player(options->L, option_index(options, option)) : 0;
}

static int read_only_player(lua_State *L, int index) {
    Options options = options_read(L, index, ONLY_PLAYER);
    return option_player(&options, 0);
}

static int read_timed(lua_State *L, int index, double over, CameraTiming *timing) {
    Options options = options_read(L, index, TIMED);
    *timing = (CameraTiming){view_read_timing(&options, (double)own_clock(L)->tick, over, "in_out_sine"),
                             game_of(L)->context.clock};
    return option_player(&options, TIMING_COUNT);
}

static bool time_is_up(const Scene *scene, int clock, double end) {
    return (double)scene->schedule.clocks[clock].tick >= end;
}

static int return_wait(lua_State *L, CameraTiming timing) {
    return view_return_wait(L, time_is_up, timing.clock, timing.time.start + timing.time.length);
}

static Point option_pair(const Options *options, int option, const char *form) {
    double pair[2] = {0, 0};
    if (option_given(options, option)) check_numbers(OPTION(options, option), form, pair, 2);
    return (Point){pair[0], pair[1]};
}

// Two numbers, or a place in their stead. An actor is where it is drawn. `next` gets the index of what follows.
static Point check_target(lua_State *L, int *next) {
    *next = lua_isnumber(L, 1) ? 3 : 2;
    const Actor *actor = view_test_actor(L, 1);
    if (actor) return actor_shown_at(scene_of(L), actor, 0);
    if (*next == 2) return check_place(L, 1, "the place");
    double x = check_number(L, 1, "x");
    return (Point){x, check_number(L, 2, "y")};
}

static int follow(lua_State *L) {
    enum { PLAYER, SMOOTH, OFFSET, DEAD_ZONE };
    static const char *const NAMES[] = {"player", "smooth", "offset", "dead_zone", NULL};
    if (!lua_isnoneornil(L, 1)) object_check(L, 1, OBJECT_ACTOR, "what is followed");
    const Actor *actor = view_test_actor(L, 1);
    Options options = options_read(L, 2, NAMES);
    int player = option_player(&options, PLAYER);
    Point offset = option_pair(&options, OFFSET, "{ x, y }");
    Point zone = option_pair(&options, DEAD_ZONE, "{ width, height }");
    if (zone.x < 0 || zone.y < 0) sandbox_error(L, "the width and height of 'dead_zone' must not be negative");
    double smooth = option_between(&options, SMOOTH, 0, 0, WORLD_EXTENT);
    camera_follow(scene_of(L), player, actor ? actor->handle : 0, smooth);
    scene_of(L)->cameras[player].offset = offset;
    scene_of(L)->cameras[player].dead_zone = (Point){zone.x / 2, zone.y / 2};
    return 0;
}

static int move_to(lua_State *L) {
    int options;
    Point at = check_target(L, &options);
    camera_move_to(scene_of(L), read_only_player(L, options), at);
    return 0;
}

static int pan_to(lua_State *L) {
    Scene *scene = scene_of(L);
    int options;
    Point at = check_target(L, &options);
    const Actor *actor = view_test_actor(L, 1);
    CameraTiming timing;
    int player = read_timed(L, options, PAN_TICKS, &timing);
    Camera before = *camera_used(scene, player);
    if (actor)
        camera_follow(scene, player, actor->handle, scene->cameras[player].smooth);
    else
        camera_move_to(scene, player, at);
    camera_pan(scene, player, &before, timing);
    return return_wait(L, timing);
}

static int snap(lua_State *L) {
    camera_snap(scene_of(L), read_only_player(L, 1));
    return 0;
}

static int zoom(lua_State *L) {
    double factor = check_between(L, 1, "the zoom", 1.0 / ZOOM_FARTHEST, ZOOM_NEAREST);
    CameraTiming timing;
    int player = read_timed(L, 2, 0, &timing);
    camera_zoom_to(scene_of(L), player, factor, timing);
    return return_wait(L, timing);
}

static int zoom_level(lua_State *L) {
    push_number(L, camera_zoom(scene_of(L), check_player(L, 1)));
    return 1;
}

static bool scroll_has_ended(const Scene *scene, int player, double ended_before) {
    const Camera *camera = &scene->cameras[player];
    return camera->scrolls_ended != ended_before || (camera->velocity.x == 0 && camera->velocity.y == 0);
}

static int scroll(lua_State *L) {
    enum { PLAYER, KEEP };
    static const char *const NAMES[] = {"player", "keep", NULL}, *const KEEPS[] = {"push", "carry", "none", NULL};
    Point velocity = {check_number(L, 1, "vx"), 0};
    velocity.y = check_number(L, 2, "vy");
    Options options = options_read(L, 3, NAMES);
    int player = option_player(&options, PLAYER);
    const Camera *camera = &scene_of(L)->cameras[player];
    ScrollKeep keep = option_given(&options, KEEP) ? (ScrollKeep)option_choice(&options, KEEP, KEEPS) : camera->keep;
    camera_scroll(scene_of(L), player, velocity, keep);
    return view_return_wait(L, scroll_has_ended, player, camera->scrolls_ended);
}

static CameraLimit check_limit(lua_State *L) {
    static const char *const KINDS[] = {"map", "none", NULL};
    if (lua_type(L, 1) == LUA_TSTRING) return (CameraLimit){.kind = (LimitKind)check_choice(L, 1, "the limit", KINDS)};
    const Actor *actor = view_test_actor(L, 1);
    if (actor && actor->object)
        return (CameraLimit){LIMIT_BOX, box_around(actor->at, actor->object->width / 2, actor->object->height / 2)};
    if (!lua_istable(L, 1))
        wrong_type(L, 1, "the limit", "{ x, y, width, height }, a rectangle of the map, \"map\" or \"none\"");
    double box[4];
    check_numbers(L, 1, "the limit", "{ x, y, width, height }", box, 4);
    if (box[2] < 0 || box[3] < 0) sandbox_error(L, "the width and height of the limit must not be negative");
    return (CameraLimit){LIMIT_BOX, {box[0], box[1], box[0] + box[2], box[1] + box[3]}};
}

static int limit(lua_State *L) {
    Scene *scene = scene_of(L);
    CameraLimit wanted = check_limit(L);
    CameraTiming timing;
    int player = read_timed(L, 2, 0, &timing);
    Camera before = *camera_used(scene, player);
    scene->cameras[player].limit = wanted;
    if (timing.time.length > 0) camera_pan(scene, player, &before, timing);
    return return_wait(L, timing);
}

static int view(lua_State *L) {
    const Scene *scene = scene_of(L);
    int player = check_player(L, 1);
    Box box = camera_view(scene, player, 0);
    double factor = camera_zoom(scene, player);
    return return_numbers(L, (double[]){box.left, box.top, scene->world->width / factor, scene->world->height / factor},
                          4);
}

static int convert(lua_State *L, Point (*conversion)(const Scene *, int, Point)) {
    int player;
    Point point = check_target(L, &player);
    point = conversion(scene_of(L), check_player(L, player), point);
    return return_numbers(L, (double[]){point.x, point.y}, 2);
}

static int to_screen(lua_State *L) {
    return convert(L, camera_to_screen);
}

static int to_world(lua_State *L) {
    return convert(L, camera_to_world);
}

static int pointer(lua_State *L) {
    const Input *input = &game_of(L)->world.input;
    Point at =
        camera_to_world(scene_of(L), check_player(L, 1), (Point){input->pointer_x + 0.5, input->pointer_y + 0.5});
    return return_numbers(L, (double[]){floor(at.x), floor(at.y)}, 2);
}

void api_camera_open(lua_State *L) {
    static const luaL_Reg CAMERA[] = {
        {"follow", follow},
        {"move_to", move_to},
        {"pan_to", pan_to},
        {"snap", snap},
        {"zoom", zoom},
        {"zoom_level", zoom_level},
        {"scroll", scroll},
        {"limit", limit},
        {"view", view},
        {"to_screen", to_screen},
        {"to_world", to_world},
        {"pointer", pointer},
        {0},
    };
    module_define(L, "camera", CAMERA);
    module_guard(L, "camera", "use its functions, such as camera.move_to(x, y)");
}
