// The machine's own files, found as they are asked for. Only files.c uses it.
#pragma once

#include "content/root.h"

enum { DISK_SLOTS = 1 << 16 };

// Zeroed has found nothing.
typedef struct Disk {
    FileList found;             // with absolute paths, and no keys
    uint16_t slots[DISK_SLOTS]; // a hash table of places in `found`, plus one
} Disk;

// Takes NULL too.
void disk_destroy(Disk *disk);
// NULL for a file that is missing. A folder is listed only when it lacks a name in the letter case that was asked for.
const FileEntry *disk_find(Disk *disk, const char *path);
void disk_find_beside(Disk *disk, const char *path);
bool disk_explain_missing(const char *path, Error *error);
bool disk_read(const FileEntry *file, Buffer *out, Error *error);
