// What the players are pressing, as the journal has told it.
#pragma once

#include "base/journal.h"
#include "base/keys.h"
#include "sim/clock.h"
#include "sim/geometry.h"

// Every game has these actions, under these numbers.
enum { ACTION_LEFT, ACTION_RIGHT, ACTION_UP, ACTION_DOWN, ACTION_JUMP, ACTION_CONFIRM };

// A button is a key (base/keys.h) or one player's action.
enum { BUTTON_COUNT = KEY_COUNT + MAX_PLAYERS * MAX_ACTIONS, MAX_TYPED = 64 };

static inline int input_action(int player, int action) {
    return KEY_COUNT + player * MAX_ACTIONS + action;
}

// What has happened since a clock last ticked. A slowed world ticks less often, and must miss nothing.
typedef struct InputNews {
    uint64_t pressed[BUTTON_COUNT / 64], released[BUTTON_COUNT / 64];
    int32_t wheel, typed_count;
    int32_t typed[MAX_TYPED];
} InputNews;

// It has no padding, so that it can be hashed whole.
typedef struct Input {
    InputNews news[CLOCK_COUNT];
    uint8_t push[BUTTON_COUNT]; // 0 to ACTION_FULL
    int32_t pointer_x, pointer_y;
    uint16_t pads[MAX_PLAYERS];
} Input;

// Whether the event is one that input_apply can take.
bool input_event_is_valid(Event event);
void input_apply(Input *input, const Journal *journal);
// As if these players, a bit for each, were touching nothing.
void input_silence(Input *input, unsigned players);
// Has a press that was acted on mean nothing to anyone else.
void input_use_press(Input *input, int button);
void input_forget_news(Input *input, ClockId clock);

bool input_pressed(const Input *input, ClockId clock, int button);
bool input_released(const Input *input, ClockId clock, int button);
// A tap that was over before the tick began still holds the button for that tick.
bool input_held(const Input *input, ClockId clock, int button);
// From 0 to 1.
double input_value(const Input *input, ClockId clock, int button);
// The player's four directions as one vector, no longer than 1.
Point input_direction(const Input *input, ClockId clock, int player);
