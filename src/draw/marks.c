#include "draw/marks.h"

#include "draw/actors.h"
#include "sim/relief.h"

static void paint_text_mark(Frame *frame, const Mark *mark, const char *text, Point at) {
    const Font *font = assets_font(frame->scene->world->host->assets);
    TextStyle style = {mark->look.scale, (int)mark->size.x, mark->align};
    if (mark->shadow) {
        Brush shadow = {frame->list, color_fade(mark->shadow, (float)mark->look.alpha), BLEND_ALPHA};
        paint_text(shadow, font, text, mark->count, point_along(at, (Point){1, 1}, style.scale), style);
    }
    paint_text(frame_brush(frame, &mark->look), font, text, mark->count, at, style);
}

static void paint_mark(Frame *frame, const Entry *entry) {
    const Picture *picture = entry->data;
    const Mark *mark = &picture->marks.items[entry->index];
    const Actor *anchor = actors_find(&frame->scene->actors, mark->on);
    DrawList *list = frame->list;
    Point offset =
        anchor ? actor_in_view(frame, anchor) : point_along((Point){0, 0}, frame->origin, mark->in_world ? -1 : 0);
    Point at = point_along(mark->at, offset, 1), end = point_along(at, mark->size, 1);
    Brush brush = frame_brush(frame, &mark->look);
    if (mark->clipped) paint_clip(list, mark->clip);
    uint32_t before = list->items.count;
    switch (mark->kind) {
    case MARK_SPRITE: frame_paint_look(frame, &mark->look, 0, at); break;
    case MARK_RECT: paint_rect(brush, (Box){at.x, at.y, end.x, end.y}, mark->outline); break;
    case MARK_CIRCLE: paint_circle(brush, at, mark->size.x, mark->outline); break;
    case MARK_LINE: paint_line(brush, at, end, mark->outline); break;
    case MARK_POLYGON: paint_polygon(brush, picture->points.items + mark->first, mark->count, offset); break;
    default: paint_text_mark(frame, mark, picture->text.items + mark->first, at); break;
    }
    if (!mark->clipped) return;
    if (list->items.count == before)
        list->items.count--; // nothing was in view, so the clip goes too
    else
        paint_clip(list, (Box){0, 0, list->width, list->height});
}

// A mark in the world stands on the ground that is drawn just inside its lower edge.
static void find_footing(const Frame *frame, const Picture *picture, const Mark *mark, Entry *entry) {
    Point low = mark->at;
    if (mark->kind == MARK_SPRITE) low.y += mark->look.sprite->height * mark->look.scale / 2;
    if (mark->kind == MARK_CIRCLE) low.y += mark->size.x;
    if (mark->kind == MARK_TEXT) low.y += FONT_LINE_HEIGHT * mark->look.scale;
    if (mark->kind == MARK_RECT || mark->kind == MARK_LINE)
        low = (Point){low.x + mark->size.x / 2, low.y + MAX(0, mark->size.y)};
    for (uint32_t i = 0; mark->kind == MARK_POLYGON && i < mark->count; i++)
        if (i == 0 || picture->points.items[mark->first + i].y > low.y) low = picture->points.items[mark->first + i];
    double level;
    relief_pick(frame->map, (Point){low.x, low.y - 1}, &level);
    entry->stands = true;
    entry->raise = level * frame->map->level_height;
    entry->foot = low.y + entry->raise;
}

void marks_gather(Frame *frame) {
    for (const Picture *picture = frame->scene->pictures; picture < frame->scene->pictures + CLOCK_COUNT; picture++) {
        for (uint32_t i = 0; i < picture->marks.count; i++) {
            const Mark *mark = &picture->marks.items[i];
            const Actor *anchor = actors_find(&frame->scene->actors, mark->on);
            Entry entry = {mark->look.layer, RANK_MARK,           0,       frame->entries.count,
                           !mark->in_world,  .paint = paint_mark, picture, .index = i};
            if (anchor)
                actor_lend_footing(frame, anchor, &entry);
            else if (mark->in_world && entry.layer < LAYER_MAP_ABOVE && map_has_relief(frame->map))
                find_footing(frame, picture, mark, &entry);
            if (anchor || !mark->on) frame_add(frame, entry);
        }
    }
}
