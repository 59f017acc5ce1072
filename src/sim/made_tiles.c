#include "sim/made_tiles.h"

#include "base/hash.h"
#include "sim/stacks.h"

MadeTile *made_tiles_add(MadeTiles *tiles, Arena *arena, const char *name) {
    size_t size = strlen(name) + 1;
    MadeTile *made = arena_new(arena, sizeof *made + size);
    memcpy(made->name, name, size);
    made->tile = (Tile){.key = hash_text(name), .class_name = made->name};
    return LIST_ADD(arena, *tiles) = made;
}

void made_tile_describe(MadeTile *made, Arena *arena, Properties properties, Ground ground) {
    Tile *tile = &made->tile;
    arena_free(arena, (void *)tile->properties.items);
    tile->properties = (Properties){properties_copy(arena, properties.items, properties.count), properties.count};
    tile->ground = ground;
    tile->region = surface_region(&made->picture, 0);
    tile->size = (Point){tile->region.width, tile->region.height};
}

static uint64_t surface_hash(const Surface *surface, uint64_t hash) {
    return HASH_WORDS(hash, surface->id, surface->animation != NULL, (uint64_t)surface->frame, surface->color);
}

uint64_t made_tiles_hash(const MadeTiles *tiles, uint64_t hash) {
    LIST_EACH (each, *tiles) {
        const MadeTile *made = *each;
        hash = HASH_NUMBERS(hash_add(hash, made->tile.key + made->from), made->tile.offset.x, made->tile.offset.y);
        hash = surface_hash(&made->picture, surface_hash(&made->top, surface_hash(&made->side, hash)));
        for (int i = 0; i < made->tile.properties.count; i++)
            hash = property_hash(&made->tile.properties.items[i], hash);
    }
    return hash;
}

void made_tiles_free(MadeTiles *tiles, Arena *arena) {
    LIST_EACH (made, *tiles) {
        arena_free(arena, (void *)(*made)->tile.properties.items);
        arena_free(arena, *made);
    }
    LIST_FREE(arena, *tiles);
}
