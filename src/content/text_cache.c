#include "content/text_cache.h"

#include "base/hash.h"
#include "content/text_draft.h"

#include <linebreak.h>

// The latest few stay however large they are.
enum { BUCKETS = 1 << 13, FEWEST = 4, MOST = 1 << 12, MOST_BYTES = 32 << 20 };

typedef struct Kept {
    TextLayout layout;
    uint64_t key;
    size_t bytes;
    struct Kept *next;          // in its bucket
    struct Kept *older, *newer; // in a ring through the cache's `ends`
} Kept;

struct TextCache {
    Kept *buckets[BUCKETS];
    Kept ends;
    size_t count, bytes;
};

TextCache *text_cache_create(void) {
    init_linebreak();
    TextCache *cache = memory_alloc(sizeof *cache);
    cache->ends.older = cache->ends.newer = &cache->ends;
    return cache;
}

static Kept **link_to(TextCache *cache, uint64_t key) {
    Kept **link = &cache->buckets[key % BUCKETS];
    while (*link && (*link)->key != key) link = &(*link)->next;
    return link;
}

static void leave_ring(const Kept *kept) {
    kept->older->newer = kept->newer;
    kept->newer->older = kept->older;
}

static void forget_oldest(TextCache *cache) {
    Kept *kept = cache->ends.newer;
    cache->ends.newer = kept->newer;
    kept->newer->older = &cache->ends;
    *link_to(cache, kept->key) = kept->next;
    cache->count--, cache->bytes -= kept->bytes;
    LIST_FREE(NULL, kept->layout.clusters);
    LIST_FREE(NULL, kept->layout.glyphs);
    LIST_FREE(NULL, kept->layout.lines);
    LIST_FREE(NULL, kept->layout.pages);
    buffer_free(&kept->layout.plain);
    free(kept);
}

void text_cache_clear(TextCache *cache) {
    while (cache->count) forget_oldest(cache);
}

void text_cache_destroy(TextCache *cache) {
    if (cache) text_cache_clear(cache);
    free(cache);
}

static Kept *lay_out(const TextDef *def, const char *bytes, size_t size) {
    Kept *kept = memory_alloc(sizeof *kept);
    TextLayout *layout = &kept->layout;
    layout->font = def->font;
    Draft draft = {.def = def, .layout = layout};
    text_read(&draft, size ? bytes : "", size);
    text_shape(&draft);
    text_break(&draft);
    LIST_FREE(NULL, draft.points);
    LIST_FREE(NULL, draft.starts);
    free(draft.types), free(draft.levels), free(draft.bases);
    kept->bytes = layout->clusters.capacity * sizeof(Cluster) + layout->glyphs.capacity * sizeof(Glyph) +
                  layout->lines.capacity * sizeof(TextLine) + layout->pages.capacity * sizeof(TextPage) +
                  layout->plain.capacity;
    return kept;
}

uint64_t text_key(const TextDef *def, const char *bytes, size_t size) {
    uint64_t key =
        HASH_WORDS(0, hash_bytes(bytes, size), (uintptr_t)def->font, (uint64_t)def->wrap, (uint64_t)def->lines,
                   (uint64_t)def->height, def->align, def->coded, hash_text(def->language.text));
    return random_mix(hash_add_number(key, def->step));
}

const TextLayout *text_layout(uint64_t key, const TextDef *def, const char *bytes, size_t size) {
    TextCache *cache = def->font->texts;
    Kept **link = link_to(cache, key), *kept = *link;
    if (kept) {
        leave_ring(kept);
    } else {
        kept = *link = lay_out(def, bytes, size);
        kept->key = key;
        cache->count++, cache->bytes += kept->bytes;
    }
    kept->older = cache->ends.older, kept->newer = &cache->ends;
    kept->older->newer = cache->ends.older = kept;
    while (cache->count > MOST || (cache->count > FEWEST && cache->bytes > MOST_BYTES)) forget_oldest(cache);
    return &kept->layout;
}
