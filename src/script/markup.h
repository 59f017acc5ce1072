// Markup: values in braces and tags in brackets, as docs/text.md describes. A value is copied, and never read as
// markup.
#pragma once

#include "script/translations.h"

// Pushes the string at `index`, translated and with its values. `values` is the index of a table, or 0. Tags become the
// codes of content/text.h if `coded`, and are otherwise left out. It may run scripts, through __index and __tostring.
void markup_push(lua_State *L, int index, int values, bool coded);

// The rest is between markup.c and markup_values.c.
typedef struct Markup {
    lua_State *L;
    int values;
    Phrase phrase;
} Markup;

// Raises an error that quotes the markup.
_Noreturn void markup_fail(const Markup *markup, const char *format, ...) PRINTF_LIKE(2, 3);
// Whether the brace at `at` opens a value, and is not just a brace.
bool markup_opens_value(const char *at);
// Pushes what the value whose brace is at `at` shows as, and returns where it ends.
const char *markup_push_value(const Markup *markup, const char *at);
// The number by which a plural phrase chooses its form: the value `count`, or else the first number that it shows.
double markup_count(const Markup *markup);
// Pushes a string or a number as text shows it: a whole number has no ".0".
const char *markup_push_plain(lua_State *L, int index, size_t *length);
