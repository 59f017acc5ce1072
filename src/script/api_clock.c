// clock: the game's days and hours.
#include "script/light.h"
#include "script/sequence.h"

#include <math.h>

// Those before DARKNESS can be set, and are in this order.
enum { DAY, TIME, HOUR, MINUTE, SPEED, DAWN, DUSK, DARKNESS, TEXT };
static const char *const FIELDS[] = {"day",  "time", "hour",     "minute", "speed",
                                     "dawn", "dusk", "darkness", "text",   NULL};
static const char *const OPTIONS[] = {"day", "time", "hour", "minute", "speed", "dawn", "dusk", NULL};

static Calendar *calendar_of(lua_State *L) {
    return &game_of(L)->world.calendar;
}

static bool is_digit(char character) {
    return character >= '0' && character <= '9';
}

// Hours, or a text such as "18:30", as seconds from 0 to a whole day.
static double check_time(lua_State *L, int index, const char *what) {
    if (lua_type(L, index) != LUA_TSTRING)
        return floor(check_between(L, index, what, 0, 24) * SECONDS_PER_HOUR * 256 + 0.5) / 256;
    const char *text = lua_tostring(L, index), *at = text;
    int hour = 0;
    while (is_digit(*at) && at < text + 2) hour = 10 * hour + *at++ - '0';
    bool formed = at > text && at[0] == ':' && is_digit(at[1]) && at[1] < '6' && is_digit(at[2]) && !at[3];
    int seconds = formed ? (hour * 60 + (at[1] - '0') * 10 + at[2] - '0') * 60 : -1;
    if (seconds < 0 || seconds > SECONDS_PER_DAY)
        sandbox_error(L, "'%s' is not a time of day such as 18.5 or \"18:30\"", text);
    return seconds;
}

static int32_t check_second(lua_State *L, int index, const char *what) {
    return (int32_t)(check_time(L, index, what) + 0.5) % SECONDS_PER_DAY;
}

static void set_field(lua_State *L, Calendar *calendar, int field, int value) {
    const Time minute = 60 * TIME_SECOND, hour = 60 * minute;
    const char *what = FIELDS[field];
    switch (field) {
    case DAY: calendar->day = check_whole(L, value, what, 1, MAX_DAY); break;
    case TIME:
    case HOUR: calendar->time = (Time)(check_time(L, value, what) * (double)TIME_SECOND); break;
    case MINUTE:
        calendar->time = calendar->time / hour * hour + check_whole(L, value, what, 0, 24 * 60) * minute;
        break;
    // Rounded up, so that three steps of a third make a whole second.
    case SPEED:
        calendar->speed = (Time)ceil(check_between(L, value, what, 0, SECONDS_PER_DAY) * (double)TIME_SECOND);
        break;
    case DAWN: calendar->dawn = check_second(L, value, what); break;
    default: calendar->dusk = check_second(L, value, what);
    }
}

static void apply(lua_State *L, const Calendar *changed) {
    Calendar *calendar = calendar_of(L);
    if (changed->dawn == changed->dusk) sandbox_error(L, "dawn and dusk cannot be at the same time");
    calendar->speed = changed->speed;
    calendar->dawn = changed->dawn;
    calendar->dusk = changed->dusk;
    calendar_set(&game_of(L)->world, changed->day, changed->time);
}

static int set(lua_State *L) {
    Options options = options_read(L, 1, OPTIONS);
    Calendar changed = *calendar_of(L);
    for (int field = 0; OPTIONS[field]; field++)
        if (option_given(&options, field)) set_field(L, &changed, field, option_index(&options, field));
    apply(L, &changed);
    return 0;
}

static int assign_to_clock(lua_State *L) {
    int field = find_choice(L, 2, FIELDS);
    if (field >= DARKNESS) sandbox_error(L, "clock.%s follows the time, and cannot be set", FIELDS[field]);
    Calendar changed = *calendar_of(L);
    set_field(L, &changed, check_choice(L, 2, "field", OPTIONS), 3);
    apply(L, &changed);
    return 0;
}

static int index_clock(lua_State *L) {
    const Calendar *calendar = calendar_of(L);
    int minutes = calendar_second(calendar) / 60, hour = minutes / 60, minute = minutes % 60;
    switch (find_choice(L, 2, FIELDS)) {
    case DAY: lua_pushinteger(L, calendar->day); break;
    case TIME: push_number(L, (double)calendar->time / (double)TIME_SECOND / SECONDS_PER_HOUR); break;
    case HOUR: lua_pushinteger(L, hour); break;
    case MINUTE: lua_pushinteger(L, minute); break;
    case SPEED: push_number(L, (double)calendar->speed / (double)TIME_SECOND); break;
    case DAWN: push_number(L, (double)calendar->dawn / SECONDS_PER_HOUR); break;
    case DUSK: push_number(L, (double)calendar->dusk / SECONDS_PER_HOUR); break;
    case DARKNESS: push_number(L, calendar_ambience(calendar).darkness); break;
    case TEXT: lua_pushfstring(L, "%d%d:%d%d", hour / 10, hour % 10, minute / 10, minute % 10); break;
    default:
        if (lua_type(L, 2) != LUA_TSTRING) return 0;
        Suggestion nearest = {.wanted = lua_tostring(L, 2)};
        suggest_keys(L, 1, &nearest);
        for (const char *const *name = FIELDS; *name; name++) suggestion_offer(&nearest, *name);
        sandbox_error(L, "there is no clock.%s%s", nearest.wanted, suggestion_text(&nearest));
    }
    return 1;
}

static int skip_to(lua_State *L) {
    int64_t due = calendar_next(calendar_of(L), check_second(L, 1, "the time"));
    calendar_set(&game_of(L)->world, due / SECONDS_PER_DAY, due % SECONDS_PER_DAY * TIME_SECOND);
    return 0;
}

static int between(lua_State *L) {
    int32_t from = check_second(L, 1, "the start"), now = calendar_second(calendar_of(L));
    int32_t to = (int32_t)(check_time(L, 2, "the end") + 0.5);
    lua_pushboolean(L, from <= to ? now >= from && now < to : now >= from || now < to);
    return 1;
}

static int sleep_until(lua_State *L, const char *call, int32_t second, lua_KFunction continuation) {
    calendar_appoint(scene_of(L), sequence_waiting(L, call)->handle, second);
    return sequence_sleep(L, TIME_NEVER, true, continuation);
}

static int wait_until(lua_State *L) {
    return sleep_until(L, "clock.wait_until", check_second(L, 1, "the time"), return_nothing);
}

// The stack is the second and the handler, which runs beside this so that it may wait for as long as it likes.
static int call_daily(lua_State *L, int status, lua_KContext due) {
    (void)status;
    lua_settop(L, 2);
    if (due) {
        SequenceDef def = sequence_beside(L);
        def.owner = sequence_waiting(L, "clock.on")->owner;
        lua_pushvalue(L, 2);
        sequence_resume(def.scene, sequence_create(L, def, 0));
        sandbox_check(L);
    }
    return sleep_until(L, "clock.on", (int32_t)lua_tointeger(L, 1), call_daily);
}

static int begin_daily(lua_State *L) {
    return call_daily(L, LUA_OK, false);
}

static int on(lua_State *L) {
    int32_t second = check_second(L, 1, "the time");
    check_function(L, 2, "what is to run");
    lua_pushcfunction(L, begin_daily);
    lua_pushinteger(L, second);
    lua_pushvalue(L, 2);
    sequence_resume(scene_of(L), sequence_create(L, sequence_beside(L), 2));
    sandbox_check(L);
    return 1;
}

static int compare_hours(const void *a, const void *b) {
    return COMPARE(((const HourColor *)a)->second, ((const HourColor *)b)->second);
}

static void set_colors(lua_State *L, int table) {
    HourColor colors[MAX_HOUR_COLORS];
    int count = 0;
    lua_Integer keys =
        lua_isnoneornil(L, table) ? 0 : (check_table(L, table, "the colours"), sandbox_push_keys(L, table));
    if (keys > MAX_HOUR_COLORS) sandbox_error(L, "a day can have at most %d colours", MAX_HOUR_COLORS);
    for (int list = lua_gettop(L); count < keys; count++, lua_settop(L, list)) {
        lua_rawgeti(L, list, count + 1);
        colors[count].second = check_second(L, -1, "a colour's time");
        lua_rawget(L, table);
        colors[count].color = check_color(L, list + 1, "an hour's colour") | COLOR_BLACK;
        for (int i = 0; i < count; i++)
            if (colors[i].second == colors[count].second && colors[i].color != colors[count].color)
                sandbox_error(L, "two colours are for the same time of day");
    }
    qsort(colors, (size_t)count, sizeof *colors, compare_hours);
    Calendar *calendar = calendar_of(L);
    calendar->color_count = 0;
    for (int i = 0; i < count; i++)
        if (i == 0 || colors[i].second != colors[i - 1].second) calendar->colors[calendar->color_count++] = colors[i];
}

static int colors(lua_State *L) {
    set_colors(L, 1);
    return 0;
}

void api_clock_open(lua_State *L) {
    static const luaL_Reg CLOCK[] = {{"set", set},
                                     {"skip_to", skip_to},
                                     {"between", between},
                                     {"wait_until", wait_until},
                                     {"on", on},
                                     {"colors", colors},
                                     {0}};
    module_define(L, "clock", CLOCK);
    lua_getglobal(L, "clock");
    lua_getmetatable(L, -1);
    lua_pushnil(L); // with an upvalue, a C function has a place in the order of keys
    luaL_setfuncs(L, (luaL_Reg[]){{"__index", index_clock}, {"__newindex", assign_to_clock}, {0}}, 1);
    lua_pop(L, 2);
}

// Times are saved as they are kept, since hours in floating point would lose their last bits.
static const char *const SAVED[] = {"day", "time", "speed", "dawn", "dusk"};

void clock_write_entry(lua_State *L, int entry) {
    const Calendar *calendar = calendar_of(L);
    const int64_t values[] = {calendar->day, calendar->time, calendar->speed, calendar->dawn, calendar->dusk};
    lua_newtable(L);
    for (size_t i = 0; i < COUNT_OF(SAVED); i++) {
        lua_pushinteger(L, values[i]);
        lua_setfield(L, -2, SAVED[i]);
    }
    lua_newtable(L);
    for (int i = 0; i < calendar->color_count; i++) {
        push_number(L, (double)calendar->colors[i].second / SECONDS_PER_HOUR);
        push_color(L, calendar->colors[i].color);
        lua_rawset(L, -3);
    }
    lua_setfield(L, -2, "colors");
    lua_setfield(L, entry, "clock");
    weather_write_entry(L, entry);
}

void clock_read_entry(lua_State *L, int entry) {
    static const int64_t MOST[] = {MAX_DAY, TIME_DAY - 1, TIME_DAY, SECONDS_PER_DAY - 1, SECONDS_PER_DAY - 1};
    Calendar *calendar = calendar_of(L);
    int saved = lua_gettop(L) + 1;
    if (lua_getfield(L, entry, "clock") == LUA_TTABLE) {
        int64_t values[COUNT_OF(SAVED)];
        for (size_t i = 0; i < COUNT_OF(SAVED); i++) {
            lua_getfield(L, saved, SAVED[i]);
            values[i] = check_whole(L, -1, SAVED[i], 0, MOST[i]);
        }
        *calendar =
            (Calendar){values[0], values[1], values[2], (int32_t)values[3], (int32_t)values[4], .color_count = 0};
        lua_getfield(L, saved, "colors");
        set_colors(L, lua_gettop(L));
    }
    lua_settop(L, saved - 1);
    weather_read_entry(L, entry);
}
