// All the memory of one world, at an address that never changes, so that a copy of its live bytes is a snapshot.
// Blocks are aligned to 16 bytes, and to 64 from ARENA_PAGE / 2 bytes up. Under AddressSanitizer each block has a
// guard after it, freed blocks are poisoned, and snapshots restore both.
#pragma once

#include "base/memory.h"

enum { ARENA_PAGE = 16384 };

typedef struct Arena Arena;

Arena *arena_create(void);
void arena_destroy(Arena *arena);
// Frees every block at once. The same calls then return the same addresses as in a new arena.
void arena_reset(Arena *arena);

// Unset bytes, or NULL when the arena's address space is used up.
void *arena_alloc(Arena *arena, size_t size);
// Like realloc: NULL leaves the block as it was.
void *arena_resize(Arena *arena, void *block, size_t old_size, size_t size);
void arena_free(Arena *arena, void *block);
// Zeroed bytes for the engine's own state, whose stated limits keep it inside the arena.
void *arena_new(Arena *arena, size_t size) __attribute__((returns_nonnull));
char *arena_copy_text(Arena *arena, const char *text) __attribute__((returns_nonnull));

// A block with a 64-bit tag that any pointer into the block can find. It cannot be resized.
void *arena_alloc_tagged(Arena *arena, size_t size, uint64_t tag);
uint64_t *arena_tag(Arena *arena, const void *inside);
bool arena_holds(const Arena *arena, const void *address);

// Bytes in blocks that are in use.
size_t arena_live_bytes(const Arena *arena);

// Replaces the contents of `snapshot`, whose storage is reused. It restores only into the arena it was taken from.
void arena_snapshot(const Arena *arena, Buffer *snapshot);
void arena_restore(Arena *arena, const Buffer *snapshot);
