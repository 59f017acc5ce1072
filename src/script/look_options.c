#include "script/look_options.h"

#include "script/animation.h"
#include "script/map.h"

static const char *const NAMES[] = {PAINT_OPTIONS, SPRITE_OPTIONS};
static const double LARGEST_SCALE = 10000;

int look_refuse_animation(lua_State *L, const Look *look, const char *name) {
    if (!look->sprite || !look->sprite_id) sandbox_error(L, "there is no sprite to play the animation '%s' of", name);
    Suggestion nearest = {.wanted = name};
    for (int i = 0; i < look->sprite->animation_count; i++)
        suggestion_offer(&nearest, look->sprite->animations[i].name);
    const char *sprite = assets_name(assets_of(L), look->sprite_id);
    if (nearest.best[0])
        sandbox_error(L, "the sprite '%s' has no animation '%s'%s", sprite, name, suggestion_text(&nearest));
    return sandbox_error(L, "the sprite '%s' has no animation '%s'; describe it in sprites/%s.json", sprite, name,
                         sprite);
}

static void set_sprite(lua_State *L, Look *look, int index) {
    AssetId id = lua_isnil(L, index) ? 0 : check_asset(L, index, "sprite", ASSET_SPRITE);
    if (id != look->sprite_id) look_set_sprite(look, id, id ? assets_sprite(assets_of(L), id, NULL) : NULL);
}

static void set_animation(lua_State *L, Look *look, const char *name) {
    const Animation *animation = look->sprite ? sprite_animation(look->sprite, name) : NULL;
    if (!animation) look_refuse_animation(L, look, name);
    look->animation = animation;
}

static void set_palette(lua_State *L, Look *look, int index) {
    const Palette *palette = palette_check(L, index);
    if (look->sprite_id && !look->sprite->image.indices)
        palette_refuse_indices(L, palette, assets_path(assets_of(L), look->sprite_id));
    look->palette = palette;
}

void look_set(lua_State *L, Look *look, LookOption option, int index) {
    const char *what = NAMES[option];
    switch (option) {
    case LOOK_COLOR: look->color = lua_isnil(L, index) ? COLOR_WHITE : check_color(L, index, what); break;
    case LOOK_ALPHA: look->alpha = check_number(L, index, what); break;
    case LOOK_BLEND: look->blend = (uint8_t)check_choice(L, index, what, BLEND_NAMES); break;
    case LOOK_LAYER: look->layer = map_check_layer_number(L, index, what); break;
    case LOOK_SCALE: look->scale = check_between(L, index, what, -LARGEST_SCALE, LARGEST_SCALE); break;
    case LOOK_SPRITE: set_sprite(L, look, index); break;
    case LOOK_FRAME:
        look->frame = (int)check_whole(L, index, what, 0, look->sprite ? look->sprite->frame_count - 1 : 0);
        look->animation = NULL;
        break;
    case LOOK_ANIMATION: set_animation(L, look, check_text(L, index, what)); break;
    case LOOK_PALETTE: set_palette(L, look, index); break;
    case LOOK_ROTATION: look->rotation = check_number(L, index, what); break;
    case LOOK_FLIP_X: look->flip_x = check_flag(L, index, what); break;
    default: look->flip_y = check_flag(L, index, what); break;
    }
}

void look_read(Look *look, const Options *options, int count) {
    for (int option = 0; option < count; option++)
        if (option_given(options, option)) look_set(options->L, look, option, option_index(options, option));
}

void look_push(lua_State *L, const Look *look, LookOption option, uint32_t age) {
    switch (option) {
    case LOOK_COLOR: push_color(L, look->color); break;
    case LOOK_ALPHA: push_number(L, look->alpha); break;
    case LOOK_BLEND: lua_pushstring(L, BLEND_NAMES[look->blend]); break;
    case LOOK_LAYER: push_number(L, look->layer); break;
    case LOOK_SCALE: push_number(L, look->scale); break;
    case LOOK_SPRITE: lua_pushstring(L, look->sprite_id ? assets_name(assets_of(L), look->sprite_id) : NULL); break;
    case LOOK_FRAME: lua_pushinteger(L, look_frame(look, age)); break;
    case LOOK_ANIMATION: lua_pushstring(L, look->animation ? look->animation->name : NULL); break;
    case LOOK_PALETTE: palette_push(L, look->palette); break;
    case LOOK_ROTATION: push_number(L, look->rotation); break;
    case LOOK_FLIP_X: lua_pushboolean(L, look->flip_x); break;
    default: lua_pushboolean(L, look->flip_y); break;
    }
}
