#include "sim/look.h"

#include "base/hash.h"

void look_set_sprite(Look *look, AssetId id, const Sprite *sprite) {
    look->sprite_id = id;
    look->sprite = sprite;
    look->animation = sprite ? sprite_animation(sprite, "idle") : NULL;
    look->frame = 0;
}

int look_frame(const Look *look, uint32_t age) {
    return look->animation ? animation_frame(look->animation, age) : look->frame;
}

uint64_t look_hash(const Look *look, uint64_t hash) {
    hash = HASH_NUMBERS(hash, look->alpha, look->rotation, look->scale, look->layer);
    if (look->palette) hash = hash_add(hash, look->palette->hash);
    uint64_t animation = look->animation ? hash_text(look->animation->name) : 0;
    return HASH_WORDS(hash, look->sprite_id, animation, (uint64_t)look->frame, look->color, look->blend, look->flip_x,
                      look->flip_y);
}
