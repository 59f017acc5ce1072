// Scrolls over a map as bench/games/loads/scenes/tiles.lua does, and draws each tile in view with one call of pixman.
// It never clears the frame, skips empty cells, and copies opaque tiles without blending.
//
//     pixman_tiles MOD TICKS
#include "../picture.h"
#include "../samples.h"
#include "content/tilemap.h"

#include <pixman.h>

enum { WIDTH = 640, HEIGHT = 480, TILE = 16, SIDE = 64, LAYERS = 4, SHEET_COLUMNS = 16, OPAQUE_TILES = 64 };

typedef struct Peer {
    uint16_t gids[LAYERS][SIDE][SIDE];
    pixman_image_t *sheet, *frame;
} Peer;

static void draw(const Peer *peer, int left, int top) {
    for (int layer = 0; layer < LAYERS; layer++) {
        for (int y = top / TILE; y * TILE < top + HEIGHT; y++) {
            for (int x = left / TILE; x * TILE < left + WIDTH; x++) {
                int id = peer->gids[layer][y][x] - 1;
                if (id < 0) continue;
                pixman_image_composite32(id < OPAQUE_TILES ? PIXMAN_OP_SRC : PIXMAN_OP_OVER, peer->sheet, NULL,
                                         peer->frame, id % SHEET_COLUMNS * TILE, id / SHEET_COLUMNS * TILE, 0, 0,
                                         x * TILE - left, y * TILE - top, TILE, TILE);
            }
        }
    }
}

int main(int count, char **arguments) {
    Error error = {"usage: pixman_tiles MOD TICKS"};
    Files *files = count == 3 ? files_open((const char *[]){arguments[1]}, 1, &error) : NULL;
    const TileMap *map = files ? tilemap_load(files, image_store_create(files), "maps/tiles.tmx", &error) : NULL;
    if (!map) {
        fprintf(stderr, "%s\n", error.text);
        return 1;
    }
    const Image *sheet = map->tiles[1].region.image;
    Peer peer = {.sheet = pixman_image_create_bits(PIXMAN_a8r8g8b8, sheet->width, sheet->height, sheet->pixels,
                                                   4 * sheet->width),
                 .frame = pixman_image_create_bits(PIXMAN_a8r8g8b8, WIDTH, HEIGHT, NULL, 0)};
    for (int layer = 0; layer < LAYERS; layer++)
        CELLS_EACH (cell, ((CellRect){0, 0, SIDE, SIDE}))
            peer.gids[layer][cell.y][cell.x] = (uint16_t)layer_gid(&map->layers[layer], cell);

    int ticks = (int)strtol(arguments[2], NULL, 10);
    Samples rounds = {0};
    for (double began = clock_now(); samples_wanted(&rounds, began);) {
        double start = clock_now();
        for (int tick = 1; tick <= ticks; tick++) draw(&peer, 3 * tick, 2 * tick);
        LIST_ADD(NULL, rounds) = nanoseconds_since(start);
    }
    printf("round=%.0f\n", samples_take_median(&rounds));
    picture_print(pixman_image_get_data(peer.frame), WIDTH, HEIGHT);
    return 0;
}
