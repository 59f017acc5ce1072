// Solves one in EVERY of a Moving AI map's problems with libtcod's A*, as bench/games/loads/scenes/paths.lua does, and
// reads each path. libtcod's own maps let a path cut corners, so a callback forbids that.
//
//     tcod_paths MAP EVERY EDITS
#include "../samples.h"
#include "base/memory.h"

#include <libtcod/path.h>
#include <math.h>
#include <stdio.h>

typedef struct Problem {
    int x1, y1, x2, y2;
} Problem;

typedef struct Peer {
    int width, height;
    bool *open;
    LIST(Problem) problems;
} Peer;

static float step_cost(int x1, int y1, int x2, int y2, void *data) {
    const Peer *peer = data;
    const bool *row = peer->open + (ptrdiff_t)y2 * peer->width;
    return (float)(row[x2] && row[x1] && peer->open[y1 * peer->width + x2]);
}

static bool read_map(Peer *peer, const char *path) {
    FILE *file = fopen(path, "r");
    if (!file) return false;
    bool good = fscanf(file, "type octile height %d width %d map", &peer->height, &peer->width) == 2;
    peer->open = memory_alloc((size_t)peer->width * (size_t)peer->height);
    for (int i = 0; good && i < peer->width * peer->height; i++) {
        char letter = 0;
        good = fscanf(file, " %c", &letter) == 1;
        peer->open[i] = letter == '.' || letter == 'G' || letter == 'S';
    }
    fclose(file);
    return good;
}

static bool read_problems(Peer *peer, const char *map, long every) {
    char path[1024];
    snprintf(path, sizeof path, "%s.scen", map);
    FILE *file = fopen(path, "r");
    if (!file) return false;
    bool good = fscanf(file, "version %*s") == 0;
    Problem p;
    for (long i = 0; good && fscanf(file, "%*d %*s %*d %*d %d %d %d %d %*f", &p.x1, &p.y1, &p.x2, &p.y2) == 4; i++)
        if (i % every == 0) LIST_ADD(NULL, peer->problems) = p;
    fclose(file);
    return peer->problems.count;
}

static double solve(TCOD_path_t path, Problem problem) {
    double length = 0;
    if (!TCOD_path_compute(path, problem.x1, problem.y1, problem.x2, problem.y2)) return 0;
    for (int x, y; TCOD_path_walk(path, &x, &y, false); problem.x1 = x, problem.y1 = y)
        length += x != problem.x1 && y != problem.y1 ? M_SQRT2 : 1;
    return length;
}

int main(int count, char **arguments) {
    Peer peer = {0};
    if (count != 4 || !read_map(&peer, arguments[1]) ||
        !read_problems(&peer, arguments[1], MAX(1, strtol(arguments[2], NULL, 10)))) {
        fputs("usage: tcod_paths MAP EVERY EDITS\n", stderr);
        return 1;
    }
    bool edits = arguments[3][0] == 't';
    TCOD_path_t path = TCOD_path_new_using_function(peer.width, peer.height, step_cost, &peer, (float)M_SQRT2);
    Samples rounds = {0};
    double length = 0;
    for (double began = clock_now(); samples_wanted(&rounds, began);) {
        double start = clock_now();
        length = 0;
        for (uint32_t i = 0; i < peer.problems.count; i++) {
            bool *edited = &peer.open[(i + 1) * 7919 % (uint32_t)(peer.width * peer.height)];
            *edited ^= edits;
            length += solve(path, peer.problems.items[i]);
            *edited ^= edits;
        }
        LIST_ADD(NULL, rounds) = nanoseconds_since(start);
    }
    printf("round=%.0f paths=%u length=%f\n", samples_take_median(&rounds), peer.problems.count, length);
    return 0;
}
