// The files in languages/. Each is read once and kept outside the world, as an asset is; which of them is in use is
// the world's `language`.
#pragma once

#include "script/runtime.h"

// What a text is in the world's language, or else in the language that this is a variant of, or else in the game's.
typedef struct Phrase {
    const char *text; // of a plural, its most general form
    size_t length;
    const char *language;          // that it is in
    const char *path;              // of the file that it came from; NULL when it is the source itself
    const struct Plurals *plurals; // NULL unless it has forms
} Phrase;

void translations_free(Translations *translations);
Phrase translations_find(lua_State *L, const char *source, size_t length);
// Makes a plural's text the form for that number.
void phrase_choose(Phrase *phrase, double number);

// Whether the string at `index` names one of the game's languages. No file is read.
bool translations_have(lua_State *L, int index);
// Checks that the game has the language at `index`, and changes to it.
void translations_switch(lua_State *L, int index);
// Pushes what text.languages() returns.
void translations_push_list(lua_State *L);
// The world's language's default font.
const Font *translations_font(lua_State *L);
