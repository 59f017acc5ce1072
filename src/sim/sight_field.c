// Fields of view, by casting shadows outwards ring by ring.
//
// A sector lies between the directions of two neighbouring sides, u and v. Cell n of its ring r is (r - n) u + n v from
// the viewer, and its slope is n / r. A line from the viewer meets only cells of earlier rings before a centre, so a
// centre is seen just when it is in, or on the edge of, a gap that those rings have left.
#include "sim/sight.h"
#include "sim/sight_tiling.h"

#include <math.h>
#include <string.h>

#define INLINED static inline __attribute__((always_inline))

enum { MAX_RINGS = 3 * MAX_SIGHT_RADIUS / 2, MAX_GAPS = 2 * MAX_SIGHT_RADIUS };

// Slopes are ratios of small whole numbers: this is less than any two differ by, and more than their rounding.
static const double HAIR = 1e-11;

typedef struct Gap {
    double low, high; // slopes
    int ring;         // the first that it has yet to pass
} Gap;

// One of the corners that may bound a cell clockwise, from its centre, in `unit`ths of a ring and of a cell.
typedef struct Flank {
    double out, along;
} Flank;

typedef struct Sector {
    Spot u, v;
    double unit;
    Flank flanks[2];
    int most_u, most_v; // steps that stay on an unstaggered map
} Sector;

typedef struct Caster {
    const Map *map;
    const Tiling *tiling; // of a staggered map
    Spot origin;
    int level, rings;
    Edit clear; // of the last cell that was found not to block
    CellRect cells;
    uint8_t *field;
    const uint16_t *outside; // for each ring, how many cells at each end are past the radius
    Gap *gaps;               // that wait. Shadows at least a cell wide lie between them
    int gap_count;
} Caster;

// What the compiler makes a loop of its own for.
typedef enum Layout { AS_DRAWN, EDITED, SHIFTED } Layout;

CellRect sight_field_cells(const Map *map, Cell from, double radius) {
    if (!cells_hold(map->cells, from)) return (CellRect){0};
    const Lattice *lattice = &map->lattice;
    int across = (int)radius, down = across;
    if (lattice->orientation >= STAGGERED) {
        bool hexagons = lattice_sides(lattice) == 6;
        int lines = (int)(radius * (hexagons ? 1.155 : 1.415)), along = (hexagons ? across : lines / 2) + 1;
        across = lattice->stagger_x ? lines : along;
        down = lattice->stagger_x ? along : lines;
    }
    return cells_intersect((CellRect){from.x - across, from.y - down, 2 * across + 1, 2 * down + 1}, map->cells);
}

bool sight_within(const Map *map, Cell from, Cell to, double radius) {
    Tiling tiling = tiling_of(&map->lattice);
    Point u = tiling_stride(&tiling, 0), v = tiling_stride(&tiling, 1);
    Point way = point_minus(lattice_center(&map->lattice, to), lattice_center(&map->lattice, from));
    double a = tiling_cross(way, v) / tiling_cross(u, v), b = tiling_cross(u, way) / tiling_cross(u, v);
    return a * a + b * b + (tiling.sides == 6) * a * b <= radius * radius;
}

static int room_for(CellRect cells, Spot from, Spot step) {
    if (step.x) return step.x > 0 ? cells.left + cells.width - 1 - from.x : from.x - cells.left;
    return step.y > 0 ? cells.top + cells.height - 1 - from.y : from.y - cells.top;
}

static Sector sector_of(const Tiling *tiling, int side) {
    int next = side + 1 < tiling->sides ? side + 1 : 0;
    Point u = tiling_stride(tiling, side), v = tiling_stride(tiling, next);
    Sector sector = {tiling->steps[side], tiling->steps[next], .unit = tiling_cross(u, v)};
    for (int i = 0; i < 2; i++) {
        Point corner = tiling->corners[tiling->sides == 6 ? (next + 1 + i) % 6 : next + 1];
        sector.flanks[i] = (Flank){tiling_cross(corner, v) + tiling_cross(u, corner), tiling_cross(u, corner)};
    }
    return sector;
}

// The slope at which a cell ends clockwise, for a `hand` of 1, or anticlockwise, for -1.
static inline double edge_slope(const Sector *sector, Layout layout, int ring, int n, double hand) {
    if (layout != SHIFTED) return (n + hand / 2) / ring;
    double slopes[2];
    for (int i = 0; i < 2; i++)
        slopes[i] =
            (n * sector->unit + hand * sector->flanks[i].along) / (ring * sector->unit + hand * sector->flanks[i].out);
    return hand > 0 ? MAX(slopes[0], slopes[1]) : MIN(slopes[0], slopes[1]);
}

static inline ptrdiff_t offset_in(CellRect cells, Cell cell) {
    return (ptrdiff_t)(cell.y - cells.top) * cells.width + (cell.x - cells.left);
}

// The cells of one ring that a gap shows.
typedef struct Arc {
    Cell start; // cell 0 of the ring, as a Spot
    Spot step;
    int first, last;               // of which any part shows
    int first_centre, last_centre; // whose centres do
} Arc;

static inline Cell arc_cell(const Arc *arc, int n) {
    return (Cell){arc->start.x + n * arc->step.x, arc->start.y + n * arc->step.y};
}

INLINED Arc arc_of(const Caster *caster, const Sector *sector, Layout layout, const Gap *gap) {
    int ring = gap->ring;
    double low = gap->low * ring, high = gap->high * ring;
    Arc arc = {{caster->origin.x + ring * sector->u.x, caster->origin.y + ring * sector->u.y},
               {sector->v.x - sector->u.x, sector->v.y - sector->u.y},
               .first_centre = (int)(low + (1 - HAIR)),
               .last_centre = (int)(high + HAIR)};
    if (layout == SHIFTED) {
        arc.first = arc.first_centre - (edge_slope(sector, layout, ring, arc.first_centre - 1, 1) > gap->low);
        arc.last = arc.last_centre + (edge_slope(sector, layout, ring, arc.last_centre + 1, -1) < gap->high);
    } else {
        arc.first = MAX((int)(low + (0.5 + HAIR)), ring - sector->most_u);
        arc.last = MIN((int)(high + (0.5 - HAIR)), sector->most_v);
    }
    arc.first = MAX(arc.first, caster->outside[ring]);
    arc.last = MIN(arc.last, ring - caster->outside[ring]);
    return arc;
}

// Within its chunk, counting itself.
static inline int cells_left(int place, int step) {
    return (int)(((unsigned)place ^ (step > 0 ? ~0U : 0)) % CHUNK_SIDE) + 1;
}

// The first from `n` on that may block the view, or one past the last. Like cells have like edits, so most of a
// script's map is passed without a look at its ground.
INLINED int skip_clear(const Caster *caster, Layout layout, const Arc *arc, int n) {
    const Map *map = caster->map;
    if (layout == AS_DRAWN) {
        ptrdiff_t at = offset_in(map->cells, arc_cell(arc, n)),
                  stride = (ptrdiff_t)arc->step.y * map->cells.width + arc->step.x;
        for (; n <= arc->last && !ground_blocks_view(map->source->ground[at], caster->level); at += stride) n++;
    }
    while (layout == EDITED && n <= arc->last) {
        Cell cell = arc_cell(arc, n);
        Chunk *chunk = map_chunk(map, cell);
        int room =
            MIN(cells_left(cell.x - map->cells.left, arc->step.x), cells_left(cell.y - map->cells.top, arc->step.y));
        if (!chunk && caster->clear) break;
        if (!chunk) {
            n = MIN(n + room, arc->last + 1);
            continue;
        }
        const Edit *edit = chunk_cell(map, chunk, cell);
        for (int end = MIN(n + room, arc->last + 1), at = 0; n < end; n++, at += arc->step.y * CHUNK_SIDE + arc->step.x)
            if (edit[at] != caster->clear) return n;
    }
    return n;
}

// Marks the cells of a ring that a gap shows, and leaves in it the last of the gaps between them. False for none.
INLINED bool pass_ring(Caster *caster, const Sector *sector, Layout layout, Gap *gap) {
    const Arc arc = arc_of(caster, sector, layout, gap);
    const int ring = gap->ring++;
    if (arc.first > arc.last) return false;
    const CellRect cells = caster->cells;
    const ptrdiff_t start = offset_in(cells, arc.start), stride = (ptrdiff_t)arc.step.y * cells.width + arc.step.x;
    uint8_t *field = caster->field;
    for (int n = arc.first; n <= arc.last; n++) {
        int from = MAX(n, arc.first_centre);
        n = skip_clear(caster, layout, &arc, n);
        for (int end = MIN(n, arc.last_centre + 1); from < end; from++) field[start + from * stride] = SIGHT_SEEN;
        if (n > arc.last) break;

        Cell cell = arc_cell(&arc, n);
        if (layout == SHIFTED) cell = tiling_cell(caster->tiling, (Spot){cell.x, cell.y});
        Ground ground = map_ground(caster->map, cell);
        bool blocks = ground_blocks_view(ground, caster->level);
        bool seen = n >= arc.first_centre && n <= arc.last_centre && ground.elevation <= caster->level;
        if (layout != SHIFTED || cells_hold(cells, cell)) field[offset_in(cells, cell)] |= blocks * SIGHT_FACE | seen;
        Stack stack;
        if (layout == EDITED && !blocks && map_stack_at(caster->map, cell, &stack))
            caster->clear = map_edit_at(caster->map, cell);
        if (!blocks) continue;
        double begins = edge_slope(sector, layout, ring, n, -1);
        if (begins > gap->low && n == arc.last) return gap->high = begins, true;
        if (begins > gap->low) caster->gaps[caster->gap_count++] = (Gap){gap->low, begins, ring + 1};
        gap->low = edge_slope(sector, layout, ring, n, 1);
    }
    return gap->low < gap->high;
}

INLINED void cast_sector(Caster *caster, const Sector *sector, Layout layout) {
    caster->gaps[0] = (Gap){0, 1, 1};
    for (caster->gap_count = 1; caster->gap_count > 0;) {
        Gap gap = caster->gaps[--caster->gap_count];
        while (gap.ring <= caster->rings && pass_ring(caster, sector, layout, &gap)) continue;
    }
}

INLINED void cast_quarter(Caster *caster, Layout layout, Spot u) {
    Spot v = {-u.y, u.x};
    const Sector sector = {u, v, .most_u = room_for(caster->cells, caster->origin, u),
                           room_for(caster->cells, caster->origin, v)};
    cast_sector(caster, &sector, layout);
}

static void cast_shifted(Caster caster, Cell from) {
    Tiling tiling = tiling_of(&caster.map->lattice);
    caster.tiling = &tiling;
    caster.origin = tiling_spot(&tiling, from);
    for (int side = 0; side < tiling.sides; side++) {
        const Sector sector = sector_of(&tiling, side);
        cast_sector(&caster, &sector, SHIFTED);
    }
}

// Each quarter is compiled with its own steps.
INLINED void cast_squares(Caster *caster, Layout layout) {
    cast_quarter(caster, layout, (Spot){1, 0});
    cast_quarter(caster, layout, (Spot){0, 1});
    cast_quarter(caster, layout, (Spot){-1, 0});
    cast_quarter(caster, layout, (Spot){0, -1});
}

// Returns how many rings the radius reaches.
static int measure_rings(const Lattice *lattice, double radius, uint16_t *outside) {
    // Between hexagons' axes are 60 degrees.
    int most = (int)(radius * radius), skew = lattice_sides(lattice) == 6, n = 0;
    for (int ring = 1;; ring++) {
        while (2 * n <= ring && (ring - n) * (ring - n + skew * n) + n * n > most) n++;
        if (2 * n > ring) return ring - 1;
        outside[ring] = (uint16_t)n;
    }
}

void sight_field(const Map *restrict map, Cell from, int level, double radius, uint8_t *restrict field) {
    CellRect cells = sight_field_cells(map, from, radius);
    if (!cells.width) return;
    memset(field, 0, (size_t)cells.width * (size_t)cells.height);
    field[offset_in(cells, from)] = SIGHT_SEEN;
    uint16_t outside[MAX_RINGS];
    Gap gaps[MAX_GAPS];
    int rings = measure_rings(&map->lattice, radius, outside);
    Caster caster = {map, .origin = {from.x, from.y}, level, rings, ~(Edit)0, cells, field, outside, gaps};
    if (map->lattice.orientation >= STAGGERED)
        cast_shifted(caster, from);
    else if (map->source && !map->patches)
        cast_squares(&caster, AS_DRAWN);
    else
        cast_squares(&caster, EDITED);
}
