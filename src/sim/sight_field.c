// Fields of view, by casting shadows outwards ring by ring.
//
// A sector lies between the directions of two neighbouring sides, u and v. Cell n of its ring r is (r - n) u + n v from
// the viewer, and its slope is n / r. A line from the viewer meets only cells of earlier rings before a centre, so a
// centre is seen just when it is in, or on the edge of, a gap that those rings have left.
#include "sim/sight.h"
#include "sim/sight_tiling.h"

#include <math.h>
#include <string.h>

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
    Tiling tiling;
    Spot origin;
    int level, rings;
    CellRect cells;
    uint8_t *field;
    uint16_t outside[MAX_RINGS]; // for each ring, how many cells at each end are past the radius
    Gap gaps[MAX_GAPS];          // that wait. Shadows at least a cell wide lie between them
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

static Sector sector_of(const Caster *caster, int side) {
    const Tiling *tiling = &caster->tiling;
    int next = side + 1 < tiling->sides ? side + 1 : 0;
    Point u = tiling_stride(tiling, side), v = tiling_stride(tiling, next);
    Sector sector = {tiling->steps[side], tiling->steps[next], .unit = tiling_cross(u, v)};
    for (int i = 0; i < 2; i++) {
        Point corner = tiling->corners[tiling->sides == 6 ? (next + 1 + i) % 6 : next + 1];
        sector.flanks[i] = (Flank){tiling_cross(corner, v) + tiling_cross(u, corner), tiling_cross(u, corner)};
    }
    sector.most_u = room_for(caster->cells, caster->origin, sector.u);
    sector.most_v = room_for(caster->cells, caster->origin, sector.v);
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

static inline Cell cell_of(const Caster *caster, const Sector *sector, int ring, int n) {
    return (Cell){caster->origin.x + (ring - n) * sector->u.x + n * sector->v.x,
                  caster->origin.y + (ring - n) * sector->u.y + n * sector->v.y};
}

static inline ptrdiff_t offset_in(CellRect cells, Cell cell) {
    return (ptrdiff_t)(cell.y - cells.top) * cells.width + (cell.x - cells.left);
}

// Marks the cells of a ring that a gap shows, and leaves in it the last of the gaps between them. False for none.
static inline __attribute__((always_inline)) bool pass_ring(Caster *caster, const Map *map, const Sector *sector,
                                                            Layout layout, Gap *gap) {
    const int ring = gap->ring++, level = caster->level;
    double low = gap->low * ring, high = gap->high * ring;
    int first_centre = (int)(low + (1 - HAIR)), last_centre = (int)(high + HAIR);
    int first = (int)(low + (0.5 + HAIR)), last = (int)(high + (0.5 - HAIR));
    if (layout == SHIFTED) {
        first = first_centre - (edge_slope(sector, layout, ring, first_centre - 1, 1) > gap->low);
        last = last_centre + (edge_slope(sector, layout, ring, last_centre + 1, -1) < gap->high);
    } else {
        first = MAX(first, ring - sector->most_u);
        last = MIN(last, sector->most_v);
    }
    first = MAX(first, caster->outside[ring]);
    last = MIN(last, ring - caster->outside[ring]);
    if (first > last) return false;

    const CellRect cells = caster->cells;
    const Spot step = {sector->v.x - sector->u.x, sector->v.y - sector->u.y};
    const ptrdiff_t stride = (ptrdiff_t)step.y * cells.width + step.x;
    const ptrdiff_t map_stride = (ptrdiff_t)step.y * map->cells.width + step.x;
    const Ground *drawn = layout == AS_DRAWN ? map->source->ground : NULL;
    uint8_t *field = caster->field;
    Cell at = cell_of(caster, sector, ring, first);
    ptrdiff_t offset = offset_in(cells, at), map_offset = offset_in(map->cells, at);
    for (int n = first; n <= last; n++, at.x += step.x, at.y += step.y, offset += stride, map_offset += map_stride) {
        Cell cell = layout == SHIFTED ? tiling_cell(&caster->tiling, (Spot){at.x, at.y}) : at;
        Ground ground = layout == AS_DRAWN ? drawn[map_offset] : map_ground(map, cell);
        bool centred = n >= first_centre && n <= last_centre, kept = layout != SHIFTED || cells_hold(cells, cell);
        if (layout == SHIFTED) offset = offset_in(cells, cell);
        if (__builtin_expect(!ground_blocks_view(ground, level), 1)) {
            if (kept && centred) field[offset] = SIGHT_SEEN;
            continue;
        }
        if (kept) field[offset] |= SIGHT_FACE | (centred && ground.elevation <= level);
        double begins = edge_slope(sector, layout, ring, n, -1);
        if (begins > gap->low && n == last) return gap->high = begins, true;
        if (begins > gap->low) caster->gaps[caster->gap_count++] = (Gap){gap->low, begins, ring + 1};
        gap->low = edge_slope(sector, layout, ring, n, 1);
    }
    return gap->low < gap->high;
}

static inline __attribute__((always_inline)) void cast(Caster *caster, Layout layout) {
    const Map map = *caster->map; // which no write to the field can then be thought to change
    for (int side = 0; side < caster->tiling.sides; side++) {
        const Sector sector = sector_of(caster, side);
        caster->gaps[0] = (Gap){0, 1, 1};
        for (caster->gap_count = 1; caster->gap_count > 0;) {
            Gap gap = caster->gaps[--caster->gap_count];
            while (gap.ring <= caster->rings && pass_ring(caster, &map, &sector, layout, &gap)) continue;
        }
    }
}

static void measure_rings(Caster *caster, double radius) {
    // Between hexagons' axes are 60 degrees.
    int most = (int)(radius * radius), skew = caster->tiling.sides == 6, n = 0;
    for (int ring = 1;; ring++) {
        while (2 * n <= ring && (ring - n) * (ring - n + skew * n) + n * n > most) n++;
        if (2 * n > ring) return;
        caster->outside[caster->rings = ring] = (uint16_t)n;
    }
}

void sight_field(const Map *map, Cell from, int level, double radius, uint8_t *field) {
    CellRect cells = sight_field_cells(map, from, radius);
    if (!cells.width) return;
    memset(field, 0, (size_t)cells.width * (size_t)cells.height);
    field[offset_in(cells, from)] = SIGHT_SEEN;
    Caster caster; // too large to zero
    caster.map = map;
    caster.tiling = tiling_of(&map->lattice);
    caster.origin = tiling_spot(&caster.tiling, from);
    caster.level = level;
    caster.rings = 0;
    caster.cells = cells;
    caster.field = field;
    measure_rings(&caster, radius);
    if (map->lattice.orientation >= STAGGERED)
        cast(&caster, SHIFTED);
    else if (map->source && !map->patches)
        cast(&caster, AS_DRAWN);
    else
        cast(&caster, EDITED);
}
