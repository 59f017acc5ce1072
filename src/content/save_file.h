// The text of a save, the profile or the settings. docs/saves.md gives the format.
#pragma once

#include "base/error.h"
#include "base/memory.h"
#include "content/image.h"

enum { SAVE_VERSION = 1, SAVE_MAX_SLOTS = 1000, SAVE_MAX_NAME = 64, THUMBNAIL_MAX_SIDE = 64 };

typedef struct Excerpt {
    const char *text;
    size_t size;
} Excerpt;

// Each but `written` is whole lines, and any may be empty.
typedef struct SaveFile {
    Excerpt written;   // the local time, as "2027-01-31 18:05"
    int64_t number;    // higher for each save that the game writes
    Excerpt summary;   // in the codec's text
    Excerpt thumbnail; // from thumbnail_write
    Excerpt state;     // in the codec's text
} SaveFile;

void save_file_write(const SaveFile *file, Buffer *out);
// `text` has LF line ends and a zero byte after it. The message names no file.
bool save_file_read(const char *text, size_t size, SaveFile *file, Error *error);

// Appends a name as part of a file's, with "%" and two digits for each byte that some file system would not keep apart.
void save_name_encode(const char *name, size_t size, Buffer *out);
void save_name_decode(const char *encoded, Buffer *out);

// Shrinks an opaque picture to fit THUMBNAIL_MAX_SIDE.
void thumbnail_write(const Image *picture, Buffer *out);
// False when it is empty or damaged.
bool thumbnail_read(Excerpt text, Image *image);
