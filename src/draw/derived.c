#include "draw/derived.h"

#include "base/hash.h"
#include "base/memory.h"

enum { BUCKETS = 1 << 14, SPARE_BYTES = 32 << 20 };

typedef struct Kept {
    Image image;
    uint64_t frame; // in which it was last used
    struct Kept *next;
    uint32_t pixels[];
} Kept;

struct Derived {
    Kept *buckets[BUCKETS];
    uint64_t frame;
    size_t bytes, bytes_in_use;
};

static size_t size_of(int width, int height) {
    return sizeof(Kept) + (size_t)width * (size_t)height * sizeof(uint32_t);
}

Derived *derived_create(void) {
    return memory_alloc(sizeof(Derived));
}

void derived_destroy(Derived *derived) {
    derived_next_frame(derived, true);
    free(derived);
}

void derived_next_frame(Derived *derived, bool all) {
    bool crowded = derived->bytes - derived->bytes_in_use > SPARE_BYTES;
    for (int i = 0; i < BUCKETS && derived->bytes && (all || crowded); i++) {
        for (Kept **link = &derived->buckets[i], *kept; (kept = *link);) {
            if (!all && kept->frame == derived->frame) {
                link = &kept->next;
                continue;
            }
            *link = kept->next;
            derived->bytes -= size_of(kept->image.width, kept->image.height);
            free(kept);
        }
    }
    derived->frame++;
    derived->bytes_in_use = 0;
}

Region derived_region(Derived *derived, uint64_t key, int width, int height, uint32_t **pixels) {
    key = random_mix(hash_add(key, (uint64_t)width << 32 | (uint64_t)height));
    key = MAX(key, 1);
    Kept **bucket = &derived->buckets[key % BUCKETS], *kept = *bucket;
    while (kept && kept->image.key != key) kept = kept->next;
    *pixels = NULL;
    if (!kept) {
        kept = memory_alloc(size_of(width, height));
        kept->image = (Image){.pixels = *pixels = kept->pixels, .width = width, .height = height, .key = key};
        kept->frame = derived->frame - 1;
        kept->next = *bucket;
        *bucket = kept;
        derived->bytes += size_of(width, height);
    }
    if (kept->frame != derived->frame) derived->bytes_in_use += size_of(width, height);
    kept->frame = derived->frame;
    return (Region){&kept->image, 0, 0, width, height};
}

uint64_t derived_key(uint64_t key, Region region) {
    uint64_t place =
        (uint64_t)region.x << 48 | (uint64_t)region.y << 32 | (uint64_t)region.width << 16 | (uint64_t)region.height;
    return hash_add(hash_add(key, region.image ? region.image->key : 0), place);
}
