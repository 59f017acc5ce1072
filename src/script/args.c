#include "script/args.h"

#include "sim/geometry.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

const char *const BLEND_NAMES[] = {"alpha", "add", "multiply", NULL};
const char *const SCALING_NAMES[] = {"whole", "sharp", NULL};

const char *describe_value(lua_State *L, int index) {
    if (lua_isnoneornil(L, index)) return "nil";
    luaL_checkstack(L, 3, NULL);
    bool named = lua_type(L, index) == LUA_TUSERDATA && luaL_getmetafield(L, index, "__name") == LUA_TSTRING;
    const char *type = named ? lua_tostring(L, -1) : luaL_typename(L, index);
    return lua_pushfstring(L, "%s %s", strchr("aeio", type[0]) ? "an" : "a", type);
}

// A name from the script is quoted; a phrase that describes a value is not.
static const char *quote_for(const char *what) {
    return strchr(what, ' ') ? "" : "'";
}

int wrong_type(lua_State *L, int index, const char *what, const char *wanted) {
    const char *quote = quote_for(what);
    return sandbox_error(L, "%s%s%s must be %s, not %s", quote, what, quote, wanted, describe_value(L, index));
}

double check_between(lua_State *L, int index, const char *what, double low, double high) {
    if (lua_type(L, index) != LUA_TNUMBER) wrong_type(L, index, what, "a number");
    double number = lua_tonumber(L, index);
    if (number >= low && number <= high) return number;
    const char *quote = quote_for(what);
    if (isnan(number))
        sandbox_error(L, "%s%s%s is NaN, not a number (did the script divide 0 by 0?)", quote, what, quote);
    if (isinf(high)) sandbox_error(L, "%s%s%s must be %.14g or more, not %.14g", quote, what, quote, low, number);
    return sandbox_error(L, "%s%s%s must be from %.14g to %.14g, not %.14g", quote, what, quote, low, high, number);
}

double check_number(lua_State *L, int index, const char *what) {
    return check_between(L, index, what, -WORLD_EXTENT, WORLD_EXTENT);
}

lua_Integer check_whole(lua_State *L, int index, const char *what, lua_Integer low, lua_Integer high) {
    check_between(L, index, what, (double)low, (double)high);
    int is_whole;
    lua_Integer whole = lua_tointegerx(L, index, &is_whole);
    const char *quote = quote_for(what);
    if (!is_whole)
        sandbox_error(L, "%s%s%s must be a whole number, not %.14g", quote, what, quote, lua_tonumber(L, index));
    return whole;
}

double check_ticks(lua_State *L, int index, const char *what) {
    return check_between(L, index, what, 0, INFINITY);
}

bool check_flag(lua_State *L, int index, const char *what) {
    if (!lua_isboolean(L, index) && !lua_isnil(L, index)) wrong_type(L, index, what, "true or false");
    return lua_toboolean(L, index);
}

const char *check_text(lua_State *L, int index, const char *what) {
    if (lua_type(L, index) != LUA_TSTRING) wrong_type(L, index, what, "a string");
    size_t length;
    const char *text = lua_tolstring(L, index, &length);
    if (strlen(text) != length) wrong_type(L, index, what, "text without zero bytes");
    return text;
}

void check_table(lua_State *L, int index, const char *what) {
    if (!lua_istable(L, index)) wrong_type(L, index, what, "a table");
}

void check_function(lua_State *L, int index, const char *what) {
    if (lua_isfunction(L, index)) return;
    if (lua_isnone(L, index) || luaL_getmetafield(L, index, "__call") == LUA_TNIL)
        wrong_type(L, index, what, "a function");
    lua_pop(L, 1);
}

static int find_name(const char *const *names, const char *name) {
    for (int i = 0; names[i]; i++)
        if (names[i][0] == name[0] && strcmp(names[i], name) == 0) return i;
    return -1;
}

int unknown_name(lua_State *L, const char *kind, const char *name, const char *const *names) {
    Suggestion nearest = {.wanted = name};
    Error known = {""};
    for (int i = 0; names[i]; i++) {
        suggestion_offer(&nearest, names[i]);
        error_set(&known, "%s%s%s", known.text, i ? ", " : "; the choices are ", names[i]);
    }
    return sandbox_error(L, "unknown %s '%s'%s", kind, name, nearest.best[0] ? suggestion_text(&nearest) : known.text);
}

void suggest_keys(lua_State *L, int table, Suggestion *suggestion) {
    table = lua_absindex(L, table);
    for (lua_pushnil(L); lua_next(L, table); lua_pop(L, 1))
        if (lua_type(L, -2) == LUA_TSTRING) suggestion_offer(suggestion, lua_tostring(L, -2));
}

int find_choice(lua_State *L, int index, const char *const *names) {
    return lua_type(L, index) == LUA_TSTRING ? find_name(names, lua_tostring(L, index)) : -1;
}

int check_choice(lua_State *L, int index, const char *what, const char *const *names) {
    const char *name = check_text(L, index, what);
    int choice = find_name(names, name);
    return choice >= 0 ? choice : unknown_name(L, what, name, names);
}

void check_numbers(lua_State *L, int index, const char *what, const char *form, double *numbers, int count) {
    if (!lua_istable(L, index) || lua_rawlen(L, index) != (size_t)count)
        sandbox_error(L, "'%s' must be %s", what, form);
    for (int i = 0; i < count; i++) {
        lua_rawgeti(L, index, i + 1);
        numbers[i] = check_number(L, -1, what);
        lua_pop(L, 1);
    }
}

Color check_color(lua_State *L, int index, const char *what) {
    Color color;
    if (lua_istable(L, index)) {
        double parts[4] = {0, 0, 0, 1};
        check_numbers(L, index, what, "{ red, green, blue } or { red, green, blue, alpha }", parts,
                      lua_rawlen(L, index) == 4 ? 4 : 3);
        color = 0;
        for (int i = 0; i < 4; i++) {
            if (parts[i] >= 2) sandbox_error(L, "the parts of '%s' go from 0 to 1, not to %g", what, parts[i]);
            color |= (Color)(CLAMP(parts[i], 0, 1) * 255 + 0.5) << (i == 3 ? 24 : 16 - 8 * i);
        }
        return color;
    }
    const char *text = check_text(L, index, what);
    if (color_parse(text, &color)) return color;
    Suggestion nearest = {.wanted = text};
    for (const NamedColor *named = COLOR_NAMES; named->name; named++) suggestion_offer(&nearest, named->name);
    return (Color)sandbox_error(L, "'%s' is not a colour such as \"#ff8040\" or \"red\"%s", text,
                                suggestion_text(&nearest));
}

// Goes through the keys in the order of `pairs`, so that the same one is blamed on every machine.
static void refuse_unknown(lua_State *L, int index, const char *const *names, bool beside_list) {
    lua_Integer count = sandbox_push_keys(L, index);
    for (lua_Integer i = 1; i <= count; i++, lua_pop(L, 1)) {
        int type = lua_rawgeti(L, -1, i);
        if (type == LUA_TSTRING && find_name(names, lua_tostring(L, -1)) < 0)
            unknown_name(L, "option", lua_tostring(L, -1), names);
        if (type != LUA_TSTRING && !(beside_list && type == LUA_TNUMBER))
            sandbox_error(L, "options need names, as in { %s = ... }", names[0]);
    }
}

static Options read_options(lua_State *L, int index, const char *const *names, bool beside_list) {
    Options options = {L, names, lua_gettop(L) + 1, 0};
    if (lua_isnoneornil(L, index)) return options;
    check_table(L, index, "the options");
    index = lua_absindex(L, index);
    int count = 0;
    while (names[count]) count++;
    luaL_checkstack(L, count + LUA_MINSTACK, NULL);
    lua_settop(L, options.first + count); // and a nil to start lua_next
    while (lua_next(L, index)) {
        int option = find_choice(L, -2, names);
        if (option >= 0) {
            lua_copy(L, -1, options.first + option);
            options.given |= (uint64_t)1 << option;
        } else if (!(beside_list && lua_type(L, -2) == LUA_TNUMBER)) {
            refuse_unknown(L, index, names, beside_list);
        }
        lua_pop(L, 1);
    }
    return options;
}

Options options_read(lua_State *L, int index, const char *const *names) {
    return read_options(L, index, names, false);
}

Options options_read_beside_list(lua_State *L, int index, const char *const *names) {
    return read_options(L, index, names, true);
}
