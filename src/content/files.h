// The mod stack: a game and its mods, each a folder or a zip, seen as one read-only tree in which later ones win.
// Paths match whatever their letter case or kind of slash, and may hold "." and "..". Nothing outside the roots can
// be reached, through ".." or through links. Names that start with a dot are left out.
#pragma once

#include "base/error.h"
#include "base/memory.h"

typedef struct Files Files;

// `roots[0]` is the game. Several stacks may be open at once.
Files *files_open(const char *const *roots, int count, Error *error);
void files_close(Files *files);

// The file's path as it is stored, with forward slashes; NULL when there is no such file. Lasts until files_close.
const char *files_find(const Files *files, const char *path);
// Every file, in an order that depends neither on letter case nor on the machine.
int files_count(const Files *files);
const char *files_path(const Files *files, int index);

// These replace the contents of `out`, and leave a zero byte after them.
bool files_read(const Files *files, const char *path, Buffer *out, Error *error);
// Without a UTF-8 byte order mark, and with LF line ends.
bool files_read_text(const Files *files, const char *path, Buffer *out, Error *error);

// A hash of the names and contents of all files but tests/ and replays (replays/ and *.replay). Letter case of names,
// byte order marks and line ends of text files do not change it.
bool files_hash(const Files *files, uint64_t *hash, Error *error);
