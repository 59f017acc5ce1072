#include "sim/frontier.h"

#include "base/memory.h"

static double least_cost(const Chart *chart) {
    for (int cost = 1; chart->rough && cost < USUAL_COST; cost++)
        if (chart->cheap[cost]) return ground_cost((uint16_t)cost);
    return 1;
}

void frontier_begin(Frontier *frontier, const Chart *chart, Method method, const PathRules *rules, Cell from,
                    Cell goal) {
    frontier->epoch += frontier->settled + 1;
    if (frontier->node_count < chart->site_count || frontier->epoch > UINT32_MAX / 2) {
        free(frontier->nodes);
        frontier->node_count = chart->site_count;
        frontier->nodes = memory_alloc(frontier->node_count * sizeof *frontier->nodes);
        frontier->epoch = 1;
    }
    frontier->chart = chart;
    frontier->method = method;
    frontier->rules = *rules;
    frontier->rules.diagonal &= chart->sides == 4;
    frontier->goal = goal;
    frontier->least_cost = rules->ignores_costs ? 1 : least_cost(chart);
    frontier->best = frontier->settled = frontier->leads.count = frontier->ties.count = 0;
    frontier_open(frontier, from, chart_site(chart, from), 0, 0);
}

void frontier_free(Frontier *frontier) {
    free(frontier->nodes);
    LIST_FREE(NULL, frontier->leads);
    LIST_FREE(NULL, frontier->ties);
    *frontier = (Frontier){0};
}

// The hole sinks to the bottom without a branch to mispredict, and the last lead rises from there.
static Lead take_best(Frontier *frontier) {
    Lead *leads = frontier->leads.items;
    uint32_t count = --frontier->leads.count, at = 0;
    Lead best = leads[0], last = leads[count];
    leads[count].rank = UINT64_MAX;
    for (uint32_t child = 1; child < count; at = child, child = 2 * at + 1) {
        child += leads[child + 1].rank < leads[child].rank;
        leads[at] = leads[child];
    }
    for (; at && leads[(at - 1) / 2].rank > last.rank; at = (at - 1) / 2) leads[at] = leads[(at - 1) / 2];
    leads[at] = last;
    frontier->best = best.rank;
    return best;
}

// On a staggered map: in half cells along its lines, and in lines.
static Cell staggered_place(const Chart *chart, Cell cell) {
    const Lattice *lattice = &chart->lattice;
    if (lattice->stagger_x) cell = (Cell){cell.y, cell.x};
    int line = cell.y + (lattice->stagger_x ? chart->cells.left : chart->cells.top);
    return (Cell){2 * cell.x + ((line & 1) != lattice->stagger_even), cell.y};
}

static double estimate(const Frontier *frontier, Cell cell) {
    const Chart *chart = frontier->chart;
    int across = abs(cell.x - frontier->goal.x), down = abs(cell.y - frontier->goal.y);
    if (chart->lattice.orientation >= STAGGERED) {
        Cell here = staggered_place(chart, cell), there = staggered_place(chart, frontier->goal);
        int halves = abs(here.x - there.x), lines = abs(here.y - there.y);
        if (chart->sides > 4) return frontier->least_cost * MAX(lines, (halves + lines) / 2.0);
        across = (halves + lines) / 2, down = abs(halves - lines) / 2;
    }
    return frontier->least_cost * (frontier->rules.diagonal ? octile_length(across, down) : across + down);
}

// A bit for each diagonal that has plain, open cells both ways round.
static unsigned open_slants(const Plot *here, const int32_t *offsets) {
    unsigned slants = 0;
    for (int one = 0; one < 4; one++) {
        int other = (one + 1) % 4;
        Plot first = here[offsets[one]], second = here[offsets[other]];
        unsigned open = here->sides >> one & here->sides >> other & first.sides >> other & second.sides >> one & 1;
        unsigned flags =
            first.flags | second.flags | ((here->flags | here[offsets[FIRST_SLANT + one]].flags) & PLOT_DOOR);
        slants |= (open & !(flags & (PLOT_DOOR | PLOT_BARRED | PLOT_CROWDED))) << (FIRST_SLANT + one);
    }
    return slants;
}

static void step_from(Frontier *frontier, Cell cell, Site site) {
    const Chart *chart = frontier->chart;
    const PathRules *rules = &frontier->rules;
    const int32_t *offsets = chart->offsets[chart_parity(chart, cell)];
    const Plot *here = &chart->plots[site];
    double before = frontier->nodes[site].cost;
    for (unsigned ways = here->sides | (rules->diagonal ? open_slants(here, offsets) : 0); ways; ways &= ways - 1) {
        int way = __builtin_ctz(ways);
        Site next = site + (Site)offsets[way];
        Plot entered = frontier->method == METHOD_GATHER ? *here : chart->plots[next];
        double step = way >= chart->sides ? SLANT_LENGTH : 1;
        if (entered.flags != PLOT_OPEN) {
            if (entered.flags & PLOT_BARRED) continue;
            if (!rules->ignores_costs) step *= ground_cost(entered.cost);
            if (entered.flags & PLOT_DOOR) step += rules->door_cost;
            if (entered.flags & PLOT_CROWDED) step += rules->obstacle_cost;
        }
        if (!frontier_improves(frontier, next, before + step)) continue;
        Cell beyond = chart_step(chart, cell, way);
        frontier_open(frontier, beyond, site, before + step,
                      frontier->method == METHOD_AIM ? estimate(frontier, beyond) : 0);
    }
}

bool frontier_advance(Frontier *frontier, Cell *settled) {
    while (frontier->ties.count || frontier->leads.count) {
        Lead lead = frontier->ties.count ? frontier->ties.items[--frontier->ties.count] : take_best(frontier);
        Node *node = &frontier->nodes[lead.site];
        if (node->mark != frontier->epoch) continue;
        node->mark += ++frontier->settled;
        *settled = (Cell){lead.x, lead.y};
        if (frontier->method == METHOD_JUMP)
            jumps_from(frontier, *settled);
        else
            step_from(frontier, *settled, lead.site);
        return true;
    }
    return false;
}
