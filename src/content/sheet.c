#include "content/sheet.h"

#include "content/grid.h"
#include "content/sheet_parts.h"

#include <string.h>

enum { DEFAULT_TICKS = 8 };

// Messages here lack the file and the animation, which the callers put in front.

bool sheet_check_keys(json_t *object, const char *const *known, Error *error) {
    for (void *at = json_object_iter(object); at; at = json_object_iter_next(object, at)) {
        Suggestion suggestion = {.wanted = json_object_iter_key(at)};
        const char *const *key = known;
        while (*key && strcmp(*key, suggestion.wanted) != 0) suggestion_offer(&suggestion, *key++);
        if (!*key) return error_set(error, "unknown key '%s'%s", suggestion.wanted, suggestion_text(&suggestion));
    }
    return true;
}

bool sheet_whole(const json_t *value, const char *what, int low, int high, int *number, Error *error) {
    if (!value) return true;
    double real = json_number_value(value);
    if (json_is_number(value) && real >= low && real <= high && real == (int)real) {
        *number = (int)real;
        return true;
    }
    error_set(error, "%s must be a whole number from %d to %d", what, low, high);
    return json_is_number(value) && error_set(error, "%s, not %g", error->text, real);
}

void sheet_size_frames(Sprite *sprite, int width, int height, int count) {
    sprite->width = width;
    sprite->height = height;
    sprite->frame_count = count;
    sprite->frames = memory_resize(sprite->frames, (size_t)count * sizeof *sprite->frames);
}

static bool cut_frames(const json_t *sheet, Sprite *sprite, Error *error) {
    const Image *image = &sprite->image;
    int margin = 0, spacing = 0;
    if (!sheet_whole(json_object_get(sheet, "margin"), "'margin'", 0, IMAGE_MAX_SIDE, &margin, error) ||
        !sheet_whole(json_object_get(sheet, "spacing"), "'spacing'", 0, IMAGE_MAX_SIDE, &spacing, error))
        return false;
    const json_t *size = json_object_get(sheet, "size");
    if (size && json_array_size(size) != 2) return error_set(error, "'size' must be [width, height]");
    int width = MAX(1, image->width - 2 * margin), height = MAX(1, image->height - 2 * margin);
    if (!sheet_whole(json_array_get(size, 0), "the width in 'size'", 1, IMAGE_MAX_SIDE, &width, error) ||
        !sheet_whole(json_array_get(size, 1), "the height in 'size'", 1, IMAGE_MAX_SIDE, &height, error))
        return false;

    Grid grid = grid_over(image, width, height, margin, spacing);
    if (grid.count == 0)
        return error_set(error, "a %dx%d frame%s does not fit in the %dx%d image", width, height,
                         margin ? " with its margin" : "", image->width, image->height);
    if (grid.count > SPRITE_MAX_FRAMES)
        return error_set(error, "this 'size' makes %d frames; the limit is %d", grid.count, SPRITE_MAX_FRAMES);
    sheet_size_frames(sprite, width, height, grid.count);
    for (int i = 0; i < grid.count; i++) sprite->frames[i] = grid_region(&grid, i);
    return true;
}

// Without `frames` it plays all of the sprite's.
static bool fill_animation(Animation *animation, const json_t *frames, const json_t *ticks, int frame_count,
                           Error *error) {
    size_t count = frames ? json_array_size(frames) : (size_t)frame_count;
    if (count == 0) return error_set(error, "'frames' must be a list of at least one frame number");
    if (json_is_array(ticks) && json_array_size(ticks) != count)
        return error_set(error, "'ticks' lists %zu numbers for %zu frames", json_array_size(ticks), count);
    animation->count = (int)count;
    animation->frames = memory_alloc(count * sizeof(int));
    animation->ends = memory_alloc(count * sizeof(int));
    for (int i = 0, end = 0; i < animation->count; i++) {
        int frame = i, length = DEFAULT_TICKS;
        const json_t *duration = json_is_array(ticks) ? json_array_get(ticks, (size_t)i) : ticks;
        if (!sheet_whole(json_array_get(frames, (size_t)i), "a frame", 0, frame_count - 1, &frame, error) ||
            !sheet_whole(duration, "'ticks'", 1, SPRITE_MAX_ANIMATION_TICKS, &length, error))
            return false;
        end += length;
        if (end > SPRITE_MAX_ANIMATION_TICKS)
            return error_set(error, "it lasts longer than the limit of %d ticks", SPRITE_MAX_ANIMATION_TICKS);
        animation->frames[i] = frame;
        animation->ends[i] = end;
    }
    return true;
}

static bool read_animation(Animation *animation, json_t *value, const json_t *ticks, int frame_count, Error *error) {
    if (json_is_array(value)) return fill_animation(animation, value, ticks, frame_count, error);
    if (!json_is_object(value)) return error_set(error, "it must be a list of frames, or an object with 'frames'");
    if (!sheet_check_keys(value, (const char *const[]){"frames", "ticks", "loop", NULL}, error)) return false;
    const json_t *loop = json_object_get(value, "loop"), *own_ticks = json_object_get(value, "ticks");
    if (loop && !json_is_boolean(loop)) return error_set(error, "'loop' must be true or false");
    animation->loop = !json_is_false(loop);
    return fill_animation(animation, json_object_get(value, "frames"), own_ticks ? own_ticks : ticks, frame_count,
                          error);
}

static int compare_animations(const void *a, const void *b) {
    return strcmp(((const Animation *)a)->name, ((const Animation *)b)->name);
}

static bool read_animations(json_t *sheet, Sprite *sprite, Error *error) {
    const json_t *ticks = json_object_get(sheet, "ticks");
    int unused;
    if (!json_is_array(ticks) && !sheet_whole(ticks, "'ticks'", 1, SPRITE_MAX_ANIMATION_TICKS, &unused, error))
        return false;
    if (ticks && !json_object_get(sheet, "animations"))
        json_object_set_new(sheet, "animations", json_pack("{s:{}}", "idle"));
    json_t *all = json_object_get(sheet, "animations");
    if (!all) return true;
    if (!json_is_object(all)) return error_set(error, "'animations' must be an object, as in { \"idle\": [0, 1] }");
    if (json_object_size(all) > SPRITE_MAX_ANIMATIONS)
        return error_set(error, "there are more than %d animations", SPRITE_MAX_ANIMATIONS);

    sprite->animations = memory_alloc(json_object_size(all) * sizeof *sprite->animations);
    for (void *at = json_object_iter(all); at; at = json_object_iter_next(all, at)) {
        Animation *animation = &sprite->animations[sprite->animation_count++];
        *animation = (Animation){.name = memory_copy_text(json_object_iter_key(at)), .loop = true};
        if (!read_animation(animation, json_object_iter_value(at), ticks, sprite->frame_count, error))
            return error_set(error, "animation '%s': %s", animation->name, error->text);
    }
    return true;
}

static bool read_sheet(json_t *sheet, const char *path, Sprite *sprite, Error *error) {
    if (!json_is_object(sheet)) return error_set(error, "it must hold an object, as in { \"size\": [16, 16] }");
    if (json_object_get(sheet, "frames") && json_object_get(sheet, "meta"))
        return sheet_read_aseprite(sheet, sprite, error);
    static const char *const KEYS[] = {"layout", "size", "margin", "spacing", "ticks", "animations", NULL};
    if (!sheet_check_keys(sheet, KEYS, error)) return false;
    bool cut = json_object_get(sheet, "layout") ? sheet_cut_layout(sheet, path, sprite, error)
                                                : cut_frames(sheet, sprite, error);
    return cut && read_animations(sheet, sprite, error);
}

bool sheet_read(const Buffer *text, const char *path, Sprite *sprite, Error *error) {
    if (text->size > SPRITE_MAX_SHEET_SIZE)
        return error_set(error, "%s: a sheet is at most %d MiB", path, SPRITE_MAX_SHEET_SIZE >> 20);
    json_error_t problem;
    json_t *sheet = json_loadb(text->data, text->size, JSON_REJECT_DUPLICATES, &problem);
    if (!sheet) return error_set(error, "%s:%d: malformed JSON: %s", path, problem.line, problem.text);
    Error cause;
    bool ok = read_sheet(sheet, path, sprite, &cause) || error_set(error, "%s: %s", path, cause.text);
    json_decref(sheet);
    if (!ok) return false;
    if (sprite->animations)
        qsort(sprite->animations, (size_t)sprite->animation_count, sizeof *sprite->animations, compare_animations);
    sheet_share_with_characters(sprite);
    return true;
}
