#include "content/files.h"

#include "base/hash.h"
#include "content/disk.h"
#include "content/path.h"
#include "content/root.h"

struct Files {
    Root *roots;
    int root_count;
    FileList list; // sorted by key, each key once
    Disk *disk;    // instead of those
};

static int compare_entries(const void *left, const void *right) {
    const FileEntry *a = left, *b = right;
    int order = strcmp(a->key, b->key);
    if (order) return order;
    return a->root != b->root ? COMPARE(b->root, a->root) : strcmp(a->path, b->path);
}

static void free_entry(FileEntry *entry) {
    free(entry->path);
    free(entry->key);
    free(entry->twin);
}

static void keep_winners(FileList *list) {
    LIST_SORT(*list, compare_entries);
    uint32_t kept = 0;
    LIST_EACH (entry, *list) {
        FileEntry *winner = kept ? &list->items[kept - 1] : NULL;
        if (!winner || strcmp(winner->key, entry->key) != 0) {
            list->items[kept++] = *entry;
            continue;
        }
        if (winner->root == entry->root && !winner->twin) winner->twin = memory_copy_text(entry->path);
        free_entry(entry);
    }
    list->count = kept;
}

Files *files_open(const char *const *roots, int count, Error *error) {
    Files *files = memory_alloc(sizeof *files);
    files->roots = memory_alloc((size_t)count * sizeof *files->roots);
    files->root_count = count;
    for (int i = 0; i < count; i++) {
        if (root_open(&files->roots[i], roots[i], i, &files->list, error)) continue;
        files_close(files);
        return NULL;
    }
    keep_winners(&files->list);
    return files;
}

Files *files_open_disk(void) {
    Files *files = memory_alloc(sizeof *files);
    files->disk = memory_alloc(sizeof *files->disk);
    return files;
}

bool files_on_disk(const Files *files) {
    return files->disk;
}

void files_find_beside(const Files *files, const char *path) {
    disk_find_beside(files->disk, path);
}

void files_close(Files *files) {
    if (!files) return;
    disk_destroy(files->disk);
    for (int i = 0; i < files->root_count; i++) root_close(&files->roots[i]);
    LIST_EACH (entry, files->list) free_entry(entry);
    LIST_FREE(NULL, files->list);
    free(files->roots);
    free(files);
}

static int compare_key(const void *key, const void *entry) {
    return strcmp(key, ((const FileEntry *)entry)->key);
}

static const FileList *list_of(const Files *files) {
    return files->disk ? &files->disk->found : &files->list;
}

static const FileEntry *find_entry(const Files *files, const char *path) {
    if (files->disk) return disk_find(files->disk, path);
    Path key;
    if (!files->list.count || !path_key(path, &key)) return NULL;
    return bsearch(key.text, files->list.items, files->list.count, sizeof(FileEntry), compare_key);
}

const char *files_find(const Files *files, const char *path) {
    const FileEntry *entry = find_entry(files, path);
    return entry ? entry->path : NULL;
}

int files_index(const Files *files, const char *path) {
    const FileEntry *entry = find_entry(files, path);
    return entry ? (int)(entry - list_of(files)->items) : -1;
}

int files_count(const Files *files) {
    return (int)list_of(files)->count;
}

int files_capacity(const Files *files) {
    return files->disk ? FILES_MAX_COUNT : files_count(files);
}

const char *files_path(const Files *files, int index) {
    return list_of(files)->items[index].path;
}

int files_root(const Files *files, int index) {
    return list_of(files)->items[index].root;
}

const char *files_link_above(const Files *files, const char *path) {
    Path folder;
    if (!path_clean("", path, &folder)) return NULL;
    for (char *slash = strrchr(folder.text, '/'); slash; slash = strrchr(folder.text, '/')) {
        *slash = 0;
        const FileEntry *entry = find_entry(files, folder.text);
        if (entry && entry->fault == FILE_LINK) return entry->path;
    }
    return NULL;
}

bool files_explain_missing(const Files *files, const char *path, Error *error) {
    if (files->disk) return disk_explain_missing(path, error);
    Path key;
    if (strlen(path) > FILES_MAX_PATH)
        return error_set(error, "%.100s...: a path is at most %d bytes long", path, FILES_MAX_PATH);
    if (!path_key(path, &key)) return error_set(error, "%s: lies outside the game", path);
    const char *link = files_link_above(files, path);
    if (link) return error_set(error, "%s: %s is a symbolic link, and links are never followed", path, link);
    Suggestion suggestion = {.wanted = key.text};
    for (int i = 0; i < files_count(files); i++) suggestion_offer(&suggestion, files_path(files, i));
    return error_set(error, "%s: there is no such file%s", path, suggestion_text(&suggestion));
}

bool files_read(const Files *files, const char *path, Buffer *out, Error *error) {
    const FileEntry *entry = find_entry(files, path);
    if (!entry) return files_explain_missing(files, path, error);
    if (files->disk) return disk_read(entry, out, error);
    if (entry->twin)
        return error_set(error, "%s: differs from %s only in letter case; rename or remove one", entry->path,
                         entry->twin);
    return root_read(&files->roots[entry->root], entry, out, error);
}

void files_tidy_text(Buffer *text) {
    size_t from = strncmp(text->data, "\xef\xbb\xbf", 3) == 0 ? 3 : 0, to = 0;
    if (!from && !memchr(text->data, '\r', text->size)) return;
    for (; from < text->size; from++) {
        char letter = text->data[from];
        if (letter == '\r') {
            from += text->data[from + 1] == '\n';
            letter = '\n';
        }
        text->data[to++] = letter;
    }
    text->data[text->size = to] = 0;
}

static bool is_utf16(const Buffer *text) {
    if (text->size < 2) return false;
    const unsigned char *start = (const unsigned char *)text->data;
    return (start[0] == 0xff && start[1] == 0xfe) || (start[0] == 0xfe && start[1] == 0xff) || !start[0] != !start[1];
}

bool files_read_text(const Files *files, const char *path, Buffer *out, Error *error) {
    if (!files_read(files, path, out, error)) return false;
    if (is_utf16(out)) return error_set(error, "%s: is saved as UTF-16; save it as UTF-8", files_find(files, path));
    files_tidy_text(out);
    return true;
}

static bool is_hashed(const FileEntry *entry) {
    return !entry->fault && !entry->twin && !path_within(entry->key, "tests") && !path_within(entry->key, "replays") &&
           strcmp(path_extension(entry->key), ".replay") != 0;
}

bool files_hash(const Files *files, uint64_t *hash, Error *error) {
    Buffer bytes = {0};
    bool ok = true;
    *hash = 0;
    for (uint32_t i = 0; i < files->list.count; i++) {
        const FileEntry *entry = &files->list.items[i];
        if (!is_hashed(entry)) continue;
        ok = root_read(&files->roots[entry->root], entry, &bytes, error);
        if (!ok) break;
        // Text is whatever has no zero byte, as it is for the version control tools that change line ends.
        if (!memchr(bytes.data, 0, bytes.size)) files_tidy_text(&bytes);
        *hash = hash_add(hash_add(*hash, hash_text(entry->key)), hash_bytes(bytes.data, bytes.size));
    }
    buffer_free(&bytes);
    return ok;
}
