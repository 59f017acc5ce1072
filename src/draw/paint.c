#include "draw/paint.h"

#include <math.h>

void paint_begin(DrawList *list, int width, int height, Color background) {
    list->width = width;
    list->height = height;
    list->background = background;
    list->items.count = list->columns.count = list->points.count = 0;
}

void paint_free(DrawList *list) {
    LIST_FREE(NULL, list->items);
    LIST_FREE(NULL, list->columns);
    LIST_FREE(NULL, list->points);
}

static Box target_of(const DrawList *list) {
    return (Box){0, 0, list->width, list->height};
}

void paint_sprite(Brush brush, Region region, Point center, Vec2 axis, Vec2 scale) {
    double reach = ((double)region.width * fabsf(scale.x) + (double)region.height * fabsf(scale.y)) / 2 + 1;
    if (brush.color >> 24 == 0 || !box_overlaps(box_around(center, reach, reach), target_of(brush.list))) return;
    DrawSprite sprite = {region, {(float)center.x, (float)center.y}, axis, scale, brush.color};
    LIST_ADD(NULL, brush.list->items) = (DrawItem){DRAW_SPRITE, brush.blend, .sprite = sprite};
}

static void add_quad(Brush brush, const Point corners[4]) {
    DrawList *list = brush.list;
    LIST_ADD(NULL, list->items) = (DrawItem){DRAW_STRIP, brush.blend, .strip = {list->points.count, 4, brush.color}};
    for (int i = 0; i < 4; i++) LIST_ADD(NULL, list->points) = (Vec2){(float)corners[i].x, (float)corners[i].y};
}

// The whole pixels of the target whose centres are in the box.
static Box pixels_of(const DrawList *list, Box box) {
    return (Box){CLAMP(ceil(box.left - 0.5), 0, list->width), CLAMP(ceil(box.top - 0.5), 0, list->height),
                 CLAMP(ceil(box.right - 0.5), 0, list->width), CLAMP(ceil(box.bottom - 0.5), 0, list->height)};
}

static void fill(Brush brush, Box box) {
    box = pixels_of(brush.list, box);
    if (box.left >= box.right || box.top >= box.bottom) return;
    add_quad(brush,
             (Point[]){{box.left, box.top}, {box.right, box.top}, {box.left, box.bottom}, {box.right, box.bottom}});
}

void paint_column(DrawList *list, const DrawColumn *column, Blend blend) {
    LIST_ADD(NULL, list->items) = (DrawItem){DRAW_COLUMN, blend, .column = list->columns.count};
    LIST_ADD(NULL, list->columns) = *column;
}

void paint_rect(Brush brush, Box box, double outline) {
    Box hole = {box.left + outline, box.top + outline, box.right - outline, box.bottom - outline};
    if (outline == 0 || hole.left >= hole.right || hole.top >= hole.bottom) {
        fill(brush, box);
        return;
    }
    fill(brush, (Box){box.left, box.top, box.right, hole.top});
    fill(brush, (Box){box.left, hole.top, hole.left, hole.bottom});
    fill(brush, (Box){hole.right, hole.top, box.right, hole.bottom});
    fill(brush, (Box){box.left, hole.bottom, box.right, box.bottom});
}

static double half_chord(double radius, double from_center) {
    return radius > fabs(from_center) ? sqrt(radius * radius - from_center * from_center) : 0;
}

// Row by row, which gives round, even circles at the small sizes of pixel art.
void paint_circle(Brush brush, Point center, double radius, double outline) {
    Box rows = pixels_of(brush.list, box_around(center, radius, radius));
    for (int y = (int)rows.top; y < rows.bottom && rows.left < rows.right; y++) {
        double outer = half_chord(radius, y + 0.5 - center.y);
        double inner = outline > 0 ? half_chord(radius - outline, y + 0.5 - center.y) : 0;
        if (inner > 0) fill(brush, (Box){center.x - outer, y, center.x - inner, y + 1});
        fill(brush, (Box){center.x + (inner > 0 ? inner : -outer), y, center.x + outer, y + 1});
    }
}

void paint_line(Brush brush, Point from, Point to, double width) {
    from = (Point){floor(from.x) + 0.5, floor(from.y) + 0.5};
    to = (Point){floor(to.x) + 0.5, floor(to.y) + 0.5};
    Box bounds = box_union(box_around(from, width, width), box_around(to, width, width));
    if (width == 0 || !box_overlaps(bounds, target_of(brush.list))) return;
    Point span = from.x == to.x && from.y == to.y ? (Point){1, 0} : point_minus(to, from);
    double length = point_length(span), longer = MAX(fabs(span.x), fabs(span.y));
    Point along = {span.x / longer / 2, span.y / longer / 2},
          across = {-span.y / length * width / 2, span.x / length * width / 2};
    // A thin line is one pixel in each column or row, as a pixel artist would draw it.
    if (width <= 1) across = fabs(span.x) >= fabs(span.y) ? (Point){0, 0.5} : (Point){0.5, 0};
    from = point_minus(from, along);
    to = point_along(to, along, 1);
    add_quad(brush, (Point[]){point_minus(from, across), point_along(from, across, 1), point_minus(to, across),
                              point_along(to, across, 1)});
}

static int compare_numbers(const void *a, const void *b) {
    return COMPARE(*(const double *)a, *(const double *)b);
}

void paint_polygon(Brush brush, const Point *corners, uint32_t count, Point offset) {
    Box bounds = box_around(point_along(corners[0], offset, 1), 0, 0);
    for (uint32_t i = 1; i < count; i++)
        bounds = box_union(bounds, box_around(point_along(corners[i], offset, 1), 0, 0));
    Box rows = pixels_of(brush.list, bounds);
    for (int y = (int)rows.top; y < rows.bottom && rows.left < rows.right; y++) {
        double crossings[MAX_CORNERS], level = y + 0.5 - offset.y;
        size_t found = 0;
        for (uint32_t i = 0; i < count; i++) {
            Point a = corners[i], b = corners[(i + 1) % count];
            if ((a.y <= level) != (b.y <= level))
                crossings[found++] = offset.x + a.x + (b.x - a.x) * (level - a.y) / (b.y - a.y);
        }
        qsort(crossings, found, sizeof *crossings, compare_numbers);
        for (size_t i = 0; i + 1 < found; i += 2) fill(brush, (Box){crossings[i], y, crossings[i + 1], y + 1});
    }
}

void paint_clip(DrawList *list, Box box) {
    box = pixels_of(list, box);
    DrawRect clip = {(int)box.left, (int)box.top, (int)MAX(0, box.right - box.left), (int)MAX(0, box.bottom - box.top)};
    LIST_ADD(NULL, list->items) = (DrawItem){DRAW_CLIP, .clip = clip};
}
