// Reads the JSON that cuts a sprite's image into frames and animations. sprite.h shows the format.
#pragma once

#include "content/sprite.h"

// Replaces the sprite's frames. After a failure the sprite is fit only for sprite_free.
bool sheet_read(const Buffer *text, const char *path, Sprite *sprite, Error *error);
