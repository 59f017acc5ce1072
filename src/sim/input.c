#include "sim/input.h"

enum { HELD_FROM = ACTION_FULL / 2, FARTHEST_POINTER = 1000000, LAST_CHARACTER = 0x10ffff };

bool input_event_is_valid(Event event) {
    if (event.player >= MAX_PLAYERS) return false;
    switch (event.kind) {
    case EVENT_ACTION: return event.code < MAX_ACTIONS && event.x >= 0 && event.x <= ACTION_FULL;
    case EVENT_KEY: return event.code < KEY_COUNT && (event.x == 0 || event.x == 1);
    case EVENT_POINTER:
    case EVENT_WHEEL: return true;
    case EVENT_TEXT: return event.x > 0 && event.x <= LAST_CHARACTER;
    case EVENT_PAD:
    case EVENT_FULLSCREEN: return event.x == 0 || event.x == 1;
    case EVENT_BUTTON: return event.code >= KEY_FIRST_PAD && event.code < KEY_COUNT;
    case EVENT_LEGEND: return event.code < KEY_FIRST_MOUSE && event.x >= 0 && event.x <= LAST_CHARACTER;
    case EVENT_STORED: return event.name && event.text;
    case EVENT_SLOT: return event.name && event.text && event.code <= 1 && event.x >= 0 && event.x <= SLOT_DAMAGED;
    case EVENT_ANSWER: return event.text && (event.x == 0 || event.x == 1);
    default: return false;
    }
}

static void push_button(Input *input, int button, int push) {
    bool was_held = input->push[button] >= HELD_FROM, held = push >= HELD_FROM;
    input->push[button] = (uint8_t)push;
    if (held == was_held) return;
    for (InputNews *news = input->news; news < input->news + CLOCK_COUNT; news++)
        (held ? news->pressed : news->released)[button / 64] |= (uint64_t)1 << button % 64;
}

static int32_t within_reach(int64_t value) {
    return (int32_t)CLAMP(value, -FARTHEST_POINTER, FARTHEST_POINTER);
}

void input_apply(Input *input, const Journal *journal) {
    LIST_EACH (event, *journal) {
        if (event->kind == EVENT_ACTION) push_button(input, input_action(event->player, event->code), event->x);
        if (event->kind == EVENT_KEY) push_button(input, event->code, event->x * ACTION_FULL);
        if (event->kind == EVENT_BUTTON) {
            push_button(input, event->code, ACTION_FULL);
            push_button(input, event->code, 0);
        }
        if (event->kind == EVENT_PAD) input->pads[event->player] = (uint16_t)event->x;
        if (event->kind == EVENT_POINTER) {
            input->pointer_x = within_reach(event->x);
            input->pointer_y = within_reach(event->y);
        }
        for (InputNews *news = input->news; news < input->news + CLOCK_COUNT; news++) {
            if (event->kind == EVENT_WHEEL) news->wheel = within_reach((int64_t)news->wheel + event->y);
            if (event->kind == EVENT_TEXT && news->typed_count < MAX_TYPED) news->typed[news->typed_count++] = event->x;
        }
    }
}

void input_silence(Input *input, unsigned players) {
    for (int button = input_action(0, 0); button < BUTTON_COUNT; button++) {
        if (!(players >> (button - KEY_COUNT) / MAX_ACTIONS & 1)) continue;
        input->push[button] = 0;
        input_use_press(input, button);
    }
}

void input_use_press(Input *input, int button) {
    for (InputNews *news = input->news; news < input->news + CLOCK_COUNT; news++)
        news->pressed[button / 64] &= ~((uint64_t)1 << button % 64);
}

void input_forget_news(Input *input, ClockId clock) {
    input->news[clock] = (InputNews){0};
}

bool input_pressed(const Input *input, ClockId clock, int button) {
    return input->news[clock].pressed[button / 64] >> button % 64 & 1;
}

bool input_released(const Input *input, ClockId clock, int button) {
    return input->news[clock].released[button / 64] >> button % 64 & 1;
}

bool input_held(const Input *input, ClockId clock, int button) {
    return input->push[button] >= HELD_FROM || input_pressed(input, clock, button);
}

double input_value(const Input *input, ClockId clock, int button) {
    bool tapped = input->push[button] < HELD_FROM && input_pressed(input, clock, button);
    return tapped ? 1 : input->push[button] / (double)ACTION_FULL;
}

Point input_direction(const Input *input, ClockId clock, int player) {
    double push[4];
    for (int action = ACTION_LEFT; action <= ACTION_DOWN; action++)
        push[action] = input_value(input, clock, input_action(player, action));
    Point direction = {push[ACTION_RIGHT] - push[ACTION_LEFT], push[ACTION_DOWN] - push[ACTION_UP]};
    double length = MAX(1, point_length(direction));
    return (Point){direction.x / length, direction.y / length};
}
