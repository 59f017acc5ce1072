#include "content/image_store.h"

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
    *store = (ImageStore){files, memory_alloc((size_t)files_count(files) * sizeof(Stored *))};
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

bool image_load(const Files *files, const char *path, Image *image, Error *error) {
    Buffer bytes = {0};
    bool ok = files_read(files, path, &bytes, error) &&
              image_decode(bytes.data, bytes.size, files_find(files, path), image, error);
    buffer_free(&bytes);
    return ok;
}

static void clear_color(Image *image, Color clear) {
    for (int i = 0; i < image->width * image->height; i++)
        if (image->pixels[i] == clear) image->pixels[i] = 0;
    image_seal(image);
}

const Image *image_store_get(ImageStore *store, const char *path, Color clear, Error *error) {
    int file = files_index(store->files, path);
    for (Stored *stored = file < 0 ? NULL : store->by_file[file]; stored; stored = stored->next)
        if (stored->clear == clear) return &stored->image;
    Image image;
    if (!image_load(store->files, path, &image, error)) return NULL;
    if (clear) clear_color(&image, clear);
    Stored *stored = memory_alloc(sizeof *stored);
    *stored = (Stored){image, clear, store->by_file[file]};
    store->by_file[file] = stored;
    return &stored->image;
}
