// weather: rain, snow and the like.
#include "script/light.h"
#include "script/sequence.h"

enum { STRENGTH, WIND, SPEED, COLOR, SPRITE, LIGHTNING, OVER, KEEP };
static const char *const OPTIONS[] = {"strength",  "wind", "speed", "color", "sprite",
                                      "lightning", "over", "keep",  NULL};

static Spell check_spell(lua_State *L, int kind, const Options *options) {
    Spell spell = spell_plain((WeatherKind)check_choice(L, kind, "weather", WEATHER_NAMES));
    spell.goal = option_between(options, STRENGTH, 1, 0, MAX_WEATHER_STRENGTH);
    spell.wind = option_between(options, WIND, spell.wind, -MAX_WIND, MAX_WIND);
    spell.speed = option_between(options, SPEED, 1, -MAX_WEATHER_SPEED, MAX_WEATHER_SPEED);
    spell.lightning = option_flag(options, LIGHTNING, spell.lightning);
    spell.ticks_left = option_between(options, OVER, 0, 0, WORLD_EXTENT);
    if (option_given(options, SPRITE)) {
        spell.sprite_id = check_asset(OPTION(options, SPRITE), ASSET_SPRITE);
        spell.sprite = assets_sprite(assets_of(L), spell.sprite_id, NULL);
        spell.color = COLOR_WHITE;
    }
    if (option_given(options, COLOR)) spell.color = check_color(OPTION(options, COLOR));
    return spell;
}

// `before` is what it fades from.
static void change(lua_State *L, Sky *sky, const Sky *before) {
    lua_settop(L, 2);
    Options options = options_read(L, 2, OPTIONS);
    Spell spell = check_spell(L, 1, &options);
    bool keep = option_flag(&options, KEEP, false);
    *sky = *before;
    sky_change(sky, spell, spell.ticks_left, keep);
}

static int set(lua_State *L) {
    Sky *sky = &game_of(L)->world.calendar.sky;
    change(L, sky, sky);
    return 0;
}

static int here(lua_State *L) {
    Scene *scene = scene_of(L);
    bool own = !lua_isnoneornil(L, 1);
    if (own) change(L, &scene->weather.sky, weather_sky(scene));
    scene->weather.own = own;
    return 0;
}

void weather_keep_own(Scene *scene, WeatherKind kind) {
    scene->weather = (Weather){.own = true};
    sky_change(&scene->weather.sky, spell_plain(kind), 0, false);
}

static int return_sky(lua_State *L, const Sky *sky) {
    const Spell *newest = sky->count && sky->spells[sky->count - 1].goal > 0 ? &sky->spells[sky->count - 1] : NULL;
    lua_pushstring(L, WEATHER_NAMES[newest ? newest->kind : WEATHER_CLEAR]);
    push_number(L, newest ? newest->strength : 0);
    return 2;
}

static int current(lua_State *L) {
    return return_sky(L, weather_sky(scene_of(L)));
}

static int outdoors(lua_State *L) {
    return return_sky(L, &game_of(L)->world.calendar.sky);
}

// `seen` is the sky's tick when it last looked, which may be the present one in a pause.
static int watch_sky(lua_State *L, int status, lua_KContext seen) {
    (void)status;
    const Sky *sky = weather_sky(scene_of(L));
    lua_KContext tick = (lua_KContext)(sky->tick & INT32_MAX);
    if (seen >= 0 && seen != tick && sky_lightning_age(sky) == 0) return 0;
    sequence_check_wait(L, "weather.wait_for_lightning");
    return sequence_sleep(L, sequence_next_tick(L), tick, watch_sky);
}

static int wait_for_lightning(lua_State *L) {
    return watch_sky(L, LUA_OK, -1);
}

void api_weather_open(lua_State *L) {
    static const luaL_Reg WEATHER[] = {{"set", set},
                                       {"here", here},
                                       {"current", current},
                                       {"outdoors", outdoors},
                                       {"wait_for_lightning", wait_for_lightning},
                                       {0}};
    module_define(L, "weather", WEATHER);
}

// As its kind, its options, and the strength that it has reached.
static void push_spell(lua_State *L, const Spell *spell) {
    lua_pushstring(L, WEATHER_NAMES[spell->kind]);
    lua_newtable(L);
    set_number_field(L, OPTIONS[STRENGTH], spell->goal);
    set_number_field(L, OPTIONS[WIND], spell->wind);
    set_number_field(L, OPTIONS[SPEED], spell->speed);
    set_number_field(L, OPTIONS[OVER], spell->ticks_left);
    push_color(L, spell->color);
    lua_setfield(L, -2, OPTIONS[COLOR]);
    lua_pushstring(L, spell->sprite ? assets_name(assets_of(L), spell->sprite_id) : NULL);
    lua_setfield(L, -2, OPTIONS[SPRITE]);
    lua_pushboolean(L, spell->lightning);
    lua_setfield(L, -2, OPTIONS[LIGHTNING]);
    push_number(L, spell->strength);
    values_pack(L, 3);
}

void weather_write_entry(lua_State *L, int entry) {
    const Sky *sky = &game_of(L)->world.calendar.sky;
    luaL_checkstack(L, LUA_MINSTACK, NULL);
    for (int i = 0; i < sky->count; i++) push_spell(L, &sky->spells[i]);
    values_pack(L, sky->count);
    set_number_field(L, "tick", (double)sky->tick);
    lua_setfield(L, entry, "weather");
}

void weather_read_entry(lua_State *L, int entry) {
    Sky *sky = &game_of(L)->world.calendar.sky;
    int saved = lua_gettop(L) + 1;
    luaL_checkstack(L, LUA_MINSTACK, NULL);
    if (lua_getfield(L, entry, "weather") == LUA_TTABLE) {
        lua_getfield(L, saved, "tick");
        sky->tick = check_whole(L, -1, "the weather's tick", 0, INT64_MAX / 2);
        for (lua_settop(L, saved); sky->count < MAX_SPELLS && lua_rawgeti(L, saved, sky->count + 1) == LUA_TTABLE;
             lua_settop(L, saved)) {
            for (int i = 1; i <= 3; i++) lua_rawgeti(L, saved + 1, i);
            Options options = options_read(L, saved + 3, OPTIONS);
            Spell spell = check_spell(L, saved + 2, &options);
            spell.strength = check_between(L, saved + 4, "strength", 0, MAX_WEATHER_STRENGTH);
            sky->spells[sky->count++] = spell;
        }
    }
    lua_settop(L, saved - 1);
}
