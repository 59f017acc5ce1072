// A folder of the player's own files, or a stand-in for one in memory. Names have no slashes.
#pragma once

#include "base/error.h"
#include "base/list.h"

typedef struct Shelf Shelf;
typedef LIST(char *) NameList;

// The folder is made when something is first written. NULL keeps everything in memory.
Shelf *shelf_open(const char *folder);
// In the user's data folder.
Shelf *shelf_open_own(const char *name);
void shelf_close(Shelf *shelf);

// Appends the names, which the caller frees, sorted.
void shelf_list(const Shelf *shelf, NameList *names);
bool shelf_has(const Shelf *shelf, const char *name);
// Messages give the cause and no name.
bool shelf_read(const Shelf *shelf, const char *name, Buffer *out, Error *error);
// Write between these. Another running copy of the game waits its turn.
void shelf_lock(Shelf *shelf);
void shelf_unlock(Shelf *shelf);
// Once it returns true the file would outlast a power cut. Whenever it is stopped, the file is whole: old or new.
bool shelf_write(Shelf *shelf, const char *name, const Buffer *bytes, Error *error);
// `to` is replaced. NULL deletes the file. One that is not there is no fault.
bool shelf_move(Shelf *shelf, const char *name, const char *to, Error *error);
// For messages; it lasts until the next call.
const char *shelf_path(Shelf *shelf, const char *name);
