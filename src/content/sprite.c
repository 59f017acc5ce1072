#include "content/sprite.h"

#include "content/image_store.h"
#include "content/path.h"
#include "content/sheet.h"

#include <string.h>

Sprite *sprite_from_image(Image image) {
    Sprite *sprite = memory_alloc(sizeof *sprite);
    *sprite = (Sprite){.image = image, .width = image.width, .height = image.height, .frame_count = 1};
    sprite->frames = memory_alloc(sizeof *sprite->frames);
    sprite->frames[0] = (Region){&sprite->image, 0, 0, image.width, image.height};
    return sprite;
}

const char *sprite_sheet_path(const Files *files, const char *path) {
    Buffer beside = {0};
    buffer_format(&beside, "%.*s.json", (int)(path_extension(path) - path), path);
    const char *sheet = files_find(files, beside.data);
    buffer_free(&beside);
    return sheet;
}

Sprite *sprite_load(const Files *files, const char *path, Error *error) {
    Image image;
    if (!image_load(files, path, &image, error)) return NULL;
    Sprite *sprite = sprite_from_image(image);
    Buffer text = {0};
    const char *sheet = sprite_sheet_path(files, path);
    if (sheet && !(files_read_text(files, sheet, &text, error) && sheet_read(&text, sheet, sprite, error))) {
        sprite_free(sprite);
        sprite = NULL;
    }
    buffer_free(&text);
    return sprite;
}

void sprite_free(Sprite *sprite) {
    if (!sprite) return;
    for (int i = 0; i < sprite->animation_count; i++) {
        free(sprite->animations[i].name);
        free(sprite->animations[i].frames);
        free(sprite->animations[i].ends);
    }
    free(sprite->animations);
    free(sprite->frames);
    free(sprite->characters);
    image_free(&sprite->image);
    free(sprite);
}

static int compare_name(const void *name, const void *animation) {
    return strcmp(name, ((const Animation *)animation)->name);
}

static const Animation *find_animation(const Sprite *sprite, const char *name) {
    return bsearch(name, sprite->animations, (size_t)sprite->animation_count, sizeof(Animation), compare_name);
}

static bool is_lower(char letter) {
    return letter >= 'a' && letter <= 'z';
}

void animation_plain_name(const char *typed, char plain[ANIMATION_NAME_SIZE]) {
    int length = 0;
    bool gap = false;
    for (const char *at = typed; *at && length + 2 < ANIMATION_NAME_SIZE; at++) {
        bool upper = *at >= 'A' && *at <= 'Z';
        if (strchr(" _-./", *at)) {
            gap = true;
            continue;
        }
        if (length && (gap || (upper && is_lower(at[-1])))) plain[length++] = '_';
        plain[length++] = (char)(upper ? *at - 'A' + 'a' : *at);
        gap = false;
    }
    plain[length] = 0;
}

const Animation *sprite_animation(const Sprite *sprite, const char *name) {
    if (!sprite->animation_count) return NULL;
    const Animation *found = find_animation(sprite, name);
    if (found) return found;
    // Actors ask every tick for names that may not exist, and those are plain.
    const char *rest = name;
    while (is_lower(*rest) || *rest == '_') rest++;
    if (!*rest) return NULL;
    char plain[ANIMATION_NAME_SIZE];
    animation_plain_name(name, plain);
    return find_animation(sprite, plain);
}

int animation_frame(const Animation *animation, uint32_t ticks) {
    int low = 0, high = animation->count - 1;
    if (animation->loop) ticks %= animation_length(animation);
    while (low < high) {
        int middle = (low + high) / 2;
        if (ticks < (uint32_t)animation->ends[middle])
            high = middle;
        else
            low = middle + 1;
    }
    return animation->frames[low];
}
