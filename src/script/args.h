// Checks on what scripts pass in. Each raises an error in the maker's terms, in which `what` names the value. None of
// them runs a script, so pointers into the world stay good across them.
#pragma once

#include "base/color.h"
#include "base/error.h"
#include "script/values.h"

// Names for check_choice, in the order of their enums.
extern const char *const BLEND_NAMES[], *const SCALING_NAMES[];

// "a string", "nil", "an actor".
const char *describe_value(lua_State *L, int index);
int wrong_type(lua_State *L, int index, const char *what, const char *wanted);

// Finite, and within WORLD_EXTENT.
double check_number(lua_State *L, int index, const char *what);
double check_between(lua_State *L, int index, const char *what, double low, double high);
lua_Integer check_whole(lua_State *L, int index, const char *what, lua_Integer low, lua_Integer high);
// A length of time: 0 or more, and math.huge for ever.
double check_ticks(lua_State *L, int index, const char *what);
// nil counts as false.
bool check_flag(lua_State *L, int index, const char *what);
const char *check_text(lua_State *L, int index, const char *what);
void check_table(lua_State *L, int index, const char *what);
void check_function(lua_State *L, int index, const char *what);
// The place of the text in `names`, which ends with NULL.
int check_choice(lua_State *L, int index, const char *what, const char *const *names);
// The same, or -1 for any other value.
int find_choice(lua_State *L, int index, const char *const *names);
// "#rrggbb" and the like, a colour's name, or { r, g, b, a } from 0 to 1.
Color check_color(lua_State *L, int index, const char *what);
// A list of exactly `count` numbers. `form` shows the maker what they are.
void check_numbers(lua_State *L, int index, const char *what, const char *form, double *numbers, int count);

// A table of named options, spread onto the stack in the order of their names.
typedef struct Options {
    lua_State *L;
    const char *const *names;
    int first;
    uint64_t given;
} Options;

// nil is an empty table. A key that is not among `names`, which ends with NULL, is an error.
Options options_read(lua_State *L, int index, const char *const *names);
// The same, for a table that is a list as well.
Options options_read_beside_list(lua_State *L, int index, const char *const *names);

static inline bool option_given(const Options *options, int option) {
    return options->given >> option & 1;
}

static inline int option_index(const Options *options, int option) {
    return options->first + option;
}

// The arguments for a check_ function.
#define OPTION(options, option) (options)->L, option_index(options, option), (options)->names[option]

static inline double option_number(const Options *options, int option, double otherwise) {
    return option_given(options, option) ? check_number(OPTION(options, option)) : otherwise;
}

static inline double option_between(const Options *options, int option, double otherwise, double low, double high) {
    return option_given(options, option) ? check_between(OPTION(options, option), low, high) : otherwise;
}

static inline lua_Integer option_whole(const Options *options, int option, lua_Integer otherwise, lua_Integer low,
                                       lua_Integer high) {
    return option_given(options, option) ? check_whole(OPTION(options, option), low, high) : otherwise;
}

static inline bool option_flag(const Options *options, int option, bool otherwise) {
    return option_given(options, option) ? check_flag(OPTION(options, option)) : otherwise;
}

static inline const char *option_text(const Options *options, int option, const char *otherwise) {
    return option_given(options, option) ? check_text(OPTION(options, option)) : otherwise;
}

// The first choice is the default.
static inline int option_choice(const Options *options, int option, const char *const *choices) {
    return option_given(options, option) ? check_choice(OPTION(options, option), choices) : 0;
}

// Raises "unknown KIND 'name'", with the nearest of `names` or else all of them.
int unknown_name(lua_State *L, const char *kind, const char *name, const char *const *names);
// Offers every text key of a table.
void suggest_keys(lua_State *L, int table, Suggestion *suggestion);
