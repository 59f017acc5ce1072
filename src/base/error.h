// A message for the game maker, passed up to whoever can show it.
#pragma once

#include "base/common.h"

// `text` reads "file: cause" or "file:line: cause" wherever a file is at fault.
typedef struct Error {
    char text[1024];
} Error;

// Returns false, so that a failing function can end with `return error_set(...)`. The arguments may include
// `error->text` itself. `error` may be NULL.
bool error_set(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);

// Finds the known name nearest to a mistyped one: start with `{.wanted = name}` and offer every known name.
typedef struct Suggestion {
    const char *wanted;
    int distance;
    char best[128];
    char text[160];
} Suggestion;

void suggestion_offer(Suggestion *suggestion, const char *name);
// " (did you mean 'name'?)", or "" when nothing offered was close.
const char *suggestion_text(Suggestion *suggestion);
