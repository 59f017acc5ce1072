// One folder or zip of the mod stack, mounted in PhysicsFS. Only files.c uses it.
#pragma once

#include "base/error.h"
#include "base/list.h"

typedef enum FileFault { FILE_FINE, FILE_LINK, FILE_SPECIAL, FILE_BAD_NAME, FILE_UNREADABLE, FILE_LARGE } FileFault;

typedef struct FileEntry {
    char *path, *key;
    char *twin; // another path in the same root with the same key, or NULL
    int root;
    FileFault fault;
} FileEntry;

typedef LIST(FileEntry) FileList;

typedef struct Root {
    char *source; // what PhysicsFS knows it by; NULL until it is mounted
    Buffer base;  // where the game's files start in PhysicsFS's tree
} Root;

// Adds the root's files to `files`, marked with `number`. `root` starts zeroed, must not move, and needs root_close
// even after a failure.
bool root_open(Root *root, const char *path, int number, FileList *files, Error *error);
void root_close(Root *root);
bool root_read(const Root *root, const FileEntry *file, Buffer *out, Error *error);
// Says why a file cannot be read, and returns false.
bool root_refuse(const char *path, FileFault fault, Error *error);
