// Turns the window's events into the journal's.
#include "platform/window_state.h"

#include "base/keys.h"

#include <math.h>
#include <string.h>

static int to_game(int point, int points, int pixels, int view_start, int view_size, int frame_size) {
    double pixel = (point + 0.5) * pixels / MAX(points, 1);
    return (int)floor((pixel - view_start) * frame_size / view_size);
}

// Motion is reported only where its order matters: before a click or a turn of the wheel, and at the end of a poll.
// That last one also catches the picture moving under a still pointer.
static void report_pointer(Window *window, Journal *journal) {
    Pointer *pointer = &window->pointer;
    if (!pointer->seen) return;
    Extent points, pixels = window->output;
    Viewport view = window->view;
    SDL_GetWindowSize(window->handle, &points.width, &points.height);
    int x = to_game(pointer->in_window.x, points.width, pixels.width, view.x, view.width, window->frame.width);
    int y = to_game(pointer->in_window.y, points.height, pixels.height, view.y, view.height, window->frame.height);
    if (pointer->reported && x == pointer->in_game.x && y == pointer->in_game.y) return;
    pointer->reported = true;
    pointer->in_game = (SDL_Point){x, y};
    LIST_ADD(NULL, *journal) = (Event){EVENT_POINTER, .x = x, .y = y};
}

static void move_pointer(Window *window, int x, int y) {
    window->pointer.seen = true;
    window->pointer.in_window = (SDL_Point){x, y};
}

static void handle_button(Window *window, const SDL_MouseButtonEvent *event, Controls *controls, Journal *journal) {
    move_pointer(window, event->x, event->y);
    report_pointer(window, journal);
    controls_key(controls, KEY_MOUSE_LEFT + event->button - SDL_BUTTON_LEFT, event->state == SDL_PRESSED, journal);
}

static void handle_wheel(Window *window, const SDL_MouseWheelEvent *event, Journal *journal) {
    if (!event->y) return;
    report_pointer(window, journal);
    int notches = event->direction == SDL_MOUSEWHEEL_FLIPPED ? -event->y : event->y;
    LIST_ADD(NULL, *journal) = (Event){EVENT_WHEEL, .y = notches};
}

static void switch_fullscreen(Window *window, Journal *journal) {
    bool on = !(SDL_GetWindowFlags(window->handle) & SDL_WINDOW_FULLSCREEN);
    window_set_fullscreen(window, on);
    LIST_ADD(NULL, *journal) = (Event){EVENT_FULLSCREEN, .x = on};
}

// The character on a key, or 0 where its name says the same. Latin letters are capitals, as on the keys.
static int32_t legend_of(SDL_Scancode key) {
    static const char US[] = "abcdefghijklmnopqrstuvwxyz1234567890     -=[]\\ ;'`,./";
    SDL_Keycode code = SDL_GetKeyFromScancode(key);
    size_t place = key - SDL_SCANCODE_A;
    if (code <= ' ' || code == SDLK_DELETE || code & SDLK_SCANCODE_MASK || (place < sizeof US && code == US[place]))
        return 0;
    return (code >= 'a' && code <= 'z') || (code >= 0xe0 && code <= 0xfe && code != 0xf7) ? code - ('a' - 'A') : code;
}

static void report_legends(Window *window, Journal *journal) {
    for (int key = SDL_SCANCODE_A; key < (int)COUNT_OF(window->legends); key++) {
        int32_t legend = key_name(key) ? legend_of(key) : 0;
        if (legend != window->legends[key]) LIST_ADD(NULL, *journal) = (Event){EVENT_LEGEND, .code = key, .x = legend};
        window->legends[key] = legend;
    }
}

static void handle_key(Window *window, const SDL_KeyboardEvent *event, Controls *controls, Journal *journal) {
    if (event->repeat) return;
    int key = event->keysym.scancode;
    bool down = event->state == SDL_PRESSED;
    if (down && (key == SDL_SCANCODE_F11 || (key == SDL_SCANCODE_RETURN && event->keysym.mod & KMOD_ALT)))
        switch_fullscreen(window, journal);
    else if (key < KEY_FIRST_MOUSE)
        controls_key(controls, key, down, journal);
}

static void handle_text(const char *text, Journal *journal) {
    Uint32 *characters = (Uint32 *)SDL_iconv_string("UTF-32LE", "UTF-8", text, strlen(text) + 1);
    for (const Uint32 *character = characters; character && *character; character++)
        LIST_ADD(NULL, *journal) = (Event){EVENT_TEXT, .x = (int32_t)SDL_SwapLE32(*character)};
    SDL_free(characters);
}

static void handle_window(Window *window, const SDL_WindowEvent *event, Controls *controls, Journal *journal) {
    if (event->event != SDL_WINDOWEVENT_FOCUS_LOST) return;
    gamepads_centre(&window->gamepads);
    controls_release_all(controls, journal);
}

bool window_poll(Window *window, Controls *controls, Journal *journal) {
    if (window->presented)
        gamepads_start(&window->gamepads);
    else
        report_legends(window, journal);
    for (SDL_Event event; SDL_PollEvent(&event);) {
        switch (event.type) {
        case SDL_QUIT: window->closing = true; break;
        case SDL_WINDOWEVENT: handle_window(window, &event.window, controls, journal); break;
        case SDL_KEYDOWN:
        case SDL_KEYUP: handle_key(window, &event.key, controls, journal); break;
        case SDL_KEYMAPCHANGED: report_legends(window, journal); break;
        case SDL_TEXTINPUT: handle_text(event.text.text, journal); break;
        case SDL_MOUSEMOTION: move_pointer(window, event.motion.x, event.motion.y); break;
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP: handle_button(window, &event.button, controls, journal); break;
        case SDL_MOUSEWHEEL: handle_wheel(window, &event.wheel, journal); break;
        case SDL_RENDER_DEVICE_RESET: present_gpu_reset(&window->gpu); break;
        default: gamepads_handle(&window->gamepads, &event, controls, journal);
        }
    }
    report_pointer(window, journal);
    gamepads_flush(&window->gamepads, controls, journal);
    return !window->closing;
}
