// All eyes share one image, in which the strongest pixel wins, so that a crowd's vision does not hide the ground.
#include "draw/vision.h"

#include "sim/fog.h"
#include "sim/relief.h"

#include <string.h>

// Sight and light are asked at the corners of squares this large. Sight is asked at each pixel too where they differ.
enum { SQUARE = 4 };
// How opaque each part is, out of 256, and how much of the darkness over it is lifted.
enum { FAR_FILL = 30, FAR_STRIPE = 62, NEAR_FILL = 84, RIM = 150, SHINE = 60 };
// Farther out, its lines would be lost and its image huge.
static const double LEAST_ZOOM = 0.33;

typedef struct Canvas {
    Frame *frame;
    CellRect ground; // in squares: all that may be drawn in view
    float *light;    // at their corners, plus 1; 0 until it is asked
    SlotList lights;
    uint32_t *pixels, *shine;
} Canvas;

typedef enum Corner { CORNER_UNASKED, CORNER_HIDDEN, CORNER_CLEAR, CORNER_IN_WALL } Corner;

// The zones of one eye, over some squares.
typedef struct Sketch {
    const Outlook *eye;
    CellRect squares;
    uint8_t *zones;   // by pixel, with an empty border
    uint8_t *corners; // Corner
    int width;        // of `zones`
} Sketch;

static Point middle_of(int x, int y) {
    return (Point){x + 0.5, y + 0.5};
}

static size_t corner_index(CellRect squares, Cell corner) {
    return (size_t)(corner.y - squares.top) * (size_t)(squares.width + 1) + (size_t)(corner.x - squares.left);
}

static double light_at(Canvas *canvas, Cell corner) {
    float *light = &canvas->light[corner_index(canvas->ground, corner)];
    if (*light == 0)
        *light = 1 + (float)lights_read(canvas->frame->scene, middle_of(corner.x * SQUARE, corner.y * SQUARE), NULL,
                                        &canvas->lights);
    return *light - 1;
}

// No one stands in a wall, so its face is left bare.
static bool is_open(const Map *map, Point place) {
    return !map || !(map_ground(map, lattice_cell_at(&map->lattice, place)).flags & GROUND_SOLID);
}

// A line ends in a wall's cell without being blocked by it, so a corner there says nothing of the pixels round it.
static Corner corner_at(const Sketch *sketch, Cell corner) {
    uint8_t *known = &sketch->corners[corner_index(sketch->squares, corner)];
    Point place = middle_of(corner.x * SQUARE, corner.y * SQUARE);
    if (!*known)
        *known = !vision_is_clear(sketch->eye, place) ? CORNER_HIDDEN
                 : is_open(sketch->eye->map, place)   ? CORNER_CLEAR
                                                      : CORNER_IN_WALL;
    return *known;
}

static void sketch_square(Canvas *canvas, const Sketch *sketch, Cell square) {
    const Outlook *eye = sketch->eye;
    int left = square.x * SQUARE, top = square.y * SQUARE, clear = 0, hidden = 0;
    if (!vision_may_reach(eye, (Point){left + SQUARE / 2.0, top + SQUARE / 2.0}, SQUARE)) return;
    double share[4];
    for (int i = 0; i < 4; i++) {
        Corner corner = corner_at(sketch, (Cell){square.x + i % 2, square.y + i / 2});
        clear += corner == CORNER_CLEAR, hidden += corner == CORNER_HIDDEN;
    }
    if (hidden == 4) return;
    for (int i = 0; i < 4; i++) {
        share[i] = vision_share(eye, light_at(canvas, (Cell){square.x + i % 2, square.y + i / 2}));
    }
    uint8_t *zones = sketch->zones + (ptrdiff_t)((square.y - sketch->squares.top) * SQUARE + 1) * sketch->width +
                     (ptrdiff_t)(square.x - sketch->squares.left) * SQUARE + 1;
    for (int y = 0; y < SQUARE; y++, zones += sketch->width) {
        double first = share[0] + (share[2] - share[0]) * y / SQUARE,
               last = share[1] + (share[3] - share[1]) * y / SQUARE;
        for (int x = 0; x < SQUARE; x++) {
            Point place = middle_of(left + x, top + y);
            VisionZone zone = vision_zone(eye, vision_distance(eye, place), first + (last - first) * x / SQUARE);
            if (zone && (clear == 4 || (is_open(eye->map, place) && vision_is_clear(eye, place))))
                zones[x] = (uint8_t)zone;
        }
    }
}

static uint32_t premultiplied(Color color, uint32_t alpha) {
    alpha = alpha * (color >> 24) / 255;
    return alpha << 24 | ((color & 0xff00ffU) * alpha >> 8 & 0xff00ffU) | ((color & 0xff00U) * alpha >> 8 & 0xff00U);
}

static void plot(const Canvas *canvas, int x, int y, uint32_t pixel) {
    const Frame *frame = canvas->frame;
    if (!cells_hold((CellRect){0, 0, frame->width, frame->height}, (Cell){x, y})) return;
    size_t at = (size_t)y * (size_t)frame->width + (size_t)x;
    if (pixel <= canvas->pixels[at]) return;
    canvas->pixels[at] = pixel;
    canvas->shine[at] = MIN(255, SHINE + (pixel >> 24)) * 0x01010101U;
}

static bool is_uneven(const Map *map) {
    return map && map->level_height > 0 && map->lowest != map->highest;
}

static void ink(const Canvas *canvas, const Sketch *sketch, Color color) {
    const Frame *frame = canvas->frame;
    const uint32_t far[] = {premultiplied(color, FAR_STRIPE), premultiplied(color, FAR_FILL)};
    const uint32_t near = premultiplied(color, NEAR_FILL), rim = premultiplied(color, RIM);
    int width = sketch->width;
    CELLS_EACH (pixel, ((CellRect){0, 0, width - 2, sketch->squares.height * SQUARE})) {
        const uint8_t *zone = &sketch->zones[(pixel.y + 1) * width + pixel.x + 1];
        if (!*zone) continue;
        int x = sketch->squares.left * SQUARE + pixel.x, y = sketch->squares.top * SQUARE + pixel.y;
        uint32_t inked = *zone == ZONE_NEAR ? near : far[((x + y) & 3) != 0];
        if (!zone[-1] || !zone[1] || !zone[-width] || !zone[width]) inked = rim;
        double level = is_uneven(frame->map) ? relief_level(frame->map, middle_of(x, y)) : 0;
        x -= (int)frame->origin.x, y -= (int)frame->origin.y;
        if (level != 0) y -= (int)floor(level * frame->map->level_height + 0.5);
        plot(canvas, x, y, inked);
        // A ramp that faces the viewer is drawn taller than it is long.
        if (level != floor(level)) plot(canvas, x, y - 1, inked);
    }
}

static CellRect squares_over(Box box) {
    int left = (int)floor(box.left / SQUARE), top = (int)floor(box.top / SQUARE);
    return (CellRect){left, top, (int)floor(box.right / SQUARE) - left + 1, (int)floor(box.bottom / SQUARE) - top + 1};
}

static void draw_eye(Canvas *canvas, const Outlook *eye, Color color) {
    CellRect squares = cells_intersect(canvas->ground, squares_over(vision_bounds(eye)));
    if (!squares.width || !squares.height) return;
    Frame *frame = canvas->frame;
    if (!canvas->pixels) {
        size_t size = (size_t)frame->width * (size_t)frame->height * sizeof(uint32_t);
        canvas->pixels = frame_alloc(frame, size);
        canvas->shine = frame_alloc(frame, size);
        canvas->light = frame_alloc(frame, (size_t)(canvas->ground.width + 1) * (size_t)(canvas->ground.height + 1) *
                                               sizeof(float));
    }
    Sketch sketch = {eye, squares, .width = squares.width * SQUARE + 2};
    sketch.zones = memory_alloc((size_t)sketch.width * (size_t)(squares.height * SQUARE + 2));
    sketch.corners = memory_alloc((size_t)(squares.width + 1) * (size_t)(squares.height + 1));
    CELLS_EACH (square, squares) sketch_square(canvas, &sketch, square);
    ink(canvas, &sketch, color);
    free(sketch.zones);
    free(sketch.corners);
}

static void paint_canvas(Frame *frame, const Entry *entry) {
    frame_paint(frame, (Brush){frame->list, COLOR_WHITE, BLEND_ALPHA}, *(const Shown *)entry->data,
                (Point){frame->width / 2.0, frame->height / 2.0}, (Vec2){1, 0}, (Vec2){1, 1});
}

static Color mood_color(const Senses *senses, const Watcher *watcher) {
    if (watcher->sure) return COLOR_SURE;
    if (watcher->acuity.wary || (senses->caution && watcher->acuity.finds)) return COLOR_WARY;
    return color_mix(watcher->acuity.color, COLOR_WARY, MIN(1, watcher->suspicion / GLIMPSE));
}

const Actor *vision_shown_actor(const Frame *frame, const Watcher *watcher) {
    const Actor *actor = actors_find(&frame->scene->actors, watcher->actor);
    if (!actor || !actor->visible || !watcher_is_awake(actor)) return NULL;
    return fog_hides(frame->map, frame->player, watcher->eye, SIGHT_SEEN) ? NULL : actor;
}

void vision_gather(Frame *frame) {
    const Scene *scene = frame->scene;
    if (!scene->senses.watchers.count || frame->zoom < LEAST_ZOOM) return;
    // A pixel more all round, so that the view's edge makes no rim.
    Box view = box_grown(box_at((Box){0, 0, frame->width, frame->height}, frame->origin), 1);
    if (is_uneven(frame->map)) {
        view.top += MAX(frame->map->lowest * frame->map->level_height, -MAX_SENSE_RANGE);
        view.bottom += MIN((frame->map->highest + 1) * frame->map->level_height, MAX_SENSE_RANGE);
    }
    Canvas canvas = {frame, .ground = squares_over(view)};
    LIST_EACH (watcher, scene->senses.watchers) {
        if (!box_overlaps(box_grown(view, 2 * watcher->acuity.vision.range), box_around(watcher->eye, 0, 0))) continue;
        const Actor *actor = vision_shown_actor(frame, watcher);
        if (!actor || !watcher->acuity.show) continue;
        Outlook eye = watcher_eye(scene, watcher, actor, frame->lag);
        draw_eye(&canvas, &eye, mood_color(&scene->senses, watcher));
    }
    LIST_FREE(NULL, canvas.lights);
    if (!canvas.pixels) return;
    Shown *shown = frame_alloc(frame, sizeof *shown);
    *shown = (Shown){frame_region(frame, canvas.pixels, frame->width, frame->height),
                     frame_region(frame, canvas.shine, frame->width, frame->height)};
    // Blocks are sorted among the actors, so there it has to lie over both.
    double layer = map_has_relief(frame->map) ? LAYER_MAP_ABOVE - 0.5 : LAYER_ACTORS - 0.5;
    frame_add(frame, (Entry){layer, RANK_EFFECT, .paint = paint_canvas, .data = shown});
}
