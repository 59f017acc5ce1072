#include "content/image_store.h"

#include "content/path.h"

typedef struct Stored {
    Image image;
    Color clear;
    struct Stored *next; // the same file with another clear colour
} Stored;

struct ImageStore {
    const Files *files;
    Stored **by_file;
};

ImageStore *image_store_create(const Files *files) {
    ImageStore *store = memory_alloc(sizeof *store);
    *store = (ImageStore){files, memory_alloc((size_t)files_capacity(files) * sizeof(Stored *))};
    return store;
}

void image_store_destroy(ImageStore *store) {
    for (int i = 0; i < files_count(store->files); i++) {
        while (store->by_file[i]) {
            Stored *stored = store->by_file[i];
            store->by_file[i] = stored->next;
            image_free(&stored->image);
            free(stored);
        }
    }
    free((void *)store->by_file);
    free(store);
}

static bool load_file(const Files *files, const char *path, Image *image, Error *error) {
    Buffer bytes = {0};
    bool ok = files_read(files, path, &bytes, error) &&
              image_decode(bytes.data, bytes.size, files_find(files, path), image, error);
    buffer_free(&bytes);
    return ok;
}

// In the day's own format, or else as a PNG.
static const char *find_night(const Files *files, const char *path) {
    const char *extensions[] = {path_extension(path), ".png"}, *found = NULL;
    for (size_t i = 0; i < COUNT_OF(extensions) && !found; i++) {
        Buffer name = {0};
        buffer_format(&name, "%.*s_night%s", (int)(extensions[0] - path), path, extensions[i]);
        found = files_find(files, name.data);
        buffer_free(&name);
    }
    return found;
}

static bool load_night(const Files *files, const char *day_path, Image *day, Error *error) {
    const char *path = files_on_disk(files) ? NULL : find_night(files, day_path);
    if (!path) return true;
    Image *night = memory_alloc(sizeof *night);
    day->night = night;
    if (!load_file(files, path, night, error)) return false;
    if (night->width == day->width && night->height == day->height) return true;
    return error_set(error, "%s: is %dx%d, but as the night's version of %s it must be %dx%d; resize or rename it",
                     path, night->width, night->height, day_path, day->width, day->height);
}

bool image_load(const Files *files, const char *path, Image *image, Error *error) {
    if (!load_file(files, path, image, error)) return false;
    if (load_night(files, files_find(files, path), image, error)) return true;
    image_free(image);
    return false;
}

const Image *image_store_get(ImageStore *store, const char *path, Color clear, Error *error) {
    int file = files_index(store->files, path);
    for (Stored *stored = file < 0 ? NULL : store->by_file[file]; stored; stored = stored->next)
        if (stored->clear == clear) return &stored->image;
    Image image;
    if (!image_load(store->files, path, &image, error)) return NULL;
    if (clear) image_clear_color(&image, clear);
    Stored *stored = memory_alloc(sizeof *stored);
    *stored = (Stored){image, clear, store->by_file[file]};
    store->by_file[file] = stored;
    return &stored->image;
}
