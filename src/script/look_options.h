// The options that say how something looks, which actors, kinds of bullet and draw calls share.
#pragma once

#include "script/runtime.h"

// A list of option names starts with as many of these groups as it takes.
#define PAINT_OPTIONS "color", "alpha", "blend", "layer"
#define SPRITE_OPTIONS "scale", "sprite", "frame", "animation", "palette", "rotation", "flip_x", "flip_y"

typedef enum LookOption {
    LOOK_COLOR,
    LOOK_ALPHA,
    LOOK_BLEND,
    LOOK_LAYER,
    LOOK_PAINT_COUNT,
    LOOK_SCALE = LOOK_PAINT_COUNT,
    LOOK_SPRITE,
    LOOK_FRAME,
    LOOK_ANIMATION,
    LOOK_PALETTE,
    LOOK_ROTATION,
    LOOK_FLIP_X,
    LOOK_FLIP_Y,
    LOOK_COUNT
} LookOption;

void look_set(lua_State *L, Look *look, LookOption option, int index);
// Sets those of the first `count` options that were given.
void look_read(Look *look, const Options *options, int count);
// `age` is the animation's, in ticks.
void look_push(lua_State *L, const Look *look, LookOption option, uint32_t age);
int look_refuse_animation(lua_State *L, const Look *look, const char *name);
