#include "draw/marks.h"

#include "draw/actors.h"
#include "draw/lens.h"
#include "draw/text.h"
#include "draw/window.h"
#include "sim/relief.h"

// What its `at` is measured from.
static Point offset_of(const Frame *frame, const Mark *mark) {
    const Actor *anchor = actors_find(&frame->scene->actors, mark->on);
    return anchor ? actor_in_view(frame, anchor) : point_along((Point){0, 0}, frame->origin, mark->in_world ? -1 : 0);
}

// In the screen's pixels, whichever the mark is painted in.
static void clip_to(Frame *frame, Box box) {
    DrawList *list = frame->list;
    int width = list->width, height = list->height;
    list->width = frame->scene->world->width, list->height = frame->scene->world->height;
    paint_clip(list, box);
    list->width = width, list->height = height;
}

static void paint_mark(Frame *frame, const Picture *picture, const Mark *mark) {
    DrawList *list = frame->list;
    // Zoomed, an actor may be between two pixels of the world. Shapes are made of whole ones, and then join it.
    Point exact = offset_of(frame, mark), offset = frame->zoom == 1 ? exact : (Point){floor(exact.x), floor(exact.y)};
    Point at = point_along(mark->at, offset, 1), end = point_along(at, mark->size, 1);
    Brush brush = frame_brush(frame, &mark->look);
    if (mark->clipped) clip_to(frame, mark->clip);
    uint32_t before = list->items.count;
    switch (mark->kind) {
    case MARK_SPRITE: frame_paint_look(frame, &mark->look, 0, at); break;
    case MARK_RECT: paint_rect(brush, (Box){at.x, at.y, end.x, end.y}, mark->outline); break;
    case MARK_CIRCLE: paint_circle(brush, at, mark->size.x, mark->outline); break;
    case MARK_LINE: paint_line(brush, at, end, mark->outline); break;
    case MARK_POLYGON: paint_polygon(brush, picture->points.items + mark->first, mark->count, offset); break;
    case MARK_WINDOW: window_paint_mark(frame, mark, picture->text.items + mark->first, at); break;
    default: text_paint_mark(frame, mark, picture->text.items + mark->first, at); break;
    }
    if (mark->on) lens_nudge(frame, before, point_minus(exact, offset));
    if (!mark->clipped) return;
    if (list->items.count == before)
        list->items.count--; // nothing was in view, so the clip goes too
    else
        clip_to(frame, (Box){0, 0, MAX_SCREEN_SIDE, MAX_SCREEN_SIDE});
}

static void paint_listed(Frame *frame, const Entry *entry) {
    const Picture *picture = entry->data;
    paint_mark(frame, picture, &picture->marks.items[entry->index]);
}

static void paint_poster(Frame *frame, const Entry *entry) {
    paint_mark(frame, &(Picture){0}, entry->data);
}

// A mark in the world stands on the ground that is drawn just inside its lower edge.
static void find_footing(const Frame *frame, const Picture *picture, const Mark *mark, Entry *entry) {
    Point low = mark->at;
    if (mark->kind == MARK_SPRITE) low.y += mark->look.sprite->height * mark->look.scale / 2;
    if (mark->kind == MARK_CIRCLE) low.y += mark->size.x;
    if (mark->kind == MARK_TEXT) low.y += mark->size.y;
    if (mark->kind == MARK_RECT || mark->kind == MARK_WINDOW || mark->kind == MARK_LINE)
        low = (Point){low.x + mark->size.x / 2, low.y + MAX(0, mark->size.y)};
    for (uint32_t i = 0; mark->kind == MARK_POLYGON && i < MIN(mark->count, picture->points.count); i++)
        if (i == 0 || picture->points.items[mark->first + i].y > low.y) low = picture->points.items[mark->first + i];
    double level;
    relief_pick(frame->map, (Point){low.x, low.y - 1}, &level);
    entry->stands = true;
    entry->raise = level * frame->map->level_height;
    entry->foot = low.y + entry->raise;
}

static void add(Frame *frame, const Picture *picture, const Mark *mark, Entry entry) {
    const Actor *anchor = actors_find(&frame->scene->actors, mark->on);
    entry.layer = mark->look.layer;
    entry.on_screen = !mark->in_world;
    if (anchor)
        actor_lend_footing(frame, anchor, &entry);
    else if (mark->in_world && entry.layer < LAYER_MAP_ABOVE && map_has_relief(frame->map))
        find_footing(frame, picture, mark, &entry);
    if (anchor || !mark->on) frame_add(frame, entry);
}

void marks_gather(Frame *frame) {
    for (const Picture *picture = frame->scene->pictures; picture < frame->scene->pictures + CLOCK_COUNT; picture++)
        for (uint32_t i = 0; i < picture->marks.count; i++)
            add(frame, picture, &picture->marks.items[i],
                (Entry){0, RANK_MARK, 0, frame->entries.count, .paint = paint_listed, picture, .index = i});
}

void marks_add_poster(Frame *frame, const Mark *mark, uint64_t order) {
    double reach = (mark->look.sprite->width + mark->look.sprite->height) * fabs(mark->look.scale) / 2 + 1;
    Point at = point_along(mark->at, offset_of(frame, mark), 1);
    if (mark->in_world && !frame_shows(frame, box_around(at, reach, reach))) return;
    Mark *kept = frame_alloc(frame, sizeof *kept);
    *kept = *mark;
    add(frame, &(Picture){0}, kept, (Entry){0, RANK_POSTER, 0, order, .paint = paint_poster, kept});
}
