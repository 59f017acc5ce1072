// input: actions, raw keys, the pointer and typed text, as the running sequence's clock has seen them.
#include "script/runtime.h"

typedef bool ButtonTest(const Input *input, ClockId clock, int button);

static const Input *input_of(lua_State *L) {
    return &game_of(L)->world.input;
}

static ClockId clock_of(lua_State *L) {
    return game_of(L)->context.clock;
}

static int check_action(lua_State *L) {
    Error error;
    int action = config_find_action(game_of(L)->outside->def.config, check_text(L, 1, "the action"), &error);
    if (action < 0) sandbox_error(L, "%s", error.text);
    return input_action(check_player(L, 2), action);
}

static int check_key(lua_State *L) {
    Error error;
    int key = key_find(check_text(L, 1, "the key"), &error);
    if (key == KEY_NONE) sandbox_error(L, "%s", error.text);
    if (key >= KEY_FIRST_PAD)
        sandbox_error(L, "'%s' is on a gamepad: bind it to an action in game.lua", lua_tostring(L, 1));
    return key;
}

static int answer(lua_State *L, ButtonTest *test, int button) {
    lua_pushboolean(L, test(input_of(L), clock_of(L), button));
    return 1;
}

static int held(lua_State *L) {
    return answer(L, input_held, check_action(L));
}

static int pressed(lua_State *L) {
    return answer(L, input_pressed, check_action(L));
}

static int released(lua_State *L) {
    return answer(L, input_released, check_action(L));
}

static int key_held(lua_State *L) {
    return answer(L, input_held, check_key(L));
}

static int key_pressed(lua_State *L) {
    return answer(L, input_pressed, check_key(L));
}

static int key_released(lua_State *L) {
    return answer(L, input_released, check_key(L));
}

static int value(lua_State *L) {
    push_number(L, input_value(input_of(L), clock_of(L), check_action(L)));
    return 1;
}

static int direction(lua_State *L) {
    Point vector = input_direction(input_of(L), clock_of(L), check_player(L, 1));
    return return_numbers(L, (double[]){vector.x, vector.y}, 2);
}

static int pointer(lua_State *L) {
    return return_numbers(L, (double[]){input_of(L)->pointer_x, input_of(L)->pointer_y}, 2);
}

static int wheel(lua_State *L) {
    lua_pushinteger(L, input_of(L)->news[clock_of(L)].wheel);
    return 1;
}

static int typed(lua_State *L) {
    const InputNews *news = &input_of(L)->news[clock_of(L)];
    lua_pushliteral(L, "");
    for (int i = 0; i < news->typed_count; i++) {
        lua_pushfstring(L, "%U", (long)news->typed[i]);
        lua_concat(L, 2);
    }
    return 1;
}

static int has_pad(lua_State *L) {
    lua_pushboolean(L, input_of(L)->pads[check_player(L, 1)]);
    return 1;
}

static int players(lua_State *L) {
    lua_pushinteger(L, game_of(L)->world.players);
    return 1;
}

void api_input_open(lua_State *L) {
    static const luaL_Reg INPUT[] = {
        {"held", held},
        {"pressed", pressed},
        {"released", released},
        {"key_held", key_held},
        {"key_pressed", key_pressed},
        {"key_released", key_released},
        {"value", value},
        {"direction", direction},
        {"pointer", pointer},
        {"wheel", wheel},
        {"typed", typed},
        {"has_pad", has_pad},
        {"players", players},
        {0},
    };
    module_define(L, "input", INPUT);
    api_pointing_open(L);
}
