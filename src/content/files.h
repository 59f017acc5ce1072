// The mod stack: a game and its mods, each a folder or a zip, seen as one read-only tree in which later ones win.
// Paths match whatever their letter case or kind of slash, and may hold "." and "..". Nothing outside the roots can
// be reached, through ".." or through links. Names that start with a dot are left out.
#pragma once

#include "base/error.h"
#include "base/memory.h"

// The count is of the files and folders in one root. Sizes are in bytes.
enum { FILES_MAX_COUNT = 50000, FILES_MAX_SIZE = 512 << 20, FILES_MAX_PATH = 512 };

typedef struct Files Files;

// `roots[0]` is the game. A zip may keep everything inside one top folder. Which files exist is settled here; their
// contents are read when asked for. Several stacks may be open at once, but none may be in use while one opens.
Files *files_open(const char *const *roots, int count, Error *error);
// The machine's own files instead, for tools. Paths are absolute, links are followed, and a file is looked for only
// when it is asked for: files_count grows as they are found. For one thread.
Files *files_open_disk(void);
bool files_on_disk(const Files *files);
// Finds the files in the folder of one that is on the disk.
void files_find_beside(const Files *files, const char *path);
void files_close(Files *files);

// The file's path as it is stored, with forward slashes; NULL when there is no such file. Lasts until files_close.
const char *files_find(const Files *files, const char *path);
// Every file, in an order that depends neither on letter case nor on the machine.
int files_count(const Files *files);
// No index reaches this.
int files_capacity(const Files *files);
const char *files_path(const Files *files, int index);
// -1 when there is no such file.
int files_index(const Files *files, const char *path);
// Which of the roots gave the file.
int files_root(const Files *files, int index);
// A symbolic link that stands where a folder of `path` should be, or NULL.
const char *files_link_above(const Files *files, const char *path);
// Says why files_find found nothing, and returns false.
bool files_explain_missing(const Files *files, const char *path, Error *error);

// These replace the contents of `out`, and leave a zero byte after them. Links, files past the size limit and
// names that differ only in case within one root are listed like any file, and fail here.
bool files_read(const Files *files, const char *path, Buffer *out, Error *error);
// Without a UTF-8 byte order mark, and with LF line ends. UTF-16 is refused.
bool files_read_text(const Files *files, const char *path, Buffer *out, Error *error);

// Does that to text from elsewhere.
void files_tidy_text(Buffer *text);

// A hash of the names and contents of all files but tests/ and replays (replays/ and *.replay). Letter case of names,
// byte order marks and line ends of text files do not change it, nor do files that files_read always refuses.
bool files_hash(const Files *files, uint64_t *hash, Error *error);
