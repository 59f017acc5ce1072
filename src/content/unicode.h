// UTF-8 as readers see it. A character is a grapheme cluster: one or more code points, such as a letter and its
// accents.
#pragma once

#include "base/common.h"

// A character is cut after UNICODE_LONGEST code points, which no language needs.
enum { UNICODE_LONGEST = 32, UNICODE_INVALID = 0xfffd };

typedef struct Character {
    uint32_t points[UNICODE_LONGEST];
    int count;
} Character;

// Reads the character at `text`, which is before `end`, and returns where the next starts. A byte that is not UTF-8 is
// a character of its own, UNICODE_INVALID.
const char *unicode_read(const char *text, const char *end, Character *character);
