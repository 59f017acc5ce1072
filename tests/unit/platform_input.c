// Drives a window on SDL's dummy display with made-up events and virtual gamepads, and reads its journal as text.
#include "unit.h"

#include "base/keys.h"
#include "platform/window_state.h"

enum { FIRE, LEFT, UP, BOOST };

typedef struct Rig {
    Window *window;
    Controls *controls;
    bool hears_buttons;
} Rig;

static void show(Rig *rig, int width, int height) {
    Image frame = {memory_alloc(sizeof(uint32_t) * width * height), width, height, .key = 0};
    window_present(rig->window, &frame);
    free(frame.pixels);
}

// Polls, and compares the journal. Players count from 0.
static void expect(Rig *rig, const char *wanted) {
    static const char *const ACTIONS[] = {"fire", "left", "up", "boost"};
    Journal journal = {0};
    Buffer text = {0};
    assert_true(window_poll(rig->window, rig->controls, &journal));
    LIST_EACH (event, journal) {
        if (event->kind == EVENT_BUTTON && !rig->hears_buttons) continue;
        if (text.size) buffer_format(&text, " ");
        switch (event->kind) {
        case EVENT_ACTION: buffer_format(&text, "%s%d=%d", ACTIONS[event->code], event->player, event->x); break;
        case EVENT_KEY: buffer_format(&text, "%c%s", event->x ? '+' : '-', key_name(event->code)); break;
        case EVENT_POINTER: buffer_format(&text, "(%d,%d)", event->x, event->y); break;
        case EVENT_WHEEL: buffer_format(&text, "wheel=%d", event->y); break;
        case EVENT_TEXT: buffer_format(&text, "U+%X", event->x); break;
        case EVENT_BUTTON: buffer_format(&text, "+%s%d", key_name(event->code), event->player); break;
        case EVENT_FULLSCREEN: buffer_format(&text, "fullscreen=%d", event->x); break;
        default: buffer_format(&text, "pad%d=%d", event->player, event->x);
        }
    }
    assert_string_equal(text.size ? text.data : "", wanted);
    buffer_free(&text);
    LIST_FREE(NULL, journal);
}

static void use_controls(Rig *rig, int players) {
    static const struct {
        int player, action;
        const char *key;
    } NAMED[] = {
        {0, FIRE, "z"},
        {0, FIRE, "space"},
        {0, FIRE, "mouse_left"},
        {0, FIRE, "pad_a"},
        {0, LEFT, "left"},
        {0, LEFT, "pad_left_stick_left"},
        {0, UP, "pad_left_stick_up"},
        {0, UP, "pad_up"},
        {0, BOOST, "pad_right_trigger"},
        {0, BOOST, "pad_right_stick_down"},
        {1, FIRE, "m"},
        {1, FIRE, "pad_a"},
    };
    Binding bindings[COUNT_OF(NAMED)];
    for (size_t i = 0; i < COUNT_OF(NAMED); i++)
        bindings[i] = (Binding){NAMED[i].player, NAMED[i].action, key_find(NAMED[i].key, NULL)};
    controls_destroy(rig->controls);
    rig->controls = controls_create(bindings, COUNT_OF(bindings), players);
}

static int open_rig(void **state) {
    Rig *rig = *state = memory_alloc(sizeof *rig);
    SDL_setenv("SDL_VIDEODRIVER", "dummy", true);
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    // Keeps out the real gamepads of whoever runs the tests: virtual ones have no vendor.
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT, "0x0000/0x0000");
    rig->window = window_open((WindowDef){"test", 320, 180, .cpu_only = true}, NULL);
    assert_non_null(rig->window);
    SDL_SetWindowSize(rig->window->handle, 700, 400);
    use_controls(rig, 2);
    expect(rig, "");
    assert_false(SDL_WasInit(SDL_INIT_JOYSTICK));
    show(rig, 320, 180);
    expect(rig, "");
    return 0;
}

static int close_rig(void **state) {
    Rig *rig = *state;
    window_close(rig->window);
    controls_destroy(rig->controls);
    free(rig);
    return 0;
}

static void send_key(SDL_Scancode code, bool down, bool repeat, Uint16 modifiers) {
    SDL_KeyboardEvent key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP, .state = down, .repeat = repeat};
    key.keysym = (SDL_Keysym){.scancode = code, .mod = modifiers};
    SDL_PushEvent(&(SDL_Event){.key = key});
}

static void key(SDL_Scancode code, bool down) {
    send_key(code, down, false, 0);
}

static void move_mouse(int x, int y) {
    SDL_PushEvent(&(SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = x, .y = y}});
}

static SDL_Joystick *plug(void) {
    return SDL_JoystickOpen(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                                      SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1, 0));
}

static void pull(SDL_Joystick *pad) {
    for (int i = 0; i < SDL_NumJoysticks(); i++)
        if (SDL_JoystickGetDeviceInstanceID(i) == SDL_JoystickInstanceID(pad)) SDL_JoystickDetachVirtual(i);
}

static void press(SDL_Joystick *pad, bool down) {
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, down);
    SDL_JoystickUpdate();
}

static void tilt(SDL_Joystick *pad, SDL_GameControllerAxis axis, double value) {
    SDL_JoystickSetVirtualAxis(pad, axis, (Sint16)(value * SDL_JOYSTICK_AXIS_MAX));
    SDL_JoystickUpdate();
}

static void names_match_the_devices(void **state) {
    (void)state;
    const struct {
        int code;
        const char *name;
    } keys[] = {
        {SDL_SCANCODE_0, "0"},
        {SDL_SCANCODE_BACKSLASH, "backslash"},
        {SDL_SCANCODE_CAPSLOCK, "caps_lock"},
        {SDL_SCANCODE_F12, "f12"},
        {SDL_SCANCODE_PAGEDOWN, "page_down"},
        {SDL_SCANCODE_UP, "up"},
        {SDL_SCANCODE_KP_ENTER, "keypad_enter"},
        {SDL_SCANCODE_KP_PERIOD, "keypad_period"},
        {SDL_SCANCODE_APPLICATION, "menu"},
        {SDL_SCANCODE_RGUI, "right_super"},
        {KEY_MOUSE_LEFT - SDL_BUTTON_LEFT + SDL_BUTTON_RIGHT, "mouse_right"},
        {KEY_FIRST_PAD + SDL_CONTROLLER_BUTTON_START, "pad_start"},
        {KEY_FIRST_PAD + SDL_CONTROLLER_BUTTON_DPAD_RIGHT, "pad_right"},
    };
    for (size_t i = 0; i < COUNT_OF(keys); i++) assert_string_equal(key_name(keys[i].code), keys[i].name);
}

static void a_tap_within_one_poll_gives_both_events(void **state) {
    key(SDL_SCANCODE_M, true);
    key(SDL_SCANCODE_M, false);
    expect(*state, "+m fire1=255 -m fire1=0");
}

static void an_action_lasts_while_any_of_its_keys_is_down(void **state) {
    key(SDL_SCANCODE_Z, true);
    key(SDL_SCANCODE_SPACE, true);
    send_key(SDL_SCANCODE_SPACE, true, true, 0);
    key(SDL_SCANCODE_Z, false);
    key(SDL_SCANCODE_MODE, true);
    expect(*state, "+z fire0=255 +space -z");
    key(SDL_SCANCODE_SPACE, false);
    expect(*state, "-space fire0=0");
}

static void the_game_does_not_see_the_fullscreen_keys(void **state) {
    Rig *rig = *state;
    key(SDL_SCANCODE_F11, true);
    key(SDL_SCANCODE_F11, false);
    expect(rig, "fullscreen=1");
    assert_true(SDL_GetWindowFlags(rig->window->handle) & SDL_WINDOW_FULLSCREEN);
    send_key(SDL_SCANCODE_RETURN, true, false, KMOD_LALT);
    send_key(SDL_SCANCODE_RETURN, true, true, 0);
    key(SDL_SCANCODE_RETURN, false);
    expect(rig, "fullscreen=0");
    assert_false(SDL_GetWindowFlags(rig->window->handle) & SDL_WINDOW_FULLSCREEN);
}

static void the_pointer_is_in_game_pixels(void **state) {
    move_mouse(500, 300);
    move_mouse(30, 20);
    expect(*state, "(0,0)");
    move_mouse(31, 21);
    expect(*state, "");
    move_mouse(29, 380);
    expect(*state, "(-1,180)");
    SDL_PushEvent(&(SDL_Event){
        .button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT, .state = SDL_PRESSED, .x = 50, .y = 40}});
    move_mouse(350, 200);
    expect(*state, "(10,10) +mouse_left fire0=255 (160,90)");
    show(*state, 1400, 800);
    expect(*state, "(701,401)");
}

static void text_and_the_wheel_arrive(void **state) {
    SDL_PushEvent(&(SDL_Event){.text = {.type = SDL_TEXTINPUT, .text = "aé日😀"}});
    SDL_PushEvent(&(SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = 2}});
    SDL_PushEvent(&(SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = 1, .direction = SDL_MOUSEWHEEL_FLIPPED}});
    expect(*state, "U+61 U+E9 U+65E5 U+1F600 wheel=2 wheel=-1");
}

static void gamepads_go_to_the_lowest_free_player(void **state) {
    SDL_Joystick *first = plug(), *second = plug(), *spare = plug();
    expect(*state, "pad0=1 pad1=1");
    press(second, true);
    press(spare, true);
    press(first, true);
    press(first, false);
    expect(*state, "fire1=255 fire0=255 fire0=0");
    pull(first);
    expect(*state, "fire0=255");
    pull(spare);
    expect(*state, "fire0=0 pad0=0");
    plug();
    expect(*state, "pad0=1");
}

static void a_lone_player_has_every_gamepad(void **state) {
    SDL_Joystick *first = plug(), *second = plug();
    expect(*state, "pad0=1 pad1=1");
    use_controls(*state, 1);
    expect(*state, "pad0=1");
    press(second, true);
    expect(*state, "fire0=255");
    pull(second);
    expect(*state, "fire0=0");
    pull(first);
    expect(*state, "pad0=0");
}

static void sticks_have_a_round_dead_zone(void **state) {
    SDL_Joystick *pad = plug();
    expect(*state, "pad0=1");
    tilt(pad, SDL_CONTROLLER_AXIS_LEFTX, -0.18);
    expect(*state, "");
    tilt(pad, SDL_CONTROLLER_AXIS_LEFTY, -0.18);
    expect(*state, "left0=13 up0=13");
    tilt(pad, SDL_CONTROLLER_AXIS_LEFTX, -1);
    tilt(pad, SDL_CONTROLLER_AXIS_LEFTY, -1);
    expect(*state, "left0=180 up0=180");
    key(SDL_SCANCODE_LEFT, true);
    key(SDL_SCANCODE_LEFT, false);
    expect(*state, "+left left0=255 -left left0=180");
    tilt(pad, SDL_CONTROLLER_AXIS_RIGHTY, 0.5);
    expect(*state, "boost0=102");
    tilt(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1);
    tilt(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, -1);
    expect(*state, "boost0=255 boost0=102");
}

static void losing_focus_releases_everything(void **state) {
    SDL_Joystick *pad = plug();
    key(SDL_SCANCODE_Z, true);
    expect(*state, "pad0=1 +z fire0=255");
    tilt(pad, SDL_CONTROLLER_AXIS_LEFTX, -1);
    expect(*state, "left0=255");
    tilt(pad, SDL_CONTROLLER_AXIS_LEFTY, -1);
    SDL_PushEvent(&(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    key(SDL_SCANCODE_Z, false);
    expect(*state, "left0=0 -z fire0=0");
}

static void gamepad_keys_are_told_as_they_go_down(void **state) {
    ((Rig *)*state)->hears_buttons = true;
    SDL_Joystick *first = plug(), *second = plug();
    expect(*state, "pad0=1 pad1=1");
    press(second, true);
    press(second, false);
    expect(*state, "+pad_a1 fire1=255 fire1=0");
    tilt(first, SDL_CONTROLLER_AXIS_RIGHTX, 0.4);
    expect(*state, "");
    tilt(first, SDL_CONTROLLER_AXIS_RIGHTX, 0.8);
    expect(*state, "+pad_right_stick_right0");
    tilt(first, SDL_CONTROLLER_AXIS_RIGHTX, 1);
    tilt(first, SDL_CONTROLLER_AXIS_TRIGGERLEFT, 1);
    expect(*state, "+pad_left_trigger0");
}

static void a_key_that_is_bound_while_down_waits_for_its_next_press(void **state) {
    Rig *rig = *state;
    SDL_Joystick *pad = plug();
    key(SDL_SCANCODE_K, true);
    expect(rig, "pad0=1 +k");
    press(pad, true);
    expect(rig, "fire0=255");
    controls_rebind(rig->controls, (Binding[]){{0, UP, key_find("k", NULL)}, {0, LEFT, KEY_FIRST_PAD}}, 2);
    key(SDL_SCANCODE_Z, true);
    expect(rig, "+z fire0=0");
    key(SDL_SCANCODE_K, false);
    key(SDL_SCANCODE_K, true);
    press(pad, false);
    press(pad, true);
    expect(rig, "-k +k up0=255 left0=255");
}

static void closing_is_reported(void **state) {
    Rig *rig = *state;
    SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    assert_false(window_poll(rig->window, rig->controls, &(Journal){0}));
}

#define WITH_RIG(test) cmocka_unit_test_setup_teardown(test, open_rig, close_rig)

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(names_match_the_devices),
        WITH_RIG(a_tap_within_one_poll_gives_both_events),
        WITH_RIG(an_action_lasts_while_any_of_its_keys_is_down),
        WITH_RIG(the_game_does_not_see_the_fullscreen_keys),
        WITH_RIG(the_pointer_is_in_game_pixels),
        WITH_RIG(text_and_the_wheel_arrive),
        WITH_RIG(gamepads_go_to_the_lowest_free_player),
        WITH_RIG(a_lone_player_has_every_gamepad),
        WITH_RIG(sticks_have_a_round_dead_zone),
        WITH_RIG(losing_focus_releases_everything),
        WITH_RIG(gamepad_keys_are_told_as_they_go_down),
        WITH_RIG(a_key_that_is_bound_while_down_waits_for_its_next_press),
        WITH_RIG(closing_is_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
