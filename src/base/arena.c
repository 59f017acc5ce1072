// The arena is a header, a table of pages, and the pages. A page holds small blocks of one size, or is part of a
// run that holds one large block. Everything the allocator knows lies inside, so a snapshot restores it too.
#include "base/arena.h"

#include <string.h>
#include <sys/mman.h>

#ifdef RONDEL_SANITIZE
#include <sanitizer/asan_interface.h>
#define POISON(address, size) __asan_poison_memory_region(address, size)
#define UNPOISON(address, size) __asan_unpoison_memory_region(address, size)
#define UNCHECKED __attribute__((no_sanitize("address")))
enum { GUARD = 16 };
#else
#define POISON(address, size) ((void)(address), (void)(size))
#define UNPOISON(address, size) ((void)(address), (void)(size))
#define UNCHECKED
enum { GUARD = 0 };
#endif

enum {
    PAGE_COUNT = 131072, // 2 GiB of addresses; memory is taken only where they are used
    LARGEST_SMALL = ARENA_PAGE / 2,
    FINE_CLASSES = 64, // sizes up to 1024 step by 16; above that, a page is cut into 15 to 2 equal parts
    CLASS_COUNT = FINE_CLASSES + 15,
    END = 0xffff,
};

typedef enum PageKind { PAGE_FREE, PAGE_SMALL, PAGE_LARGE, PAGE_CONTINUED } PageKind;

typedef struct Page {
    uint8_t kind, size_class;
    uint16_t block_size, live_blocks;
    uint16_t first_free;     // offset of a chain of freed blocks
    uint32_t used;           // bytes from the page's start that were ever handed out; a large block's whole size
    uint32_t previous, next; // among the class's pages with room, or 0. In a continued page, `previous` is the first
} Page;

struct Arena {
    char *memory;
    size_t live_bytes;
    uint32_t top;         // pages from here up are free. Page 0 is never used, so that 0 can mean none
    uint32_t lowest_free; // no page below it is free
    uint32_t highest_top; // ever, whatever was restored since: pages below it may be poisoned
    uint32_t with_room[CLASS_COUNT];
    Page pages[PAGE_COUNT];
};

static const size_t HEADER_SIZE = (sizeof(Arena) + ARENA_PAGE - 1) / ARENA_PAGE * ARENA_PAGE;
static const size_t PAGES_SIZE = (size_t)PAGE_COUNT * ARENA_PAGE;

static char *page_memory(const Arena *arena, uint32_t index) {
    return arena->memory + (size_t)index * ARENA_PAGE;
}

static uint32_t page_holding(const Arena *arena, const void *address) {
    return (uint32_t)((size_t)((const char *)address - arena->memory) / ARENA_PAGE);
}

static uint32_t pages_for(size_t size) {
    return (uint32_t)((size + ARENA_PAGE - 1) / ARENA_PAGE);
}

Arena *arena_create(void) {
    int flags = MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE;
    Arena *arena = mmap(NULL, HEADER_SIZE + PAGES_SIZE, PROT_READ | PROT_WRITE, flags, -1, 0);
    if (arena == MAP_FAILED) memory_exhausted();
    arena->memory = (char *)arena + HEADER_SIZE;
#ifdef MADV_HUGEPAGE
    // Large worlds are walked from end to end each tick. Small ones keep small pages, and so a small footprint.
    const size_t small_world = 2 << 20;
    madvise(arena->memory + small_world, PAGES_SIZE - small_world, MADV_HUGEPAGE);
#endif
    arena_reset(arena);
    return arena;
}

void arena_destroy(Arena *arena) {
    if (!arena) return;
    UNPOISON(arena->memory, (size_t)MAX(arena->top, arena->highest_top) * ARENA_PAGE);
    munmap(arena, HEADER_SIZE + PAGES_SIZE);
}

void arena_reset(Arena *arena) {
    UNPOISON(arena->memory, (size_t)arena->top * ARENA_PAGE);
    memset(arena->with_room, 0, sizeof arena->with_room);
    arena->top = arena->lowest_free = 1;
    arena->live_bytes = 0;
}

// The lowest free run, which keeps the live pages close together. 0 when there is none.
static uint32_t take_pages(Arena *arena, uint32_t count) {
    while (arena->lowest_free < arena->top && arena->pages[arena->lowest_free].kind != PAGE_FREE) arena->lowest_free++;
    uint32_t first = arena->lowest_free;
    for (uint32_t at = first; at < arena->top && at - first < count; at++)
        if (arena->pages[at].kind != PAGE_FREE) first = at + 1;
    if (count > PAGE_COUNT - first) return 0;
    arena->top = MAX(arena->top, first + count);
    for (uint32_t i = 0; i < count; i++) arena->pages[first + i] = (Page){.kind = PAGE_CONTINUED, .previous = first};
    POISON(page_memory(arena, first), (size_t)count * ARENA_PAGE);
    return first;
}

static void release_pages(Arena *arena, uint32_t first, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) arena->pages[first + i].kind = PAGE_FREE;
    arena->lowest_free = MIN(arena->lowest_free, first);
    POISON(page_memory(arena, first), (size_t)count * ARENA_PAGE);
}

static void link_page(Arena *arena, uint32_t index) {
    Page *page = &arena->pages[index];
    page->previous = 0;
    page->next = arena->with_room[page->size_class];
    arena->pages[page->next].previous = index;
    arena->with_room[page->size_class] = index;
}

static void unlink_page(Arena *arena, const Page *page) {
    arena->pages[page->next].previous = page->previous;
    *(page->previous ? &arena->pages[page->previous].next : &arena->with_room[page->size_class]) = page->next;
}

static bool page_is_full(const Page *page) {
    return page->first_free == END && page->used + page->block_size > ARENA_PAGE;
}

static uint32_t class_of(size_t size) {
    if (size <= (size_t)FINE_CLASSES * 16) return (uint32_t)((size - 1) / 16);
    return FINE_CLASSES + 16 - ARENA_PAGE / (((uint32_t)size + 15) & ~15U) - 1;
}

static uint16_t class_size(uint32_t size_class) {
    if (size_class < FINE_CLASSES) return (uint16_t)((size_class + 1) * 16);
    return (uint16_t)((ARENA_PAGE / (FINE_CLASSES + 15 - size_class)) & ~15U);
}

UNCHECKED static char *alloc_small(Arena *arena, size_t size) {
    uint32_t size_class = class_of(size), index = arena->with_room[size_class];
    if (!index) {
        index = take_pages(arena, 1);
        if (!index) return NULL;
        arena->pages[index] = (Page){PAGE_SMALL, (uint8_t)size_class, class_size(size_class), .first_free = END};
        link_page(arena, index);
    }
    Page *page = &arena->pages[index];
    char *block = page_memory(arena, index);
    if (page->first_free != END) {
        block += page->first_free;
        page->first_free = *(uint16_t *)block;
    } else {
        block += page->used;
        page->used += page->block_size;
    }
    page->live_blocks++;
    arena->live_bytes += page->block_size;
    if (page_is_full(page)) unlink_page(arena, page);
    return block;
}

static char *alloc_large(Arena *arena, size_t size) {
    size = (size + 15) & ~(size_t)15;
    uint32_t index = take_pages(arena, pages_for(size));
    if (!index) return NULL;
    arena->pages[index] = (Page){.kind = PAGE_LARGE, .used = (uint32_t)size};
    arena->live_bytes += size;
    return page_memory(arena, index);
}

static void *alloc_with_tail(Arena *arena, size_t size, size_t tail) {
    if (size >= PAGES_SIZE) return NULL;
    size_t whole = MAX(size + GUARD + tail, 1);
    char *block = whole <= LARGEST_SMALL ? alloc_small(arena, whole) : alloc_large(arena, whole);
    if (block) UNPOISON(block, size);
    return block;
}

void *arena_alloc(Arena *arena, size_t size) {
    return alloc_with_tail(arena, size, 0);
}

void *arena_new(Arena *arena, size_t size) {
    void *block = arena_alloc(arena, size);
    if (!block) memory_exhausted();
    return memset(block, 0, size);
}

char *arena_copy_text(Arena *arena, const char *text) {
    return memcpy(arena_new(arena, strlen(text) + 1), text, strlen(text));
}

UNCHECKED void arena_free(Arena *arena, void *block) {
    if (!block) return;
    uint32_t index = page_holding(arena, block);
    Page *page = &arena->pages[index];
    if (page->kind == PAGE_LARGE) {
        arena->live_bytes -= page->used;
        release_pages(arena, index, pages_for(page->used));
        return;
    }
    if (page_is_full(page)) link_page(arena, index);
    *(uint16_t *)block = page->first_free;
    page->first_free = (uint16_t)((char *)block - page_memory(arena, index));
    arena->live_bytes -= page->block_size;
    POISON(block, page->block_size);
    if (--page->live_blocks == 0) {
        unlink_page(arena, page);
        release_pages(arena, index, 1);
    }
}

void *arena_resize(Arena *arena, void *block, size_t old_size, size_t size) {
    void *moved = arena_alloc(arena, size);
    if (!moved || !block) return moved;
    memcpy(moved, block, MIN(old_size, size));
    arena_free(arena, block);
    return moved;
}

uint64_t *arena_tag(Arena *arena, const void *inside) {
    uint32_t index = page_holding(arena, inside);
    if (arena->pages[index].kind == PAGE_CONTINUED) index = arena->pages[index].previous;
    const Page *page = &arena->pages[index];
    char *start = page_memory(arena, index);
    uint32_t end = page->used;
    if (page->kind == PAGE_SMALL)
        end = ((uint32_t)((const char *)inside - start) / page->block_size + 1) * page->block_size;
    return (uint64_t *)(start + end) - 1;
}

void *arena_alloc_tagged(Arena *arena, size_t size, uint64_t tag) {
    void *block = alloc_with_tail(arena, size, sizeof tag);
    if (!block) return NULL;
    uint64_t *slot = arena_tag(arena, block);
    UNPOISON(slot, sizeof tag);
    *slot = tag;
    return block;
}

bool arena_holds(const Arena *arena, const void *address) {
    return (uintptr_t)address - (uintptr_t)arena->memory < PAGES_SIZE;
}

size_t arena_live_bytes(const Arena *arena) {
    return arena->live_bytes;
}

#ifdef RONDEL_SANITIZE
// memcpy would report the guards and freed blocks, and may not touch the sanitizer's own map at all.
UNCHECKED static void copy_bytes(void *to, const void *from, size_t size) {
    typedef uint64_t __attribute__((aligned(1), may_alias)) Word;
    for (size_t i = 0; i < size / sizeof(Word); i++) ((volatile Word *)to)[i] = ((const Word *)from)[i];
}

static char *poison_map(const Arena *arena, size_t *size) {
    size_t scale, offset;
    __asan_get_shadow_mapping(&scale, &offset);
    *size = ((size_t)arena->top * ARENA_PAGE) >> scale;
    return (char *)(((uintptr_t)arena->memory >> scale) + offset); // NOLINT(performance-no-int-to-ptr)
}
#else
#define copy_bytes memcpy
#endif

static size_t header_bytes(const Arena *arena) {
    return (offsetof(Arena, pages) + arena->top * sizeof(Page) + 63) & ~(size_t)63;
}

// The next stretch of used memory at or after page `*index`, which is moved past it. NULL when there is no more.
static char *next_stretch(const Arena *arena, uint32_t *index, size_t *size) {
    while (*index < arena->top && arena->pages[*index].kind == PAGE_FREE) ++*index;
    if (*index >= arena->top) return NULL;
    char *start = page_memory(arena, *index);
    size_t gap;
    do {
        uint32_t used = arena->pages[*index].used;
        *size = ((size_t)(page_memory(arena, *index) - start) + used + 63) & ~(size_t)63;
        *index += pages_for(used);
        gap = (size_t)(page_memory(arena, *index) - start) - *size;
    } while (gap <= 1024 && *index < arena->top && arena->pages[*index].kind != PAGE_FREE); // one long copy is faster
    return start;
}

// Bytes from the start of a snapshot to its first cache line. Copies between aligned addresses are the fast ones.
static size_t lead_in(const Buffer *snapshot) {
    return -(uintptr_t)snapshot->data & 63;
}

void arena_snapshot(const Arena *arena, Buffer *snapshot) {
    size_t total = header_bytes(arena), size;
    for (uint32_t index = 1; next_stretch(arena, &index, &size);) total += size;
#ifdef RONDEL_SANITIZE
    size_t map_size;
    const char *map = poison_map(arena, &map_size);
    total += map_size;
#endif
    snapshot->size = 0;
    char *to = buffer_extend(snapshot, total + 64);
    to += lead_in(snapshot);
    memcpy(to, arena, header_bytes(arena));
    to += header_bytes(arena);
    const char *from;
    for (uint32_t index = 1; (from = next_stretch(arena, &index, &size)); to += size) copy_bytes(to, from, size);
#ifdef RONDEL_SANITIZE
    copy_bytes(to, map, map_size);
#endif
}

void arena_restore(Arena *arena, const Buffer *snapshot) {
    uint32_t highest_top = MAX(arena->top, arena->highest_top);
    POISON(arena->memory, (size_t)arena->top * ARENA_PAGE);
    const char *from = snapshot->data + lead_in(snapshot);
    memcpy(arena, from, offsetof(Arena, pages));
    memcpy(arena, from, header_bytes(arena));
    arena->highest_top = highest_top;
    from += header_bytes(arena);
    size_t size;
    char *to;
    for (uint32_t index = 1; (to = next_stretch(arena, &index, &size)); from += size) copy_bytes(to, from, size);
#ifdef RONDEL_SANITIZE
    char *map = poison_map(arena, &size);
    copy_bytes(map, from, size);
#endif
}
