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

Sprite *sprite_load(const Files *files, const char *path, Error *error) {
    Image image;
    if (!image_load(files, path, &image, error)) return NULL;
    Sprite *sprite = sprite_from_image(image);
    Buffer beside = {0}, text = {0};
    buffer_format(&beside, "%.*s.json", (int)(path_extension(path) - path), path);
    const char *sheet = files_find(files, beside.data);
    if (sheet && !(files_read_text(files, sheet, &text, error) && sheet_read(&text, sheet, sprite, error))) {
        sprite_free(sprite);
        sprite = NULL;
    }
    buffer_free(&beside);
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
    image_free(&sprite->image);
    free(sprite);
}

static int compare_name(const void *name, const void *animation) {
    return strcmp(name, ((const Animation *)animation)->name);
}

const Animation *sprite_animation(const Sprite *sprite, const char *name) {
    if (!sprite->animation_count) return NULL;
    return bsearch(name, sprite->animations, (size_t)sprite->animation_count, sizeof(Animation), compare_name);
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
