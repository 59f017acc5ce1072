// Lua's string patterns, with Lua's results and messages. Unlike Lua's own matcher it can be halted, and its character
// classes are ASCII in every locale.
#pragma once

#include "script/sandbox/private.h"

enum { MOST_CAPTURES = 32, CAPTURE_OPEN = -1, CAPTURE_POSITION = -2 };

typedef struct Capture {
    const char *start;
    ptrdiff_t size; // or CAPTURE_OPEN or CAPTURE_POSITION
} Capture;

// The subject and the pattern are Lua strings, and so are followed by a zero byte.
typedef struct Matcher {
    lua_State *L;
    const Sandbox *sandbox;
    const char *subject, *subject_end;
    const char *pattern, *pattern_end;
    bool anchored;
    const char *start, *end; // of the last match; `end` is NULL before the first
    int capture_count;
    Capture captures[MOST_CAPTURES];
} Matcher;

// Takes the subject and the pattern from the stack. Without `may_anchor`, a leading ^ is an ordinary character.
void matcher_init(Matcher *matcher, lua_State *L, int subject, int pattern, bool may_anchor);
// Finds the first match at or after `from` that does not end where the last one did.
bool matcher_search(Matcher *matcher, const char *from);
