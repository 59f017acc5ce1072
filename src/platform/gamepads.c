#include "platform/gamepads.h"

#include "base/keys.h"
#include "platform/subsystem.h"

void gamepads_start(Gamepads *gamepads) {
    if (gamepads->tried || subsystem_busy()) return;
    // Buttons are named for their places, as keys are: "pad_a" is the bottom one on a Nintendo pad too.
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
    gamepads->tried = true;
    gamepads->started = subsystem_start(SDL_INIT_GAMECONTROLLER);
}

void gamepads_stop(Gamepads *gamepads) {
    for (int i = 0; i < MAX_GAMEPADS; i++)
        if (gamepads->pads[i].device) SDL_GameControllerClose(gamepads->pads[i].device);
    if (gamepads->started) subsystem_stop(SDL_INIT_GAMECONTROLLER);
    *gamepads = (Gamepads){0};
}

// -1 for a device that is not open.
static int find(const Gamepads *gamepads, SDL_JoystickID id) {
    for (int i = 0; i < MAX_GAMEPADS; i++)
        if (gamepads->pads[i].device && gamepads->pads[i].id == id) return i;
    return -1;
}

static void plug(Gamepads *gamepads, int device_index, Controls *controls, Journal *journal) {
    SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(device_index);
    if (find(gamepads, id) >= 0) return;
    for (int i = 0; i < MAX_GAMEPADS; i++) {
        if (gamepads->pads[i].device) continue;
        gamepads->pads[i] = (Gamepad){.device = SDL_GameControllerOpen(device_index), .id = id};
        controls_pad_plugged(controls, i, gamepads->pads[i].device != NULL, journal);
        return;
    }
}

static void unplug(Gamepads *gamepads, SDL_JoystickID id, Controls *controls, Journal *journal) {
    int pad = find(gamepads, id);
    if (pad < 0) return;
    SDL_GameControllerClose(gamepads->pads[pad].device);
    gamepads->pads[pad] = (Gamepad){0};
    controls_pad_plugged(controls, pad, false, journal);
}

static void press(Gamepads *gamepads, const SDL_ControllerButtonEvent *event, Controls *controls, Journal *journal) {
    int pad = find(gamepads, event->which), key = KEY_FIRST_PAD + event->button;
    if (pad >= 0 && key < KEY_LEFT_STICK) controls_pad_key(controls, pad, key, event->state == SDL_PRESSED, journal);
}

static void move(Gamepads *gamepads, const SDL_ControllerAxisEvent *event, Controls *controls, Journal *journal) {
    int pad = find(gamepads, event->which), trigger = event->axis - SDL_CONTROLLER_AXIS_TRIGGERLEFT;
    if (pad < 0) return;
    float value = (float)event->value / SDL_JOYSTICK_AXIS_MAX;
    if (trigger >= 0) {
        controls_pad_key(controls, pad, KEY_LEFT_TRIGGER + trigger, value, journal);
        return;
    }
    gamepads->pads[pad].sticks[event->axis / 2][event->axis % 2] = value;
    gamepads->pads[pad].moved = true;
}

void gamepads_handle(Gamepads *gamepads, const SDL_Event *event, Controls *controls, Journal *journal) {
    switch (event->type) {
    case SDL_CONTROLLERDEVICEADDED: plug(gamepads, event->cdevice.which, controls, journal); break;
    case SDL_CONTROLLERDEVICEREMOVED: unplug(gamepads, event->cdevice.which, controls, journal); break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP: press(gamepads, &event->cbutton, controls, journal); break;
    case SDL_CONTROLLERAXISMOTION: move(gamepads, &event->caxis, controls, journal); break;
    default: break;
    }
}

void gamepads_flush(Gamepads *gamepads, Controls *controls, Journal *journal) {
    for (int i = 0; i < MAX_GAMEPADS; i++) {
        Gamepad *pad = &gamepads->pads[i];
        // These controls may be newer than the gamepad.
        controls_pad_plugged(controls, i, pad->device != NULL, journal);
        if (!pad->moved) continue;
        pad->moved = false;
        controls_pad_stick(controls, i, KEY_LEFT_STICK, pad->sticks[0][0], pad->sticks[0][1], journal);
        controls_pad_stick(controls, i, KEY_RIGHT_STICK, pad->sticks[1][0], pad->sticks[1][1], journal);
    }
}

void gamepads_centre(Gamepads *gamepads) {
    for (int i = 0; i < MAX_GAMEPADS; i++) SDL_zeroa(gamepads->pads[i].sticks);
}
