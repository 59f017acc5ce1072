// An image cut into frames, with named animations. `sprites/NAME.json` beside `sprites/NAME.png` describes them;
// without it the whole image is one frame. Every key is optional:
//
//     { "size": [16, 16], "margin": 0, "spacing": 0, "ticks": 8,
//       "animations": { "walk": { "frames": [0, 4, 8], "ticks": [8, 4, 8], "loop": true }, "idle": [0] } }
//
// With "ticks" but no "animations", all the frames make one looping animation, "idle". In place of "size", a "layout"
// names one of RPG Maker's (sheet_layout.c). The file may also be Aseprite's export (sheet_aseprite.c).
#pragma once

#include "content/files.h"
#include "content/image.h"

enum {
    SPRITE_MAX_FRAMES = 65536,
    SPRITE_MAX_ANIMATIONS = 1024,
    SPRITE_MAX_ANIMATION_TICKS = 36000,
    SPRITE_MAX_SHEET_SIZE = 4 << 20,
    SPRITE_CHARACTERS = 8,
    ANIMATION_NAME_SIZE = 128,
};

typedef struct Animation {
    char *name;
    int *frames;
    int *ends; // the tick, from the animation's start, at which each frame gives way to the next
    int count; // at least 1
    bool loop;
} Animation;

typedef struct Sprite {
    Image image;
    int width, height; // of each frame
    Region *frames;    // left to right, then top to bottom
    int frame_count;
    Animation *animations; // sorted by name
    int animation_count;
    // NULL, or the SPRITE_CHARACTERS of an RPG Maker sheet, which borrow its image and animations. It is itself the
    // first.
    struct Sprite *characters;
} Sprite;

// Loads the PNG at `path` and the sheet beside it, if there is one.
Sprite *sprite_load(const Files *files, const char *path, Error *error);
// The sheet beside the image at `path`, or NULL.
const char *sprite_sheet_path(const Files *files, const char *path);
// One frame. It takes the image over.
Sprite *sprite_from_image(Image image);
void sprite_free(Sprite *sprite);

// Writes a name as typed, such as "Walk Down", "walk-down" or "WalkDown", in the engine's way: "walk_down".
void animation_plain_name(const char *typed, char plain[ANIMATION_NAME_SIZE]);
// By that name, or else by its plain one. NULL when the sprite has neither.
const Animation *sprite_animation(const Sprite *sprite, const char *name);
// In ticks.
static inline uint32_t animation_length(const Animation *animation) {
    return (uint32_t)animation->ends[animation->count - 1];
}

// The frame shown `ticks` after the start. One that does not loop stays on its last frame.
int animation_frame(const Animation *animation, uint32_t ticks);
