#include "content/tiled.h"

#include <string.h>

// Tiled keeps an infinite map in blocks of this side, whatever the size of the chunks in its file.
enum { BLOCK = 16 };

static CellRect cells_union(CellRect a, CellRect b) {
    if (!a.width || !a.height) return b;
    if (!b.width || !b.height) return a;
    int left = MIN(a.left, b.left), top = MIN(a.top, b.top);
    return (CellRect){left, top, MAX(a.left + a.width, b.left + b.width) - left,
                      MAX(a.top + a.height, b.top + b.height) - top};
}

bool tiled_cover(Tiled *tiled, const Node *node, CellRect cells) {
    CellRect *all = &tiled->owned->map.cells;
    *all = cells_union(*all, cells);
    if (all->width > TILEMAP_MAX_SIDE || all->height > TILEMAP_MAX_SIDE)
        return NODE_FAIL(node, "the map spreads over %dx%d cells, and the limit is %d each way", all->width,
                         all->height, TILEMAP_MAX_SIDE);
    int reach = MAX(MAX(-all->left, all->left + all->width), MAX(-all->top, all->top + all->height));
    return reach <= TILEMAP_MAX_COORDINATE ||
           NODE_FAIL(node, "the map reaches more than %d cells from 0, 0", TILEMAP_MAX_COORDINATE);
}

static size_t cell_count(CellRect cells) {
    return (size_t)cells.width * (size_t)cells.height;
}

static const uint32_t *patch_row(const Patch *patch, int y) {
    return patch->gids + (size_t)(y - patch->cells.top) * (size_t)patch->cells.width +
           (patch->kept.left - patch->cells.left);
}

// The box round its tiles.
static CellRect filled_cells(const Patch *patch) {
    CellRect filled = {0}, kept = patch->kept;
    for (int y = kept.top; kept.width && y < kept.top + kept.height; y++) {
        const uint32_t *row = patch_row(patch, y);
        int left = 0, right = kept.width;
        while (left < right && !row[left]) left++;
        while (left < right && !row[right - 1]) right--;
        if (left < right) filled = cells_union(filled, (CellRect){kept.left + left, y, right - left, 1});
    }
    return filled;
}

static CellRect whole_blocks(CellRect cells, Cell origin) {
    int left = (cells.left - origin.x) & -BLOCK, top = (cells.top - origin.y) & -BLOCK;
    int right = (cells.left - origin.x + cells.width + BLOCK - 1) & -BLOCK;
    int bottom = (cells.top - origin.y + cells.height + BLOCK - 1) & -BLOCK;
    return (CellRect){origin.x + left, origin.y + top, right - left, bottom - top};
}

// `holder` is the <data> or a chunk of it, and `cells` are counted from the layer's `origin`.
static void read_patch(Tiled *tiled, const Node *data, const Node *holder, CellRect cells, Cell origin, Draft *draft) {
    const Part *part = &tiled->part;
    size_t count = cell_count(cells);
    if (!holder->first && !holder->text[strspn(holder->text, " \n\t\r")]) return;
    if (!tiled_afford(tiled, holder, count * sizeof(uint32_t))) return;
    Patch patch = {.cells = {cells.left + origin.x, cells.top + origin.y, cells.width, cells.height},
                   .gids = memory_alloc(count * sizeof(uint32_t))};
    Error *error = &tiled->status.error;
    size_t done = 0;
    if (!tiled_decode_cells(data, holder, patch.gids, count))
        error_set(error, "%s (layer '%s')", error->text, draft->layer.name);
    else if ((done = tiled_renumber(tiled, holder, &part->numbering, patch.gids, count)) < count)
        error_set(error, "%s (layer '%s', cell %d, %d)", error->text, draft->layer.name,
                  cells.left + (int)done % cells.width, cells.top + (int)done / cells.width);
    patch.kept = part->infinite ? patch.cells : cells_intersect(patch.cells, part->cells);
    patch.kept = filled_cells(&patch);
    if (patch.kept.width && part->infinite) tiled_cover(tiled, holder, whole_blocks(patch.kept, origin));
    if (patch.kept.width)
        LIST_ADD(NULL, draft->patches) = patch;
    else
        free(patch.gids);
}

static int coordinate(const Node *node, const char *name) {
    return node_int(node, name, 0, -TILEMAP_MAX_COORDINATE, TILEMAP_MAX_COORDINATE);
}

static CellRect sized(const Node *node, Cell corner, CellRect fallback) {
    return (CellRect){corner.x, corner.y, node_int(node, "width", fallback.width, 0, TILEMAP_MAX_SIDE),
                      node_int(node, "height", fallback.height, 0, TILEMAP_MAX_SIDE)};
}

void tiled_read_cells(Tiled *tiled, const Node *layer, Draft *draft) {
    const Part *part = &tiled->part;
    const Node *data = node_child(layer, "data");
    Cell origin = {coordinate(layer, "x") + part->shift.x, coordinate(layer, "y") + part->shift.y};
    NODE_EACH (chunk, data, "chunk") {
        Cell corner = {coordinate(chunk, "x"), coordinate(chunk, "y")};
        read_patch(tiled, data, chunk, sized(chunk, corner, (CellRect){0, 0, BLOCK, BLOCK}), origin, draft);
    }
    if (data && !node_child(data, "chunk") && (!part->infinite || data->first || *data->text))
        read_patch(tiled, data, data, sized(layer, (Cell){0, 0}, part->cells), origin, draft);
}

static void mark_filled(const MapLayer *layer, TileRun *runs, const Patch *patch) {
    int left = patch->kept.left - layer->cells.left, right = left + patch->kept.width;
    for (int y = patch->kept.top; y < patch->kept.top + patch->kept.height; y++) {
        const uint32_t *gid = patch_row(patch, y);
        TileRun *run = runs + (layer_row(layer, y) - layer->runs) + left / 64;
        for (int x = left; x < right; run++) {
            uint64_t filled = 0;
            for (int end = MIN(right, (x | 63) + 1); x < end; x++) filled |= (uint64_t)(*gid++ != 0) << (x & 63);
            run->filled |= filled;
        }
    }
}

// Where patches overlap, the later one's tiles win.
static void copy_gids(const MapLayer *layer, uint32_t *gids, const Patch *patch) {
    int left = patch->kept.left - layer->cells.left, right = left + patch->kept.width;
    for (int y = patch->kept.top; y < patch->kept.top + patch->kept.height; y++) {
        const uint32_t *row = patch_row(patch, y);
        for (int start = left & ~63; start < right; start += 64) {
            TileRun run = layer_row(layer, y)[start / 64];
            uint32_t *to = gids + run.first;
            for (uint64_t bits = run.filled; bits; bits &= bits - 1, to++) {
                int x = start + __builtin_ctzll(bits);
                if (x >= left && x < right && row[x - left]) *to = row[x - left];
            }
        }
    }
}

void tiled_pack_cells(Tiled *tiled, const Node *node, Draft *draft) {
    MapLayer *layer = &draft->layer;
    LIST_EACH (patch, draft->patches) layer->cells = cells_union(layer->cells, patch->kept);
    size_t run_count = (size_t)((layer->cells.width + 63) / 64) * (size_t)layer->cells.height;
    if (draft->patches.count && tiled_afford(tiled, node, run_count * sizeof(TileRun))) {
        TileRun *runs = hoard_alloc(tiled->hoard, run_count * sizeof *runs);
        layer->runs = runs;
        LIST_EACH (patch, draft->patches) mark_filled(layer, runs, patch);
        uint32_t count = 0;
        for (size_t i = 0; i < run_count; i++) {
            runs[i].first = count;
            count += (uint32_t)__builtin_popcountll(runs[i].filled);
        }
        uint32_t *gids = hoard_alloc(tiled->hoard, count * sizeof *gids);
        layer->gids = gids;
        LIST_EACH (patch, draft->patches) copy_gids(layer, gids, patch);
    }
    LIST_EACH (patch, draft->patches) free(patch->gids);
    LIST_FREE(NULL, draft->patches);
}

static bool is_plain(Ground ground) {
    return !(ground.flags | ground.opacity | ground.ramp | ground.cost);
}

static void stack_layer(const TileMap *map, const MapLayer *layer, const Ground *of_tiles, Ground *ground) {
    const uint32_t *gid = layer->gids;
    bool plain = is_plain(layer->ground);
    for (int y = layer->cells.top; y < layer->cells.top + layer->cells.height; y++) {
        Ground *row =
            ground + (size_t)(y - map->cells.top) * (size_t)map->cells.width + (layer->cells.left - map->cells.left);
        for (int start = 0; start < layer->cells.width; start += 64) {
            for (uint64_t bits = layer_row(layer, y)[start / 64].filled; bits; bits &= bits - 1) {
                Ground tile = of_tiles[*gid++ & GID_TILE], *cell = &row[start + __builtin_ctzll(bits)];
                if (!plain || !is_plain(tile)) *cell = ground_stack(*cell, tile, layer->ground);
            }
        }
    }
}

void tiled_stack_ground(Tiled *tiled) {
    TileMap *map = &tiled->owned->map;
    Ground *ground = hoard_alloc(tiled->hoard, cell_count(map->cells) * sizeof *ground);
    Ground *of_tiles = hoard_alloc(&tiled->scratch, (size_t)map->tile_count * sizeof *of_tiles);
    map->ground = ground;
    bool plain_tiles = true;
    int flags = 0;
    for (int gid = 0; gid < map->tile_count; gid++) {
        of_tiles[gid] = map->tiles[gid].ground;
        plain_tiles &= is_plain(of_tiles[gid]);
        flags |= of_tiles[gid].flags;
    }
    for (const MapLayer *layer = map->layers; layer < map->layers + map->layer_count; layer++) {
        if (!plain_tiles || !is_plain(layer->ground)) stack_layer(map, layer, of_tiles, ground);
        flags |= layer->ground.flags;
    }
    for (size_t i = 0; flags & GROUND_LEVELED && i < cell_count(map->cells); i++) {
        map->lowest = MIN(map->lowest, (int)ground[i].elevation);
        map->highest = MAX(map->highest, (int)ground[i].elevation);
    }
}
