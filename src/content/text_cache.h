// The layouts that were used last, by their keys. content/text.h is the way in.
#pragma once

typedef struct TextCache TextCache;

TextCache *text_cache_create(void);
void text_cache_destroy(TextCache *cache);
// Forgets every layout, which changes no answer.
void text_cache_clear(TextCache *cache);
