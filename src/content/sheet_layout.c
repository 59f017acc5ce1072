// RPG Maker's character sheets. A character is three frames across (a step, standing, the other step) and four facings
// down, and a sheet is four characters across and two down.
#include "content/sheet_parts.h"

#include <stdio.h>
#include <string.h>

enum { POSES = 3, FACINGS = 4, FRAMES = POSES * FACINGS, CHARACTERS_ACROSS = 4 };

typedef struct Layout {
    const char *name;
    const char *rows[FACINGS];
    bool keyed; // the first colour of the palette is the background
} Layout;

static const Layout LAYOUTS[] = {
    {"rpgmaker_2003", {"up", "right", "down", "left"}, true},
    {"rpgmaker_mv", {"down", "left", "right", "up"}, false},
};

static const Layout *find_layout(const char *name) {
    for (size_t i = 0; name && i < COUNT_OF(LAYOUTS); i++)
        if (strcmp(name, LAYOUTS[i].name) == 0) return &LAYOUTS[i];
    return NULL;
}

// By a "$" that starts its name. A "!", which only tells RPG Maker not to raise the picture, may come first.
static bool holds_one_character(const char *path) {
    const char *slash = strrchr(path, '/'), *name = slash ? slash + 1 : path;
    return name[strspn(name, "!")] == '$';
}

// A sheet that was saved again without its palette, and without transparency, has the background in its corner.
static void clear_background(Image *image) {
    if (image->night) clear_background((Image *)image->night);
    if (image->indices) {
        image->palette[0] &= ~COLOR_BLACK;
        image_apply_palette(image);
        return;
    }
    for (size_t i = 0, area = image_area(image); i < area; i++)
        if (image->pixels[i] < COLOR_BLACK) return;
    image_clear_color(image, image->pixels[0]);
}

static void add_missing(json_t *animations, const char *act, const char *facing, json_t *frames) {
    char name[ANIMATION_NAME_SIZE];
    snprintf(name, sizeof name, "%s%s%s", act, facing ? "_" : "", facing ? facing : "");
    if (!json_object_get(animations, name)) json_object_set(animations, name, frames);
    json_decref(frames);
}

static void add_animations(json_t *sheet, const Layout *layout) {
    if (!json_object_get(sheet, "animations")) json_object_set_new(sheet, "animations", json_object());
    json_t *animations = json_object_get(sheet, "animations");
    for (int row = 0; row < FACINGS; row++) {
        int standing = row * POSES + 1;
        const char *facing = layout->rows[row];
        add_missing(animations, "idle", facing, json_pack("[i]", standing));
        add_missing(animations, "walk", facing, json_pack("[iiii]", standing + 1, standing, standing - 1, standing));
        if (strcmp(facing, "down") == 0) add_missing(animations, "idle", NULL, json_pack("[i]", standing));
    }
}

bool sheet_cut_layout(json_t *sheet, const char *path, Sprite *sprite, Error *error) {
    const Layout *layout = find_layout(json_string_value(json_object_get(sheet, "layout")));
    if (!layout) return error_set(error, "'layout' must be \"%s\" or \"%s\"", LAYOUTS[0].name, LAYOUTS[1].name);
    if (json_object_get(sheet, "size") || json_object_get(sheet, "margin") || json_object_get(sheet, "spacing"))
        return error_set(error, "a 'layout' finds the frames by itself; leave out 'size', 'margin' and 'spacing'");
    Image *image = &sprite->image;
    int count = holds_one_character(path) ? 1 : SPRITE_CHARACTERS, across = MIN(count, CHARACTERS_ACROSS);
    int columns = across * POSES, rows = count / across * FACINGS;
    if (image->width < columns || image->height < rows)
        return error_set(error, "the %dx%d image is too small for %dx%d frames", image->width, image->height, columns,
                         rows);
    if (image->width % columns || image->height % rows)
        return error_set(error, "the %dx%d image does not divide into the %dx%d frames of this 'layout'%s",
                         image->width, image->height, columns, rows,
                         count > 1 ? "; a sheet of one character needs a name that starts with $" : "");

    // The characters' frames follow the first one's own.
    sheet_size_frames(sprite, image->width / columns, image->height / rows, count * FRAMES);
    for (int i = 0; i < count * FRAMES; i++) {
        int character = i / FRAMES, frame = i % FRAMES;
        int column = character % across * POSES + frame % POSES, row = character / across * FACINGS + frame / POSES;
        sprite->frames[i] =
            (Region){image, column * sprite->width, row * sprite->height, sprite->width, sprite->height};
    }
    sprite->frame_count = FRAMES;
    if (count > 1) sprite->characters = memory_alloc(SPRITE_CHARACTERS * sizeof *sprite->characters);
    if (layout->keyed) clear_background(image);
    add_animations(sheet, layout);
    return true;
}

void sheet_share_with_characters(Sprite *sprite) {
    for (int i = 0; sprite->characters && i < SPRITE_CHARACTERS; i++) {
        sprite->characters[i] = *sprite;
        sprite->characters[i].frames += i * FRAMES;
    }
}
