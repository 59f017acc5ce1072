// The JSON of Aseprite's "Export Sprite Sheet", as a hash or an array. Each tag is an animation.
#include "content/sheet_parts.h"
#include "content/sheet_unpack.h"

#include <string.h>

enum { USUAL_MILLISECONDS = 100, MOST_MILLISECONDS = SPRITE_MAX_ANIMATION_TICKS / TICKS_PER_SECOND * 1000 };

// As bits of an index into DIRECTIONS.
enum { REVERSE = 1, PINGPONG = 2 };
static const char *const DIRECTIONS[] = {"forward", "reverse", "pingpong", "pingpong_reverse"};

typedef struct Tag {
    int from, to, direction;
    int repeat; // 0 for ever. Each way of a ping-pong counts as one
} Tag;

// Leaves as they are the parts of `box` that the frame does not give.
static bool read_box(const json_t *frame, const char *key, Region *box, Error *error) {
    const json_t *value = json_object_get(frame, key);
    return (sheet_whole(json_object_get(value, "x"), "'x'", -IMAGE_MAX_SIDE, IMAGE_MAX_SIDE, &box->x, error) &&
            sheet_whole(json_object_get(value, "y"), "'y'", -IMAGE_MAX_SIDE, IMAGE_MAX_SIDE, &box->y, error) &&
            sheet_whole(json_object_get(value, "w"), "'w'", 0, IMAGE_MAX_SIDE, &box->width, error) &&
            sheet_whole(json_object_get(value, "h"), "'h'", 0, IMAGE_MAX_SIDE, &box->height, error)) ||
           error_set(error, "in '%s', %s", key, error->text);
}

// Grows the sprite's size to hold the frame. The place that it gives is from the frame's centre.
static bool read_frame(const json_t *value, Sprite *sprite, PackedFrame *frame, int *milliseconds, Error *error) {
    if (!json_is_object(json_object_get(value, "frame"))) return error_set(error, "it has no 'frame'");
    if (json_is_true(json_object_get(value, "rotated")))
        return error_set(error, "it is packed on its side; export without rotation");
    Region box = {.image = &sprite->image};
    if (!read_box(value, "frame", &box, error)) return false;
    if (MIN(box.x, box.y) < 0 || box.x + box.width > box.image->width || box.y + box.height > box.image->height)
        return error_set(error, "it lies outside the %dx%d image", box.image->width, box.image->height);
    Region kept = {.width = box.width, .height = box.height}, whole = kept;
    *milliseconds = USUAL_MILLISECONDS;
    if (!read_box(value, "spriteSourceSize", &kept, error) || !read_box(value, "sourceSize", &whole, error) ||
        !sheet_whole(json_object_get(value, "duration"), "'duration'", 1, MOST_MILLISECONDS, milliseconds, error))
        return false;
    if (kept.width > box.width || kept.height > box.height)
        return error_set(error, "its 'spriteSourceSize' is larger than its 'frame'");

    // Any more is "inner padding".
    Region region = {box.image, box.x + (box.width - kept.width) / 2, box.y + (box.height - kept.height) / 2,
                     kept.width, kept.height};
    *frame = (PackedFrame){region, kept.x - whole.width / 2, kept.y - whole.height / 2};
    sprite->width = MAX(sprite->width, whole.width);
    sprite->height = MAX(sprite->height, whole.height);
    return true;
}

static bool read_frames(json_t *frames, Sprite *sprite, PackedFrame *packed, int *milliseconds, Error *error) {
    void *at = json_object_iter(frames);
    for (int i = 0; i < sprite->frame_count; i++, at = json_object_iter_next(frames, at)) {
        const json_t *frame = at ? json_object_iter_value(at) : json_array_get(frames, (size_t)i);
        if (!read_frame(frame, sprite, &packed[i], &milliseconds[i], error))
            return error_set(error, "frame %d: %s", i, error->text);
    }
    for (int i = 0; i < sprite->frame_count; i++) {
        packed[i].x += sprite->width / 2;
        packed[i].y += sprite->height / 2;
    }
    return sheet_unpack(sprite, packed, error);
}

// Each frame ends at the tick nearest to its true time, so that rounding does not add up.
static bool play_tag(Animation *animation, Tag tag, const int *milliseconds, Error *error) {
    int span = tag.to - tag.from + 1;
    bool bounces = tag.direction & PINGPONG && span > 1;
    int period = bounces ? 2 * (span - 1) : span;
    int64_t count = !tag.repeat ? period : bounces ? (int64_t)tag.repeat * (span - 1) + 1 : (int64_t)tag.repeat * span;
    if (count > SPRITE_MAX_ANIMATION_TICKS)
        return error_set(error, "it plays more than the limit of %d frames", SPRITE_MAX_ANIMATION_TICKS);
    animation->loop = !tag.repeat;
    animation->count = (int)count;
    animation->frames = memory_alloc((size_t)count * sizeof(int));
    animation->ends = memory_alloc((size_t)count * sizeof(int));
    for (int i = 0, time = 0; i < count; i++) {
        int step = i % period < span ? i % period : period - i % period;
        animation->frames[i] = tag.direction & REVERSE ? tag.to - step : tag.from + step;
        time += milliseconds[animation->frames[i]];
        if (time > MOST_MILLISECONDS)
            return error_set(error, "it lasts longer than the limit of %d ticks", SPRITE_MAX_ANIMATION_TICKS);
        animation->ends[i] = MAX(1, (time * TICKS_PER_SECOND + 500) / 1000);
    }
    return true;
}

static bool read_tag(const json_t *value, int frame_count, Tag *tag, Error *error) {
    *tag = (Tag){0};
    if (!sheet_whole(json_object_get(value, "from"), "'from'", 0, frame_count - 1, &tag->from, error)) return false;
    tag->to = tag->from;
    if (!sheet_whole(json_object_get(value, "to"), "'to'", tag->from, frame_count - 1, &tag->to, error))
        return error_set(error, "%s; export every frame, empty ones too", error->text);
    const char *direction = json_string_value(json_object_get(value, "direction"));
    while (direction && strcmp(direction, DIRECTIONS[tag->direction]) != 0)
        if (++tag->direction == COUNT_OF(DIRECTIONS)) return error_set(error, "unknown direction '%s'", direction);

    // Aseprite writes this number in quotes.
    json_t *repeat = json_object_get(value, "repeat");
    json_t *unquoted = json_is_string(repeat) ? json_loads(json_string_value(repeat), JSON_DECODE_ANY, NULL) : NULL;
    bool ok = sheet_whole(unquoted ? unquoted : repeat, "'repeat'", 0, UINT16_MAX, &tag->repeat, error);
    json_decref(unquoted);
    return ok;
}

// Tags may share a name: the second is "NAME~2". `seen` counts them.
static char *name_tag(const char *typed, json_t *seen) {
    char plain[ANIMATION_NAME_SIZE];
    animation_plain_name(typed, plain);
    int number = (int)json_integer_value(json_object_get(seen, plain)) + 1;
    json_object_set_new_nocheck(seen, plain, json_integer(number));
    Buffer name = {0};
    buffer_format(&name, number > 1 ? "%s~%d" : "%s", plain, number);
    return name.data;
}

static bool read_tags(const json_t *tags, Sprite *sprite, const int *milliseconds, json_t *seen, Error *error) {
    size_t count = json_array_size(tags);
    if (count > SPRITE_MAX_ANIMATIONS) return error_set(error, "there are more than %d tags", SPRITE_MAX_ANIMATIONS);
    sprite->animations = memory_alloc(MAX(count, 1) * sizeof *sprite->animations);
    for (size_t i = 0; i < MAX(count, 1); i++) {
        const json_t *value = json_array_get(tags, i);
        const char *name = count ? json_string_value(json_object_get(value, "name")) : "idle";
        if (!name) return error_set(error, "a tag has no 'name'");
        Animation *animation = &sprite->animations[sprite->animation_count++];
        animation->name = name_tag(name, seen);
        Tag tag = {.to = sprite->frame_count - 1};
        if ((count && !read_tag(value, sprite->frame_count, &tag, error)) ||
            !play_tag(animation, tag, milliseconds, error))
            return error_set(error, "tag '%s': %s", name, error->text);
    }
    return true;
}

bool sheet_read_aseprite(json_t *sheet, Sprite *sprite, Error *error) {
    json_t *frames = json_object_get(sheet, "frames"), *meta = json_object_get(sheet, "meta");
    size_t count = json_array_size(frames) + json_object_size(frames);
    if (count == 0 || count > SPRITE_MAX_FRAMES)
        return error_set(error, "an export from Aseprite must have 1 to %d frames, not %zu", SPRITE_MAX_FRAMES, count);
    const Image *image = &sprite->image;
    Region size = {.width = image->width, .height = image->height};
    if (!read_box(meta, "size", &size, error)) return false;
    if (size.width != image->width || size.height != image->height)
        return error_set(error, "it describes a %dx%d image, but the image is %dx%d; export both again", size.width,
                         size.height, image->width, image->height);

    sheet_size_frames(sprite, 1, 1, (int)count);
    PackedFrame *packed = memory_alloc(count * sizeof *packed);
    int *milliseconds = memory_alloc(count * sizeof *milliseconds);
    json_t *seen = json_object();
    bool ok = read_frames(frames, sprite, packed, milliseconds, error) &&
              read_tags(json_object_get(meta, "frameTags"), sprite, milliseconds, seen, error);
    json_decref(seen);
    free(milliseconds);
    free(packed);
    return ok;
}
