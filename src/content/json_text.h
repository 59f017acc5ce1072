// Two things that Jansson does not do for a map: it forgets lines, and spends forty bytes on each cell.
#pragma once

#include "content/document.h"

#include <jansson.h>

// Every object but an empty one also has this key, whose value is its line.
#define JSON_LINE_KEY "@line"

// NULL after a fault, which is noted in the document. The bulk under each key "data", an array of whole numbers or a
// long base64 string, is not parsed but stays in `text`, which is changed and must be kept.
json_t *json_text_parse(const Document *document, Buffer *text);
// A string, such a base64 string, or such an array's numbers with their commas. NULL for any other value.
const char *json_text_of(const Buffer *text, const json_t *value);
// The place in `keys`, which ends with NULL, of the first key of the top object that is among them, without parsing
// what follows. -1 if there is none, and -2 if the text is cut short.
int json_text_first_key(const Buffer *text, const char *const *keys);
