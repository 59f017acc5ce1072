#include "content/font.h"

#include "base/hash.h"
#include "content/text_cache.h"

enum { BUCKETS = 256 };

typedef struct Kept {
    Font font;
    uint64_t key;
    struct Kept *next;
} Kept;

struct Fonts {
    Typeface *builtin;
    TextCache *texts;
    Kept *buckets[BUCKETS];
};

Fonts *fonts_create(void) {
    return memory_alloc(sizeof(Fonts));
}

void fonts_destroy(Fonts *fonts) {
    if (!fonts) return;
    for (int i = 0; i < BUCKETS; i++) {
        for (Kept *kept; (kept = fonts->buckets[i]); free(kept)) {
            fonts->buckets[i] = kept->next;
            for (int face = 0; face < kept->font.count; face++) face_close(&kept->font.faces[face]);
        }
    }
    text_cache_destroy(fonts->texts);
    typeface_free(fonts->builtin);
    free(fonts);
}

static void open_font(Fonts *fonts, Font *font, const FontDef *def) {
    if (!fonts->builtin) fonts->builtin = typeface_builtin(), fonts->texts = text_cache_create();
    *font = (Font){.def = *def, .count = def->count + 1, .texts = fonts->texts};
    int descent = 0;
    for (int i = 0; i < def->count; i++) {
        FaceDef face = def->faces[i];
        if (!face.typeface) face.typeface = fonts->builtin;
        if (!face.size) face.size = face.typeface->size;
        if (!face.size) face.size = i ? MAX(font->faces[0].size, FONT_DEFAULT_SIZE) : FONT_DEFAULT_SIZE;
        face_open(&font->faces[i], face.typeface, face.size,
                  face.edges ? face.edges == EDGES_SMOOTH : !face.typeface->size);
        font->ascent = MAX(font->ascent, font->faces[i].ascent);
        descent = MAX(descent, font->faces[i].descent);
    }
    // The last resort never makes a line higher.
    FontFace *last = &font->faces[def->count];
    face_open(last, fonts->builtin, def->count ? font->faces[0].size / FONT_LINE_HEIGHT * FONT_LINE_HEIGHT : 0, false);
    if (!def->count) font->ascent = last->ascent, descent = last->descent;
    font->line_height = def->line_height ? def->line_height : MAX(1, font->ascent + descent);
    font->ascent += (font->line_height - font->ascent - descent) / 2;
}

const Font *fonts_get(Fonts *fonts, const FontDef *def) {
    uint64_t key = (uint64_t)def->line_height;
    for (const FaceDef *face = def->faces; face < def->faces + def->count; face++)
        key = HASH_WORDS(key, (uintptr_t)face->typeface, (uint64_t)face->size, face->edges);
    Kept **bucket = &fonts->buckets[key % BUCKETS], *kept = *bucket;
    while (kept && kept->key != key) kept = kept->next;
    if (kept) return &kept->font;
    kept = memory_alloc(sizeof *kept);
    open_font(fonts, &kept->font, def);
    kept->key = key;
    kept->next = *bucket;
    *bucket = kept;
    return &kept->font;
}
