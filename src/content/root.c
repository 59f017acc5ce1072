#include "content/root.h"

#include "content/files.h"
#include "content/path.h"

#include <errno.h>
#include <physfs.h>
#include <string.h>
#include <sys/stat.h>

typedef LIST(char *) Names;

typedef struct Scan {
    const char *source; // for messages
    Buffer folder;      // in PhysicsFS's tree
    size_t base_size;
    int number, seen;
    FileList *files;
    Error *error;
} Scan;

static const char *last_problem(void) {
    return PHYSFS_getErrorByCode(PHYSFS_getLastErrorCode());
}

static PHYSFS_EnumerateCallbackResult add_name(void *context, const char *folder, const char *name) {
    (void)folder;
    Names *names = context;
    if (name[0] != '.' && strcmp(name, "__MACOSX") != 0) LIST_ADD(NULL, *names) = memory_copy_text(name);
    return names->count > FILES_MAX_COUNT ? PHYSFS_ENUM_STOP : PHYSFS_ENUM_OK;
}

static void free_names(Names *names) {
    LIST_EACH (name, *names) free(*name);
    LIST_FREE(NULL, *names);
}

static bool is_game_part(const char *name) {
    static const char *const PARTS[] = {"game.lua", "main.lua", "common.lua", "scenes", "maps",  "data", "sprites",
                                        "sounds",   "music",    "fonts",      "lib",    "tests", "kit"};
    for (size_t i = 0; i < COUNT_OF(PARTS); i++)
        if (PHYSFS_utf8stricmp(name, PARTS[i]) == 0) return true;
    return false;
}

// Zipping a game's folder puts everything one level down. A mod that holds only sprites/ is not such a zip.
static void enter_wrapper(Buffer *base) {
    Names top = {0}, inside = {0};
    PHYSFS_enumerate(base->data, add_name, &top);
    if (top.count == 1 && !is_game_part(top.items[0])) {
        size_t size = base->size;
        buffer_format(base, "/%s", top.items[0]);
        PHYSFS_enumerate(base->data, add_name, &inside);
        bool wrapper = false;
        LIST_EACH (name, inside) wrapper |= is_game_part(*name);
        if (!wrapper) base->data[base->size = size] = 0;
    }
    free_names(&top);
    free_names(&inside);
}

static bool scan_folder(Scan *scan);

static bool scan_entry(Scan *scan) {
    const char *path = scan->folder.data + scan->base_size + 1;
    if (++scan->seen > FILES_MAX_COUNT)
        return error_set(scan->error, "%s: holds more than %d files and folders", scan->source, FILES_MAX_COUNT);
    if (strlen(path) > FILES_MAX_PATH)
        return error_set(scan->error, "%s: the path %.100s... is longer than %d bytes", scan->source, path,
                         FILES_MAX_PATH);
    Path key;
    if (!path_key(path, &key)) return true; // no path that can be asked for leads to it

    PHYSFS_Stat info;
    FileFault fault = FILE_FINE;
    if (!PHYSFS_stat(scan->folder.data, &info))
        fault = PHYSFS_getLastErrorCode() == PHYSFS_ERR_BAD_FILENAME ? FILE_BAD_NAME : FILE_UNREADABLE;
    else if (info.filetype == PHYSFS_FILETYPE_DIRECTORY)
        return scan_folder(scan);
    else if (info.filetype != PHYSFS_FILETYPE_REGULAR)
        fault = info.filetype == PHYSFS_FILETYPE_SYMLINK ? FILE_LINK : FILE_SPECIAL;
    else if (info.filesize > FILES_MAX_SIZE)
        fault = FILE_LARGE;
    LIST_ADD(NULL, *scan->files) = (FileEntry){
        .path = memory_copy_text(path), .key = memory_copy_text(key.text), .root = scan->number, .fault = fault};
    return true;
}

static bool scan_folder(Scan *scan) {
    Names names = {0};
    size_t size = scan->folder.size;
    bool ok = PHYSFS_enumerate(scan->folder.data, add_name, &names) ||
              error_set(scan->error, "%s%s: cannot be listed: %s", scan->source, scan->folder.data + scan->base_size,
                        last_problem());
    for (uint32_t i = 0; ok && i < names.count; i++) {
        scan->folder.size = size;
        buffer_format(&scan->folder, "/%s", names.items[i]);
        ok = scan_entry(scan);
    }
    free_names(&names);
    return ok;
}

// PhysicsFS mounts each name once, so a root that another stack has open gets a new spelling: /games/./quest.
static char *unused_spelling(const char *absolute) {
    const char *last = strrchr(absolute, '/');
    Buffer name = {0};
    buffer_add(&name, absolute, strlen(absolute));
    while (PHYSFS_getMountPoint(name.data)) {
        name.size -= strlen(last);
        buffer_format(&name, "/.%s", last);
    }
    return name.data;
}

bool root_open(Root *root, const char *path, int number, FileList *files, Error *error) {
    struct stat info;
    char *absolute = stat(path, &info) == 0 ? realpath(path, NULL) : NULL;
    if (!absolute)
        return error_set(error, "%s: %s", path, errno == ENOENT ? "there is no such folder or zip" : strerror(errno));
    if (!PHYSFS_isInit() && !PHYSFS_init(NULL)) {
        free(absolute);
        return error_set(error, "%s: cannot be opened: %s", path, last_problem());
    }
    char *source = unused_spelling(absolute);
    free(absolute);
    buffer_format(&root->base, "%p", (void *)root);
    bool folder = S_ISDIR(info.st_mode);
    if (!(folder || S_ISREG(info.st_mode)) || !PHYSFS_mount(source, root->base.data, 1)) {
        free(source);
        if (PHYSFS_getLastErrorCode() == PHYSFS_ERR_PERMISSION) return error_set(error, "%s: permission denied", path);
        return error_set(error, "%s: is neither a folder nor an undamaged zip", path);
    }
    root->source = source;

    // Forbidden links are not even listed, and they must be known for a message to name them.
    PHYSFS_permitSymbolicLinks(1);
    if (!folder) enter_wrapper(&root->base);
    Scan scan = {.source = path, .base_size = root->base.size, .number = number, .files = files, .error = error};
    buffer_add(&scan.folder, root->base.data, root->base.size);
    bool ok = scan_folder(&scan);
    PHYSFS_permitSymbolicLinks(0);
    buffer_free(&scan.folder);
    return ok;
}

void root_close(Root *root) {
    if (root->source) PHYSFS_unmount(root->source);
    free(root->source);
    buffer_free(&root->base);
}

bool root_refuse(const char *path, FileFault fault, Error *error) {
    switch (fault) {
    case FILE_LINK: return error_set(error, "%s: is a symbolic link, and links are never followed", path);
    case FILE_SPECIAL: return error_set(error, "%s: is not an ordinary file", path);
    case FILE_BAD_NAME: return error_set(error, "%s: a file's name cannot hold ':' or '\\'", path);
    case FILE_LARGE: return error_set(error, "%s: is larger than the limit of %d MiB", path, FILES_MAX_SIZE >> 20);
    default: return error_set(error, "%s: is damaged, forbidden, or a symbolic link, which is never followed", path);
    }
}

bool root_read(const Root *root, const FileEntry *file, Buffer *out, Error *error) {
    if (file->fault) return root_refuse(file->path, file->fault, error);
    out->size = 0;
    buffer_format(out, "%s/%s", root->base.data, file->path);
    PHYSFS_File *handle = PHYSFS_openRead(out->data);
    out->data[out->size = 0] = 0;
    if (!handle) return error_set(error, "%s: cannot be read: %s", file->path, last_problem());
    // It may have grown since it was listed.
    PHYSFS_uint64 size = (PHYSFS_uint64)PHYSFS_fileLength(handle);
    bool ok = size <= FILES_MAX_SIZE || root_refuse(file->path, FILE_LARGE, error);
    if (ok && PHYSFS_readBytes(handle, buffer_extend(out, size), size) != (PHYSFS_sint64)size)
        ok = error_set(error, "%s: cannot be read to its end", file->path);
    PHYSFS_close(handle);
    return ok;
}
