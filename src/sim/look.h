// How a sprite is shown, whether for an actor, a kind of bullet or one call of draw.sprite.
#pragma once

#include "base/color.h"
#include "content/assets.h"
#include "sim/palettes.h"

// Things are drawn from the lowest layer to the highest. The lower ones are in content/tilemap.h.
enum { LAYER_BULLETS = 200, LAYER_PICTURE = 300 };

typedef struct Look {
    AssetId sprite_id;
    const Sprite *sprite;       // NULL for none
    const Animation *animation; // NULL shows `frame`
    const Palette *palette;     // NULL for the sprite's own colours
    int frame;
    Color color;
    double alpha, rotation, scale, layer;
    uint8_t blend; // Blend
    bool flip_x, flip_y;
} Look;

static inline Look look_plain(double layer) {
    return (Look){.color = COLOR_WHITE, .alpha = 1, .scale = 1, .layer = layer};
}

// Shows the sprite's "idle" animation, or else its first frame.
void look_set_sprite(Look *look, AssetId id, const Sprite *sprite);
int look_frame(const Look *look, uint32_t age);
uint64_t look_hash(const Look *look, uint64_t hash);
