#include "content/tiled.h"

// Of two that start together, the later wins, as in Tiled.
static int compare_ranges(const void *left, const void *right) {
    const GidRange *a = left, *b = right;
    return a->first_gid != b->first_gid ? COMPARE(a->first_gid, b->first_gid) : COMPARE(a->tileset, b->tileset);
}

bool tiled_number(Tiled *tiled, const Node *top, Numbering *numbering) {
    uint32_t end = 1;
    NODE_EACH (node, top, "tileset") {
        GidRange range = {(uint32_t)node_int(node, "firstgid", (int)end, 0, GID_TILE), tiled_tileset(tiled, node)};
        if (range.tileset < 0) return false;
        LIST_ADD(NULL, numbering->ranges) = range;
        end = MAX(end, MIN(GID_TILE, range.first_gid + (uint32_t)tiled->tilesets.items[range.tileset].tile_count));
    }
    LIST_SORT(numbering->ranges, compare_ranges);
    numbering->known_count = MIN(end, TILEMAP_MAX_TILES);
    numbering->known = memory_alloc(numbering->known_count * sizeof *numbering->known);
    return !tiled->status.failed;
}

void tiled_free_numbering(Numbering *numbering) {
    LIST_FREE(NULL, numbering->ranges);
    free(numbering->known);
}

// 0 for a tile that its image has lost, where Tiled draws nothing, and after a fault.
static uint32_t look_up(Tiled *tiled, const Node *node, const Numbering *numbering, uint32_t gid) {
    uint32_t low = 0, high = numbering->ranges.count;
    while (low < high) {
        uint32_t middle = (low + high) / 2;
        if (numbering->ranges.items[middle].first_gid <= gid)
            low = middle + 1;
        else
            high = middle;
    }
    if (!low) return NODE_FAIL(node, "tile %u is in none of the tilesets", gid);
    GidRange range = numbering->ranges.items[low - 1];
    const TilesetNotes *notes = &tiled->notes.items[range.tileset];
    int id = (int)(gid - range.first_gid);
    if (id >= tiled->tilesets.items[range.tileset].tile_count || !tiled->tiles.items[notes->first + id].region.image) {
        if (id < notes->claimed) return 0;
        return NODE_FAIL(node, "tile %u is in none of the tilesets: '%s' has no tile %d", gid, notes->name, id);
    }
    if (notes->faults[id]) return NODE_FAIL(node, "tile %u cannot be used: %s", gid, notes->faults[id]);
    if (gid < numbering->known_count) numbering->known[gid] = notes->first + (uint32_t)id;
    return notes->first + (uint32_t)id;
}

size_t tiled_renumber(Tiled *tiled, const Node *node, const Numbering *numbering, uint32_t *gids, size_t count) {
    uint32_t flags = ~GID_TILE & (tiled->part.lattice.orientation == HEXAGONAL ? ~0U : ~GID_TURN_120);
    const uint32_t *known = numbering->known, known_count = numbering->known_count;
    for (size_t i = 0; i < count; i++) {
        uint32_t written = gids[i] & GID_TILE, tile = written < known_count ? known[written] : 0;
        if (!tile != !written) {
            tile = look_up(tiled, node, numbering, written);
            if (tiled->status.failed) return i;
        }
        gids[i] = tile ? tile | (gids[i] & flags) : 0;
    }
    return count;
}
