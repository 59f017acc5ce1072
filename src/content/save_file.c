#include "content/save_file.h"

#include "base/hash.h"

#include <inttypes.h>

#define MAGIC "rondel-save "

static const char *const HEADINGS[] = {"\n[summary]\n", "\n[thumbnail]\n", "\n[state]\n", "\n[end]"};

void save_file_write(const SaveFile *file, Buffer *out) {
    out->size = 0;
    buffer_format(out, MAGIC "%d\nwritten %.*s\nnumber %" PRId64 "\n", SAVE_VERSION, (int)file->written.size,
                  file->written.text, file->number);
    const Excerpt parts[] = {file->summary, file->thumbnail, file->state, {"", 0}};
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        buffer_format(out, "%s", HEADINGS[i]);
        if (parts[i].size) buffer_add(out, parts[i].text, parts[i].size);
    }
    buffer_format(out, " %016" PRIx64 "\n", hash_bytes(out->data, out->size));
}

static Excerpt value_of(const char *text, const char *end, const char *key) {
    const char *line = strstr(text, key);
    return line && line < end ? (Excerpt){line + strlen(key), strcspn(line + strlen(key), "\n")} : (Excerpt){"", 0};
}

bool save_file_read(const char *text, size_t size, SaveFile *file, Error *error) {
    if (strncmp(text, MAGIC, strlen(MAGIC)) != 0)
        return error_set(error, "it is damaged: it does not begin as a save does");
    long version = strtol(text + strlen(MAGIC), NULL, 10);
    if (version > SAVE_VERSION)
        return error_set(error, "it was written by a newer version of the game (format %ld; this one reads %d)",
                         version, SAVE_VERSION);
    Excerpt *parts[] = {&(Excerpt){0}, &file->summary, &file->thumbnail, &file->state};
    const char *at = text;
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        const char *heading = strstr(at, HEADINGS[i]);
        if (!heading) return error_set(error, "it is damaged: it is cut short");
        *parts[i] = (Excerpt){at, (size_t)(heading - at)};
        at = heading + strlen(HEADINGS[i]);
    }
    // Whoever edits a save by hand takes the checksum out.
    char *end = (char *)at;
    bool unchecked = at[strspn(at, " \n")] == 0;
    if ((!unchecked && strtoull(at, &end, 16) != hash_bytes(text, (size_t)(at - text))) ||
        end + strspn(end, " \n") != text + size)
        return error_set(error, "it is damaged: its checksum is wrong");
    file->written = value_of(text, file->summary.text, "\nwritten ");
    file->number = strtoll(value_of(text, file->summary.text, "\nnumber ").text, NULL, 10);
    file->number = CLAMP(file->number, 0, INT64_MAX / 2);
    return true;
}

void save_name_encode(const char *name, size_t size, Buffer *out) {
    buffer_add(out, "", 0);
    for (size_t i = 0; i < size; i++) {
        bool plain = name[i] && strchr("abcdefghijklmnopqrstuvwxyz0123456789_-", name[i]);
        buffer_format(out, plain ? "%c" : "%%%02x", (unsigned char)name[i]);
    }
}

void save_name_decode(const char *encoded, Buffer *out) {
    buffer_add(out, "", 0);
    for (const char *at = encoded; *at; at++) {
        bool escaped = at[0] == '%' && at[1] && at[2];
        *buffer_extend(out, 1) = (char)(escaped ? strtol((char[]){at[1], at[2], 0}, NULL, 16) : *at);
        if (escaped) at += 2;
    }
}

// A pixel is three characters from "0" on, for six bits each of red, green and blue.
enum { ZERO = '0', LEVELS = 64 };

void thumbnail_write(const Image *picture, Buffer *out) {
    int longer = MAX(MAX(picture->width, picture->height), THUMBNAIL_MAX_SIDE);
    int width = MAX(1, picture->width * THUMBNAIL_MAX_SIDE / longer),
        height = MAX(1, picture->height * THUMBNAIL_MAX_SIDE / longer);
    out->size = 0;
    for (int i = 0; i < width * height; i++) {
        int left = i % width * picture->width / width, right = (i % width + 1) * picture->width / width;
        int top = i / width * picture->height / height, bottom = (i / width + 1) * picture->height / height;
        for (int shift = 16; shift >= 0; shift -= 8) {
            int sum = 0;
            for (int y = top; y < bottom; y++)
                for (int x = left; x < right; x++) sum += (int)(picture->pixels[y * picture->width + x] >> shift & 255);
            *buffer_extend(out, 1) = (char)(ZERO + sum / MAX(1, (right - left) * (bottom - top)) * LEVELS / 256);
        }
        if (i % width == width - 1) buffer_add(out, "\n", 1);
    }
}

bool thumbnail_read(Excerpt text, Image *image) {
    const char *line_end = text.size ? memchr(text.text, '\n', text.size) : NULL;
    size_t width = line_end ? (size_t)(line_end - text.text) / 3 : 0, pitch = 3 * width + 1, height = text.size / pitch;
    if (!width || !height || width > THUMBNAIL_MAX_SIDE || height > THUMBNAIL_MAX_SIDE) return false;
    *image =
        (Image){.pixels = memory_alloc(width * height * sizeof(uint32_t)), .width = (int)width, .height = (int)height};
    for (size_t i = 0; i < width * height; i++) {
        const char *levels = text.text + i / width * pitch + i % width * 3;
        uint32_t pixel = 255;
        for (int channel = 0; channel < 3; channel++)
            pixel = pixel << 8 | (uint32_t)(levels[channel] - ZERO) % LEVELS * 255 / (LEVELS - 1);
        image->pixels[i] = pixel;
    }
    image_seal(image);
    return true;
}
