// What the readers of the kinds of sheet share. Their messages lack the file, which sheet_read puts in front.
#pragma once

#include "content/sprite.h"

#include <jansson.h>

// `known` ends with NULL.
bool sheet_check_keys(json_t *object, const char *const *known, Error *error);
// Leaves `number` as it is when the value is absent.
bool sheet_whole(const json_t *value, const char *what, int low, int high, int *number, Error *error);
// Makes room for the frames, which the caller then sets.
void sheet_size_frames(Sprite *sprite, int width, int height, int count);

// Reads the frames and the animations, in the file's order.
bool sheet_read_aseprite(json_t *sheet, Sprite *sprite, Error *error);

// Cuts the frames by the sheet's "layout", and adds its standard animations to the sheet, to be read with any others.
bool sheet_cut_layout(json_t *sheet, const char *path, Sprite *sprite, Error *error);
// Completes the sprite's `characters`, once it has its animations.
void sheet_share_with_characters(Sprite *sprite);
