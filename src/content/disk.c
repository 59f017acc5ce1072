#include "content/disk.h"

#include "base/hash.h"
#include "content/files.h"
#include "content/path.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <sys/stat.h>

_Static_assert((int)FILES_MAX_COUNT < DISK_SLOTS, "the table never fills");

void disk_destroy(Disk *disk) {
    if (!disk) return;
    LIST_EACH (file, disk->found) free(file->path);
    LIST_FREE(NULL, disk->found);
    free(disk);
}

// Without any change of letter case.
static const FileEntry *find_exactly(Disk *disk, const char *path) {
    uint64_t at = hash_text(path) % DISK_SLOTS;
    for (; disk->slots[at]; at = (at + 1) % DISK_SLOTS)
        if (strcmp(disk->found.items[disk->slots[at] - 1].path, path) == 0)
            return &disk->found.items[disk->slots[at] - 1];
    struct stat info;
    if (stat(path, &info) != 0 || disk->found.count == FILES_MAX_COUNT) return NULL;
    FileFault fault = !S_ISREG(info.st_mode) ? FILE_SPECIAL : info.st_size > FILES_MAX_SIZE ? FILE_LARGE : FILE_FINE;
    LIST_ADD(NULL, disk->found) = (FileEntry){memory_copy_text(path), .fault = fault};
    disk->slots[at] = (uint16_t)disk->found.count;
    return &disk->found.items[disk->found.count - 1];
}

// Adds to a folder's path, which ends in a slash, the name in it that differs from `name` in letter case at most.
static bool add_spelling(Buffer *folder, const char *name) {
    Path wanted, key, best = {0};
    DIR *listing = path_key(name, &wanted) ? opendir(folder->data) : NULL;
    if (!listing) return false;
    for (const struct dirent *entry; (entry = readdir(listing));) {
        if (!path_key(entry->d_name, &key) || strcmp(key.text, wanted.text) != 0) continue;
        if (!*best.text || strcmp(entry->d_name, best.text) < 0)
            snprintf(best.text, sizeof best.text, "%s", entry->d_name);
    }
    closedir(listing);
    buffer_format(folder, "%s", best.text);
    return *best.text;
}

static bool respell(char *path, Buffer *spelling) {
    for (char *rest, *name = strtok_r(path, "/", &rest); name; name = strtok_r(NULL, "/", &rest)) {
        size_t folder_size = spelling->size + 1;
        buffer_format(spelling, "/%s", name);
        struct stat info;
        if (stat(spelling->data, &info) == 0) continue;
        spelling->data[spelling->size = folder_size] = 0;
        if (!add_spelling(spelling, name)) return false;
    }
    return spelling->size;
}

const FileEntry *disk_find(Disk *disk, const char *path) {
    Path clean;
    if (!path_clean("/", path, &clean)) return NULL;
    const FileEntry *file = find_exactly(disk, clean.text);
    Buffer spelling = {0};
    if (!file && respell(clean.text, &spelling)) file = find_exactly(disk, spelling.data);
    buffer_free(&spelling);
    return file;
}

void disk_find_beside(Disk *disk, const char *path) {
    Path other;
    struct dirent **entries = NULL;
    int count = path_clean(path, ".", &other) ? scandir(*other.text ? other.text : "/", &entries, NULL, alphasort) : 0;
    for (int i = 0; i < count; i++) {
        if (entries[i]->d_name[0] != '.' && path_clean(path, entries[i]->d_name, &other))
            find_exactly(disk, other.text);
        free(entries[i]);
    }
    free((void *)entries);
}

bool disk_explain_missing(const char *path, Error *error) {
    struct stat info;
    if (stat(path, &info) == 0) return error_set(error, "%s: a map can use at most %d files", path, FILES_MAX_COUNT);
    return error_set(error, "%s: %s", path, errno == ENOENT ? "there is no such file" : strerror(errno));
}

bool disk_read(const FileEntry *file, Buffer *out, Error *error) {
    if (file->fault) return root_refuse(file->path, file->fault, error);
    FILE *stream = fopen(file->path, "rb");
    if (!stream) return error_set(error, "%s: cannot be read: %s", file->path, strerror(errno));
    struct stat info;
    size_t size = fstat(fileno(stream), &info) == 0 ? (size_t)MIN(info.st_size, FILES_MAX_SIZE) : 0;
    out->size = 0;
    bool whole = fread(buffer_extend(out, size), 1, size, stream) == size;
    fclose(stream);
    return whole || error_set(error, "%s: cannot be read to its end", file->path);
}
