#include "platform/shelf.h"

#include "platform/host_file.h"

#include <SDL_filesystem.h>
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum { LARGEST_FILE = 768 << 20 };

typedef struct Kept {
    char *name;
    Buffer bytes;
} Kept;

struct Shelf {
    char *folder; // NULL in memory
    LIST(Kept) kept;
    Buffer path;
    int lock; // the open folder, or -1
};

Shelf *shelf_open(const char *folder) {
    Shelf *shelf = memory_alloc(sizeof *shelf);
    shelf->folder = folder ? memory_copy_text(folder) : NULL;
    shelf->lock = -1;
    return shelf;
}

Shelf *shelf_open_own(const char *name) {
    char *base = SDL_GetPrefPath("", "rondel");
    Buffer folder = {0};
    // Without a data folder every write fails, and says so.
    buffer_format(&folder, "%s%s", base ? base : "/dev/null/", name);
    Shelf *shelf = shelf_open(folder.data);
    buffer_free(&folder);
    SDL_free(base);
    return shelf;
}

void shelf_close(Shelf *shelf) {
    while (shelf->kept.count) shelf_move(shelf, shelf->kept.items[0].name, NULL, NULL);
    LIST_FREE(NULL, shelf->kept);
    buffer_free(&shelf->path);
    free(shelf->folder);
    free(shelf);
}

static Kept *find_kept(const Shelf *shelf, const char *name) {
    LIST_EACH (kept, shelf->kept)
        if (strcmp(kept->name, name) == 0) return kept;
    return NULL;
}

static Buffer path_of(const Shelf *shelf, const char *name) {
    Buffer path = {0};
    buffer_format(&path, "%s%s%s", shelf->folder ? shelf->folder : "", shelf->folder ? "/" : "", name);
    return path;
}

const char *shelf_path(Shelf *shelf, const char *name) {
    buffer_free(&shelf->path);
    shelf->path = path_of(shelf, name);
    return shelf->path.data;
}

static int compare_names(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

void shelf_list(const Shelf *shelf, NameList *names) {
    LIST_EACH (kept, shelf->kept) LIST_ADD(NULL, *names) = memory_copy_text(kept->name);
    DIR *folder = shelf->folder ? opendir(shelf->folder) : NULL;
    for (const struct dirent *entry; folder && (entry = readdir(folder));)
        LIST_ADD(NULL, *names) = memory_copy_text(entry->d_name);
    if (folder) closedir(folder);
    if (names->count > 1) qsort((void *)names->items, names->count, sizeof *names->items, compare_names);
}

bool shelf_has(const Shelf *shelf, const char *name) {
    if (!shelf->folder) return find_kept(shelf, name);
    Buffer path = path_of(shelf, name);
    bool found = lstat(path.data, &(struct stat){0}) == 0;
    buffer_free(&path);
    return found;
}

bool shelf_read(const Shelf *shelf, const char *name, Buffer *out, Error *error) {
    out->size = 0;
    if (!shelf->folder) {
        const Kept *kept = find_kept(shelf, name);
        if (kept) buffer_add(out, kept->bytes.data, kept->bytes.size);
        return kept || error_set(error, "%s", strerror(ENOENT));
    }
    Buffer path = path_of(shelf, name);
    bool done = host_file_read(path.data, LARGEST_FILE, out, error);
    buffer_free(&path);
    return done;
}

static bool sync_folder(const char *path) {
    int folder = open(path, O_RDONLY | O_DIRECTORY);
    // Some file systems cannot sync a folder, and do not need to.
    bool done = folder >= 0 && (fsync(folder) == 0 || errno == EINVAL);
    if (folder >= 0) close(folder);
    return done;
}

static bool make_folder(char *path) {
    if (access(path, F_OK) == 0) return true;
    char *slash = strrchr(path, '/');
    if (!slash || slash == path) return mkdir(path, 0777) == 0;
    *slash = 0;
    bool made = make_folder(path);
    *slash = '/';
    made = made && (mkdir(path, 0777) == 0 || errno == EEXIST);
    *slash = 0;
    made = made && sync_folder(path);
    *slash = '/';
    return made;
}

// A folder that cannot be made or opened fails the writes that follow, which say why.
void shelf_lock(Shelf *shelf) {
    if (shelf->folder && make_folder(shelf->folder)) shelf->lock = open(shelf->folder, O_RDONLY | O_DIRECTORY);
    if (shelf->lock >= 0) flock(shelf->lock, LOCK_EX);
}

void shelf_unlock(Shelf *shelf) {
    if (shelf->lock >= 0) close(shelf->lock);
    shelf->lock = -1;
}

static bool write_whole(const char *path, const Buffer *bytes) {
    FILE *file = fopen(path, "wb");
    if (!file) return false;
    bool done =
        fwrite(bytes->data, 1, bytes->size, file) == bytes->size && fflush(file) == 0 && fsync(fileno(file)) == 0;
    int cause = errno;
    if (fclose(file) != 0 && done) return false;
    errno = cause;
    return done;
}

bool shelf_write(Shelf *shelf, const char *name, const Buffer *bytes, Error *error) {
    if (!shelf->folder) {
        shelf_move(shelf, name, NULL, NULL);
        LIST_ADD(NULL, shelf->kept) = (Kept){memory_copy_text(name), {0}};
        buffer_add(&find_kept(shelf, name)->bytes, bytes->data, bytes->size);
        return true;
    }
    signal(SIGXFSZ, SIG_IGN); // a limit on file size then fails the write, as a full disk does
    Buffer path = path_of(shelf, name), partial = path_of(shelf, name);
    buffer_format(&partial, ".part");
    bool done = make_folder(shelf->folder) && write_whole(partial.data, bytes) &&
                rename(partial.data, path.data) == 0 && sync_folder(shelf->folder);
    if (!done) error_set(error, "%s", strerror(errno));
    if (!done) remove(partial.data);
    buffer_free(&path);
    buffer_free(&partial);
    return done;
}

bool shelf_move(Shelf *shelf, const char *name, const char *to, Error *error) {
    if (!shelf_has(shelf, name)) return true;
    if (!shelf->folder) {
        Kept *place = find_kept(shelf, name), kept = *place;
        *place = shelf->kept.items[--shelf->kept.count];
        if (to) shelf_write(shelf, to, &kept.bytes, NULL);
        free(kept.name);
        buffer_free(&kept.bytes);
        return true;
    }
    Buffer from = path_of(shelf, name);
    bool done = (to ? rename(from.data, shelf_path(shelf, to)) : remove(from.data)) == 0 && sync_folder(shelf->folder);
    if (!done) error_set(error, "%s", strerror(errno));
    buffer_free(&from);
    return done;
}
