// Jump-point search on bitboards. On even ground many ways are equally short, so only those that go diagonally before
// they go straight are followed. Those turn only just past the end of a wall, which a line is searched for by words.
#include "sim/frontier.h"

typedef struct Jumper {
    Frontier *frontier;
    Cell from, goal;
    Site site;
    double cost;
    Board rows, columns;
} Jumper;

// From `at` along a line, the first place that is `goal` or has a wall's end beside it; -1 if a wall comes first.
static inline __attribute__((always_inline)) int scan(const Board *board, int line, int at, int way, int goal) {
    int first = at + way + 64;
    const uint64_t *start = board_line(board, line), *word = start + first / 64;
    ptrdiff_t pitch = board->pitch;
    uint64_t ahead = way > 0 ? UINT64_MAX << first % 64 : UINT64_MAX >> (63 - first % 64), stops;
    uint64_t left_before = 0, right_before = 0;
    // Only a scan that begins at the edge of a word has its own cell in the word before.
    if (first % 64 == (way > 0 ? 0 : 63)) left_before = word[-pitch - way], right_before = word[pitch - way];
    for (;; word += way, ahead = UINT64_MAX) {
        uint64_t left = word[-pitch], right = word[pitch];
        uint64_t left_behind = way > 0 ? left << 1 | left_before >> 63 : left >> 1 | left_before << 63;
        uint64_t right_behind = way > 0 ? right << 1 | right_before >> 63 : right >> 1 | right_before << 63;
        stops = (~*word | (left & ~left_behind) | (right & ~right_behind)) & ahead;
        if (stops) break;
        left_before = left, right_before = right;
    }
    int bit = way > 0 ? __builtin_ctzll(stops) : 63 - __builtin_clzll(stops), stop = (int)(word - start - 1) * 64 + bit;
    if (goal >= 0 && (goal - at) * way > 0 && (stop - goal) * way >= 0) return goal;
    return *word >> bit & 1 ? stop : -1;
}

static void offer(const Jumper *jumper, Cell cell) {
    double cost = jumper->cost + octile_length(abs(cell.x - jumper->from.x), abs(cell.y - jumper->from.y));
    if (frontier_improves(jumper->frontier, chart_site(jumper->frontier->chart, cell), cost))
        frontier_open(jumper->frontier, cell, jumper->site, cost,
                      octile_length(abs(cell.x - jumper->goal.x), abs(cell.y - jumper->goal.y)));
}

static inline __attribute__((always_inline)) void go_across(const Jumper *jumper, Cell cell, int way) {
    cell.x = scan(&jumper->rows, cell.y, cell.x, way, cell.y == jumper->goal.y ? jumper->goal.x : -1);
    if (cell.x >= 0) offer(jumper, cell);
}

static inline __attribute__((always_inline)) void go_down(const Jumper *jumper, Cell cell, int way) {
    cell.y = scan(&jumper->columns, cell.x, cell.y, way, cell.x == jumper->goal.x ? jumper->goal.y : -1);
    if (cell.y >= 0) offer(jumper, cell);
}

static inline bool is_open(const Jumper *jumper, int x, int y) {
    return board_line(&jumper->rows, y)[(unsigned)(x + 64) / 64] >> (unsigned)(x + 64) % 64 & 1;
}

static inline __attribute__((always_inline)) void go_slanting(const Jumper *jumper, int across, int down) {
    for (Cell cell = jumper->from; is_open(jumper, cell.x + across, cell.y) && is_open(jumper, cell.x, cell.y + down) &&
                                   is_open(jumper, cell.x + across, cell.y + down);) {
        cell = (Cell){cell.x + across, cell.y + down};
        if (cell.x == jumper->goal.x && cell.y == jumper->goal.y) {
            offer(jumper, cell);
            return;
        }
        go_across(jumper, cell, across);
        go_down(jumper, cell, down);
    }
}

// A bit for each way: straight on from the last step, and round the end of any wall that it came along.
static unsigned ways_on(const Jumper *jumper, Cell parent) {
    const Chart *chart = jumper->frontier->chart;
    Cell cell = jumper->from, gap = {cell.x - parent.x, cell.y - parent.y};
    if (!gap.x && !gap.y) return 0xff;
    unsigned way = abs(gap.x) > abs(gap.y) ? (gap.x > 0 ? 0 : 2) : (gap.y > 0 ? 1 : 3);
    unsigned right = (way + 1) % 4, left = (way + 3) % 4, ways = 1U << way;
    Cell back = chart->steps[0][way], side = chart->steps[0][right];
    if (!is_open(jumper, cell.x - back.x + side.x, cell.y - back.y + side.y))
        ways |= 1U << right | 1U << (FIRST_SLANT + way);
    if (!is_open(jumper, cell.x - back.x - side.x, cell.y - back.y - side.y))
        ways |= 1U << left | 1U << (FIRST_SLANT + left);
    return ways;
}

void jumps_from(Frontier *frontier, Cell cell) {
    const Chart *chart = frontier->chart;
    Site site = chart_site(chart, cell);
    if (cell.x == frontier->goal.x && cell.y == frontier->goal.y) return;
    const Jumper jumper = {frontier,    cell,          frontier->goal, site, frontier->nodes[site].cost,
                           chart->rows, chart->columns};
    unsigned ways = ways_on(&jumper, chart_cell(chart, frontier->nodes[site].parent));
    if (ways & 1) go_across(&jumper, cell, 1);
    if (ways & 2) go_down(&jumper, cell, 1);
    if (ways & 4) go_across(&jumper, cell, -1);
    if (ways & 8) go_down(&jumper, cell, -1);
    if (ways & 16) go_slanting(&jumper, 1, 1);
    if (ways & 32) go_slanting(&jumper, -1, 1);
    if (ways & 64) go_slanting(&jumper, -1, -1);
    if (ways & 128) go_slanting(&jumper, 1, -1);
}
