// What the engine knows of languages, by codes such as "de" and "pt-BR".
#pragma once

#include "base/common.h"

typedef struct LanguageCode {
    char text[16];
} LanguageCode;

// Unicode CLDR's categories.
typedef enum Plural { PLURAL_ZERO, PLURAL_ONE, PLURAL_TWO, PLURAL_FEW, PLURAL_MANY, PLURAL_OTHER } Plural;

// In that order, and then NULL.
extern const char *const PLURAL_NAMES[];

// Writes a code such as "PT_br" or "zh-hans" in the usual way. False when it is not one.
bool language_parse(const char *typed, size_t length, LanguageCode *code);
// Whether the code is that language's, or one of its variants'.
bool language_is(const char *code, const char *language);
// In itself; NULL when it is not known.
const char *language_name(const char *code);
bool language_runs_backward(const char *code);
// An unknown language counts as English does.
Plural language_plural(const char *code, double number);
// The place of the number's category among those that the language has for counts below a million. One that it has
// only for fractions or millions comes after those.
int language_plural_place(const char *code, double number);
