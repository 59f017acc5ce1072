// screen: the window's settings, and effects over the whole picture.
#include "script/map.h"
#include "script/view.h"

#include <math.h>

enum { FADE_TICKS = 30, FLASH_TICKS = 12, SHAKE_TICKS = 20, USUAL_SHAKE = 4 };
// After the timing, each effect that has a colour takes these.
enum { LAYER = TIMING_COUNT, OWN };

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

static bool time_is_up(const Scene *scene, int which, double end) {
    (void)which;
    return (double)scene->world->ticks >= end;
}

static int return_wait(lua_State *L, Transition time) {
    return view_return_wait(L, time_is_up, 0, time.start + time.length);
}

static Transition read_timing(const Options *options, double over) {
    return view_read_timing(options, (double)game_of(options->L)->world.ticks, over, "linear");
}

static double option_layer(const Options *options, double otherwise) {
    return option_given(options, LAYER) ? map_check_layer_number(OPTION(options, LAYER)) : otherwise;
}

static Color color_or(lua_State *L, int index, const char *what, Color otherwise) {
    return lua_isnoneornil(L, index) ? otherwise : check_color(L, index, what);
}

static int tint(lua_State *L) {
    static const char *const NAMES[] = {TIMING_OPTIONS, "layer", "add", NULL};
    World *world = &game_of(L)->world;
    Wash *washes = world->screen.washes;
    Color color = color_or(L, 1, "the tint", 0);
    Options options = options_read(L, 2, NAMES);
    Color glow = option_given(&options, OWN) ? check_color(OPTION(&options, OWN)) : 0;
    Transition time = read_timing(&options, 0);
    washes[WASH_TINT].layer = washes[WASH_GLOW].layer =
        option_layer(&options, color || glow ? LAYER_TINT : washes[WASH_TINT].layer);
    screen_wash(world, WASH_TINT, color, time);
    screen_wash(world, WASH_GLOW, glow, time);
    return return_wait(L, time);
}

static int flash(lua_State *L) {
    static const char *const NAMES[] = {TIMING_OPTIONS, "layer", NULL};
    World *world = &game_of(L)->world;
    Color color = color_or(L, 1, "the flash", COLOR_WHITE);
    Options options = options_read(L, 2, NAMES);
    Transition time = read_timing(&options, FLASH_TICKS);
    world->screen.washes[WASH_FLASH].layer = option_layer(&options, LAYER_TINT);
    // It is at full strength when this tick is shown.
    time.start++;
    screen_wash(world, WASH_FLASH, color, (Transition){0});
    screen_wash(world, WASH_FLASH, 0, time);
    time.start--;
    return return_wait(L, time);
}

static int fade(lua_State *L, bool out) {
    static const char *const NAMES[] = {TIMING_OPTIONS, "layer", "color", NULL};
    World *world = &game_of(L)->world;
    Wash *wash = &world->screen.washes[WASH_FADE];
    Options options = options_read(L, 1, NAMES);
    Color present = screen_color(world, WASH_FADE, 0);
    bool faded = present >> 24 != 0, given = option_given(&options, OWN);
    Color color = given ? check_color(OPTION(&options, OWN)) : (faded ? present : 0) | COLOR_BLACK;
    Transition time = read_timing(&options, FADE_TICKS);
    wash->layer = option_layer(&options, faded ? wash->layer : LAYER_FADE);
    if (!out && (given || !faded)) screen_wash(world, WASH_FADE, color, (Transition){0});
    screen_wash(world, WASH_FADE, out ? color : 0, time);
    return return_wait(L, time);
}

static int fade_out(lua_State *L) {
    return fade(L, true);
}

static int fade_in(lua_State *L) {
    return fade(L, false);
}

static int shake(lua_State *L) {
    enum { OVER, AXIS };
    enum { BOTH, ONLY_X, ONLY_Y };
    static const char *const NAMES[] = {"over", "axis", NULL}, *const AXES[] = {"both", "x", "y", NULL};
    World *world = &game_of(L)->world;
    double strength = lua_isnoneornil(L, 1) ? USUAL_SHAKE : check_between(L, 1, "the strength", 0, MAX_SCREEN_SIDE);
    Options options = options_read(L, 2, NAMES);
    int axis = option_choice(&options, AXIS, AXES);
    Transition time = {(double)world->ticks, strength > 0 ? SHAKE_TICKS : 0, 0};
    if (option_given(&options, OVER)) time.length = check_ticks(OPTION(&options, OVER));
    screen_shake(world, (Point){axis == ONLY_Y ? 0 : strength, axis == ONLY_X ? 0 : strength}, time);
    return return_wait(L, isfinite(time.length) ? time : (Transition){0});
}

void api_screen_open(lua_State *L) {
    static const luaL_Reg SCREEN[] = {
        {"size", size},
        {"resize", resize},
        {"background", background},
        {"scaling", scaling},
        {"tint", tint},
        {"flash", flash},
        {"fullscreen", fullscreen},
        {"fade_out", fade_out},
        {"shake", shake},
        {"fade_in", fade_in},
        {0},
    };
    module_define(L, "screen", SCREEN);
    module_guard(L, "screen", "use its functions, such as screen.resize(width, height)");
}

// An effect crosses scene.go as a list: the ticks since it began, its length (-1 for ever), its curve, and three more.
enum { ELAPSED, LENGTH, EASE, FIRST, SECOND, THIRD, SAVED_COUNT };

static void write_effect(lua_State *L, const Transition *time, double first, double second, double third) {
    double elapsed = MIN((double)game_of(L)->world.ticks - time->start, MIN(time->length, WORLD_EXTENT));
    push_numbers(L, (double[]){elapsed, isfinite(time->length) ? time->length : -1, time->ease, first, second, third},
                 SAVED_COUNT);
    lua_rawseti(L, -2, (lua_Integer)lua_rawlen(L, -2) + 1);
}

void screen_write_entry(lua_State *L, int entry) {
    const Screen *screen = &game_of(L)->world.screen;
    lua_newtable(L);
    for (const Wash *wash = screen->washes; wash < screen->washes + WASH_COUNT; wash++)
        write_effect(L, &wash->time, wash->from, wash->to, wash->layer);
    write_effect(L, &screen->shake_time, screen->shake.x, screen->shake.y, 0);
    lua_setfield(L, entry, "screen");
}

static Transition read_effect(lua_State *L, int place, double saved[SAVED_COUNT]) {
    lua_rawgeti(L, -1, place + 1);
    for (int i = 0; i < SAVED_COUNT; i++, lua_pop(L, 1)) {
        lua_rawgeti(L, -1, i + 1);
        saved[i] = lua_tonumber(L, -1);
    }
    lua_pop(L, 1);
    return (Transition){(double)game_of(L)->world.ticks - saved[ELAPSED], saved[LENGTH] < 0 ? INFINITY : saved[LENGTH],
                        (int)saved[EASE]};
}

void screen_read_entry(lua_State *L, int entry) {
    Screen *screen = &game_of(L)->world.screen;
    double saved[SAVED_COUNT];
    lua_getfield(L, entry, "screen");
    for (WashKind kind = 0; kind < WASH_COUNT; kind++) {
        Transition time = read_effect(L, kind, saved);
        screen->washes[kind] = (Wash){time, (Color)saved[FIRST], (Color)saved[SECOND], saved[THIRD]};
    }
    screen->shake_time = read_effect(L, WASH_COUNT, saved);
    screen->shake = (Point){saved[FIRST], saved[SECOND]};
    lua_pop(L, 1);
}
