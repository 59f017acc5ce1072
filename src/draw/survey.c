#include "draw/survey.h"

#include "base/hash.h"

static int16_t rise_of(const Map *map, Ground ground, int base) {
    double levels = ground.elevation - base;
    // A light on a ramp is at the level of either end.
    if (ground.ramp) levels += levels == 0 || levels == -1 ? -levels : 0.5;
    return (int16_t)CLAMP(levels * map->level_height, -MAX_RISE, MAX_RISE);
}

void survey_take(Survey *survey, const Beam *beam, Box box) {
    // Finer than shows, and coarse enough for a light to return to the same image.
    const double eye_steps = 16;
    const Map *map = beam->map;
    const Lattice *lattice = survey->lattice = &map->lattice;
    survey->corner = (Point){box.left, box.top};
    survey->eye = (Point){(floor((beam->eye.x - box.left) * eye_steps) + 0.5) / eye_steps,
                          (floor((beam->eye.y - box.top) * eye_steps) + 0.5) / eye_steps};
    CellRect cells = survey->cells =
        cells_intersect(lattice_cover(lattice, box_union(box, box_around(beam->eye, 0, 0))), map->cells);
    survey->walled = false;
    survey->lowest = survey->highest = 0;
    if (cells.width == 0 || cells.height == 0) return;

    uint32_t count = (uint32_t)(cells.width * cells.height);
    LIST_RESERVE(NULL, survey->plots, count);
    Plot *plot = survey->plots.items;
    Cell own = lattice_cell_at(lattice, beam->eye);
    bool relief = map_has_relief(map);
    CELLS_EACH (cell, cells) {
        Ground ground = map_ground(map, cell);
        bool wall = ground_blocks_view(ground, beam->level) && (cell.x != own.x || cell.y != own.y);
        *plot = (Plot){wall, relief ? rise_of(map, ground, beam->ground) : (int16_t)0};
        survey->walled |= wall;
        survey->lowest = MIN(survey->lowest, plot->rise);
        survey->highest = MAX(survey->highest, plot->rise);
        plot++;
    }
    Point first = point_minus(lattice_corner(lattice, (Cell){cells.left, cells.top}), survey->corner);
    bool shifted = lattice->orientation >= STAGGERED &&
                   ((lattice->stagger_x ? cells.left : cells.top) & 1) != lattice->stagger_even;
    survey->key = HASH_NUMBERS(hash_bytes(survey->plots.items, count * sizeof(Plot)), first.x, first.y, cells.width,
                               survey->eye.x, survey->eye.y, lattice->orientation, lattice->tile_width,
                               lattice->tile_height, lattice->side, lattice->stagger_x, shifted, relief);
}

void survey_free(Survey *survey) {
    LIST_FREE(NULL, survey->plots);
}

static Plot plot_at(const Survey *survey, Cell cell) {
    CellRect cells = survey->cells;
    if (!cells_hold(cells, cell)) return (Plot){0};
    return survey->plots.items[(cell.y - cells.top) * cells.width + cell.x - cells.left];
}

static Point corner_of(const Survey *survey, Cell cell, Point from_center) {
    return point_along(point_minus(lattice_center(survey->lattice, cell), survey->corner), from_center, 1);
}

static bool is_face(const Survey *survey, Cell cell, int side) {
    return plot_at(survey, cell).wall && !plot_at(survey, lattice_neighbor(survey->lattice, cell, side)).wall;
}

typedef void FaceVisit(const Survey *survey, Coverage *coverage, Point from, Point to);

// A straight wall has one face, however many cells long it is.
static void visit_faces(const Survey *survey, Coverage *coverage, FaceVisit *visit) {
    const Lattice *lattice = survey->lattice;
    Point corners[LATTICE_MAX_SIDES];
    int sides = lattice_outline(lattice, corners);
    CELLS_EACH (cell, survey->cells) {
        for (int side = 0; side < sides && plot_at(survey, cell).wall; side++) {
            if (!is_face(survey, cell, side)) continue;
            if (sides == 4 && is_face(survey, lattice_neighbor(lattice, cell, (side + 3) % 4), side)) continue;
            Cell last = cell;
            while (sides == 4 && is_face(survey, lattice_neighbor(lattice, last, (side + 1) % 4), side))
                last = lattice_neighbor(lattice, last, (side + 1) % 4);
            visit(survey, coverage, corner_of(survey, cell, corners[side]),
                  corner_of(survey, last, corners[(side + 1) % sides]));
        }
    }
}

static void add_face(const Survey *survey, Coverage *coverage, Point from, Point to) {
    (void)survey;
    coverage_add(coverage, from, to, 1);
}

void survey_outline_walls(const Survey *survey, Coverage *coverage) {
    visit_faces(survey, coverage, add_face);
}

static Point unit(Point point) {
    return point_along((Point){0, 0}, point, 1 / point_length(point));
}

static void add_shadow(const Survey *survey, Coverage *coverage, Point from, Point to) {
    Point a = point_minus(from, survey->eye), b = point_minus(to, survey->eye);
    if (a.x * b.y - a.y * b.x > -1e-6) return;
    // Three points close it, far enough out that the lines between them miss the image.
    double far = 4.0 * (coverage->width + coverage->height) + point_length(a) + point_length(b);
    a = unit(a);
    b = unit(b);
    Point between = a.x * b.x + a.y * b.y > 0 ? point_along(a, b, 1) : (Point){a.y - b.y, b.x - a.x};
    const Point outline[] = {from,
                             to,
                             point_along(survey->eye, b, far),
                             point_along(survey->eye, unit(between), far),
                             point_along(survey->eye, a, far),
                             from};
    for (size_t i = 1; i < COUNT_OF(outline); i++) coverage_add(coverage, outline[i - 1], outline[i], 1);
}

void survey_outline_shadows(const Survey *survey, Coverage *coverage) {
    visit_faces(survey, coverage, add_shadow);
}

void survey_outline_heights(const Survey *survey, Coverage *coverage) {
    Point corners[LATTICE_MAX_SIDES];
    int sides = lattice_outline(survey->lattice, corners);
    CELLS_EACH (cell, survey->cells) {
        for (int side = 0; side < sides; side++) {
            Cell beyond = lattice_neighbor(survey->lattice, cell, side);
            int step = plot_at(survey, cell).rise - plot_at(survey, beyond).rise;
            if (step > 0 || (step < 0 && !cells_hold(survey->cells, beyond)))
                coverage_add(coverage, corner_of(survey, cell, corners[side]),
                             corner_of(survey, cell, corners[(side + 1) % sides]), step);
        }
    }
}
