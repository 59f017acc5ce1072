#include "draw/arrows.h"

#include "draw/lens.h"
#include "sim/relief.h"

// The built-in arrow is a notched head that points right, with its lower half in shade.
enum { HALF_SIZE = 8, BOB = 2, BOB_TICKS = 48 };
static const Point HEAD[] = {{7, 0}, {-5, -5.5}, {-2, 0}, {-5, 5.5}};

typedef struct Arrow {
    Look look;
    Point at;
} Arrow;

static Color darker(Color color, double amount) {
    return color_mix(color, color & COLOR_BLACK, amount);
}

static void paint_head(Frame *frame, const Arrow *arrow) {
    static const Point RIM[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    Point corners[COUNT_OF(HEAD)];
    for (size_t i = 0; i < COUNT_OF(HEAD); i++) {
        Figure figure = {.center = point_along((Point){0, 0}, HEAD[i], arrow->look.scale)};
        figure_turn(&figure, arrow->look.rotation);
        corners[i] = figure.center;
    }
    Brush lit = frame_brush(frame, &arrow->look), shade = lit, rim = lit;
    shade.color = darker(lit.color, 0.25);
    rim.color = darker(lit.color, 0.88);
    double thickness = MAX(1, floor(fabs(arrow->look.scale)));
    for (size_t i = 0; i < COUNT_OF(RIM); i++)
        paint_polygon(rim, corners, COUNT_OF(corners), point_along(arrow->at, RIM[i], thickness));
    paint_polygon(lit, corners, COUNT_OF(corners), arrow->at);
    Point lower = corners[1].y > corners[3].y ? corners[1] : corners[3];
    paint_polygon(shade, (Point[]){corners[0], corners[2], lower}, 3, arrow->at);
}

static void paint_arrow(Frame *frame, const Entry *entry) {
    const Arrow *arrow = entry->data;
    if (arrow->look.sprite)
        frame_paint_look(frame, &arrow->look, 0, arrow->at);
    else
        paint_head(frame, arrow);
}

// On the screen.
static Box goal_of(const Frame *frame, const Poster *poster, Point at) {
    const Actor *actor = actors_find(&frame->scene->actors, poster->on);
    Point size = {0, 0};
    if (actor) {
        at = point_along(at, actor_shown_at(frame->scene, actor, frame->lag), 1);
        size = actor_size(actor);
    } else if (frame->map) {
        at.y -= relief_level(frame->map, at) * frame->map->level_height;
    }
    return box_around(lens_to_screen(frame, lens_snap(frame, at)), size.x * frame->zoom / 2, size.y * frame->zoom / 2);
}

void arrows_gather(Frame *frame, const Poster *poster, const Look *look, Point at) {
    const World *world = frame->scene->world;
    Box screen = {0, 0, world->width, world->height}, goal = goal_of(frame, poster, at);
    Point middle = box_center(screen), way = point_minus(box_center(goal), middle);
    double size = fabs(look->scale) * (look->sprite ? MAX(look->sprite->width, look->sprite->height) / 2.0 : HALF_SIZE);
    double angle = 90;
    if (box_overlaps(goal, screen)) {
        if (!poster->hovers) return;
        at = (Point){box_center(goal).x, goal.top - size};
    } else {
        Box margin = poster->margin;
        Point reach = {MAX(1, middle.x - (way.x < 0 ? margin.left : margin.right) - size),
                       MAX(1, middle.y - (way.y < 0 ? margin.top : margin.bottom) - size)};
        at = point_along(middle, way, 1 / MAX(fabs(way.x) / reach.x, fabs(way.y) / reach.y));
        angle = maths_angle(way.x, way.y);
    }
    double now = (double)frame->scene->schedule.clocks[CLOCK_ALWAYS].tick - frame->tick_lag;
    double back = BOB * fabs(look->scale) * (1 - maths_cos_degrees(now * 360 / BOB_TICKS)) / 2;
    at = point_along(at, (Point){maths_cos_degrees(angle), maths_sin_degrees(angle)}, -back);
    Arrow *arrow = frame_alloc(frame, sizeof *arrow);
    *arrow = (Arrow){*look, look->sprite ? at : (Point){floor(at.x + 0.5), floor(at.y + 0.5)}};
    arrow->look.rotation += angle;
    frame_add(frame, (Entry){look->layer, RANK_POSTER, 0, poster->handle, true, .paint = paint_arrow, .data = arrow});
}
