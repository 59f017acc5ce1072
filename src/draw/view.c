#include "draw/view.h"

#include "draw/tiles.h"

#include <math.h>

// Within one layer, things are drawn in this order.
typedef enum Source { SOURCE_MAP, SOURCE_ACTOR, SOURCE_BULLETS, SOURCE_WORLD_MARK, SOURCE_ALWAYS_MARK } Source;

typedef struct Entry {
    double layer;
    double depth;   // an actor's feet
    uint64_t order; // among equals; for an actor, its handle
    uint32_t index;
    Source source;
} Entry;

// What a column of bullets shows in each tick of its animation.
typedef struct FrameTable {
    const Animation *animation;
    Region *frames;
} FrameTable;

struct View {
    DrawList list;
    LIST(Entry) entries;
    LIST(FrameTable) frame_tables;
    // Of the scene being drawn.
    const Scene *scene;
    Point origin;
    double lag;
    uint32_t tick;
};

View *view_create(void) {
    return memory_alloc(sizeof(View));
}

static void drop_frame_tables(View *view) {
    while (view->frame_tables.count) free(view->frame_tables.items[--view->frame_tables.count].frames);
}

void view_destroy(View *view) {
    if (!view) return;
    drop_frame_tables(view);
    paint_free(&view->list);
    LIST_FREE(NULL, view->entries);
    LIST_FREE(NULL, view->frame_tables);
    free(view);
}

// Rounded as the camera is, so that an actor whom it follows stands still on the screen.
static Point on_screen(const View *view, const Actor *actor) {
    Point at = point_along(actor->at, point_minus(actor->drawn_from, actor->at), view->lag);
    return (Point){floor(at.x + 0.5) - view->origin.x, floor(at.y + 0.5) - view->origin.y};
}

static Brush brush_of(View *view, const Look *look) {
    return (Brush){&view->list, color_fade(look->color, (float)look->alpha), look->blend};
}

static Vec2 scale_of(const Look *look) {
    return (Vec2){(float)(look->flip_x ? -look->scale : look->scale),
                  (float)(look->flip_y ? -look->scale : look->scale)};
}

static void paint_look(View *view, const Look *look, uint32_t age, Point at) {
    Region frame = look->sprite->frames[look_frame(look, age)];
    paint_sprite(brush_of(view, look), frame, at, maths_direction(look->rotation), scale_of(look));
}

static void paint_actor(View *view, const Actor *actor) {
    const Look *look = &actor->look;
    if (look->sprite) {
        paint_look(view, look, actor_shown_age(actor), on_screen(view, actor));
        return;
    }
    Point size = {actor->tile_size.x * scale_of(look).x, actor->tile_size.y * scale_of(look).y};
    tiles_paint_object(brush_of(view, look), view->scene->map, actor->gid, on_screen(view, actor), size,
                       maths_direction(look->rotation), view->tick);
}

static const Region *frames_by_tick(View *view, const Look *look, uint32_t length) {
    for (uint32_t i = 0; i < view->frame_tables.count; i++)
        if (view->frame_tables.items[i].animation == look->animation) return view->frame_tables.items[i].frames;
    Region *frames = memory_alloc(length * sizeof *frames);
    for (uint32_t tick = 0; tick < length; tick++) frames[tick] = look->sprite->frames[look_frame(look, tick)];
    LIST_ADD(NULL, view->frame_tables) = (FrameTable){look->animation, frames};
    return frames;
}

static void paint_batch(View *view, const Batch *batch) {
    const BulletKind *kind = batch->kind;
    const Look *look = &kind->look;
    DrawColumn column = {
        .frames = &look->sprite->frames[look_frame(look, 0)],
        .frame_count = 1,
        .now = view->tick,
        .tint = look->color,
        .offset = {(float)-view->origin.x, (float)-view->origin.y},
        .lag = (float)view->lag,
        .scale = (float)look->scale,
        .turned = kind->rotates,
    };
    if (look->animation && look->animation->count > 1) {
        column.frame_count = animation_length(look->animation);
        column.frames = frames_by_tick(view, look, column.frame_count);
    }
    LIST_EACH (each, batch->blocks) {
        const BulletBlock *block = *each;
        column.count = (int)block->count;
        column.shown = block->live;
        column.x = block->x, column.y = block->y, column.dx = block->dx, column.dy = block->dy;
        column.speed = block->speed;
        column.tints = block->features & BLOCK_TINTED ? block->tint : NULL;
        column.born = column.frame_count > 1 ? block->born : NULL;
        LIST_ADD(NULL, view->list.items) = (DrawItem){DRAW_COLUMN, look->blend, .column = view->list.columns.count};
        LIST_ADD(NULL, view->list.columns) = column;
    }
}

static void paint_text_mark(View *view, const Mark *mark, const char *text, Point at) {
    const Font *font = assets_font(view->scene->world->host->assets);
    TextStyle style = {mark->look.scale, (int)mark->size.x, mark->align};
    if (mark->shadow) {
        Brush shadow = {&view->list, color_fade(mark->shadow, (float)mark->look.alpha), BLEND_ALPHA};
        paint_text(shadow, font, text, mark->count, point_along(at, (Point){1, 1}, style.scale), style);
    }
    paint_text(brush_of(view, &mark->look), font, text, mark->count, at, style);
}

static void paint_mark(View *view, const Picture *picture, const Mark *mark) {
    const Actor *anchor = actors_find(&view->scene->actors, mark->on);
    if (mark->on && !anchor) return;
    Point offset = anchor ? on_screen(view, anchor) : point_along((Point){0, 0}, view->origin, mark->in_world ? -1 : 0);
    Point at = point_along(mark->at, offset, 1), end = point_along(at, mark->size, 1);
    Brush brush = brush_of(view, &mark->look);
    if (mark->clipped) paint_clip(&view->list, mark->clip);
    uint32_t before = view->list.items.count;
    switch (mark->kind) {
    case MARK_SPRITE: paint_look(view, &mark->look, 0, at); break;
    case MARK_RECT: paint_rect(brush, (Box){at.x, at.y, end.x, end.y}, mark->outline); break;
    case MARK_CIRCLE: paint_circle(brush, at, mark->size.x, mark->outline); break;
    case MARK_LINE: paint_line(brush, at, end, mark->outline); break;
    case MARK_POLYGON: paint_polygon(brush, picture->points.items + mark->first, mark->count, offset); break;
    default: paint_text_mark(view, mark, picture->text.items + mark->first, at); break;
    }
    if (!mark->clipped) return;
    if (view->list.items.count == before)
        view->list.items.count--; // nothing was in view, so the clip goes too
    else
        paint_clip(&view->list, (Box){0, 0, view->list.width, view->list.height});
}

static void add_entry(View *view, Source source, double layer, uint32_t index) {
    LIST_ADD(NULL, view->entries) = (Entry){layer, 0, index, index, source};
}

static void gather_actors(View *view) {
    const Box screen = {0, 0, view->list.width, view->list.height};
    int overhang = view->scene->map ? view->scene->map->overhang : 0;
    LIST_EACH (actor, view->scene->actors.slots) {
        if (!actor->handle || !actor->visible || (!actor->look.sprite && !actor->gid)) continue;
        Point size = actor_size(actor);
        double reach = (size.x + size.y) / 2 + (actor->gid ? overhang : 0);
        if (!box_overlaps(box_around(on_screen(view, actor), reach, reach), screen)) continue;
        LIST_ADD(NULL, view->entries) = (Entry){actor->look.layer, actor->at.y + size.y / 2, actor->handle,
                                                handle_slot(actor->handle), SOURCE_ACTOR};
    }
}

static int compare_entries(const void *first, const void *second) {
    const Entry *a = first, *b = second;
    if (a->layer != b->layer) return COMPARE(a->layer, b->layer);
    if (a->source != b->source) return COMPARE(a->source, b->source);
    return a->depth != b->depth ? COMPARE(a->depth, b->depth) : COMPARE(a->order, b->order);
}

static void gather(View *view) {
    const Scene *scene = view->scene;
    view->entries.count = 0;
    for (int i = 0; scene->map && i < scene->map->layer_count; i++) {
        const TileLayer *layer = &scene->map->layers[i];
        if (layer->visible) add_entry(view, SOURCE_MAP, layer->above ? LAYER_MAP_ABOVE : LAYER_MAP, (uint32_t)i);
    }
    gather_actors(view);
    for (uint32_t i = 0; i < scene->bullets.batches.count; i++) {
        const Batch *batch = &scene->bullets.batches.items[i];
        if (batch->live_count) add_entry(view, SOURCE_BULLETS, batch->kind->look.layer, i);
    }
    for (ClockId clock = 0; clock < CLOCK_COUNT; clock++) {
        const Picture *picture = &scene->pictures[clock];
        for (uint32_t i = 0; i < picture->marks.count; i++)
            add_entry(view, SOURCE_WORLD_MARK + clock, picture->marks.items[i].look.layer, i);
    }
    LIST_SORT(view->entries, compare_entries);
}

static void paint_scene(View *view, const Scene *scene, int player, double lag) {
    view->scene = scene;
    view->lag = scene_lag(scene, lag);
    view->tick = (uint32_t)MAX(0, scene->schedule.clocks[CLOCK_WORLD].tick);
    Point center = camera_center(scene, player, view->lag);
    view->origin = (Point){floor(center.x + 0.5) - ceil(view->list.width / 2.0),
                           floor(center.y + 0.5) - ceil(view->list.height / 2.0)};
    gather(view);
    LIST_EACH (entry, view->entries) {
        const Picture *picture = &scene->pictures[entry->source == SOURCE_ALWAYS_MARK];
        switch (entry->source) {
        case SOURCE_MAP:
            tiles_paint_layer(&view->list, scene->map, &scene->map->layers[entry->index], view->origin, view->tick);
            break;
        case SOURCE_ACTOR: paint_actor(view, &scene->actors.slots.items[entry->index]); break;
        case SOURCE_BULLETS: paint_batch(view, &scene->bullets.batches.items[entry->index]); break;
        default: paint_mark(view, picture, &picture->marks.items[entry->index]); break;
        }
    }
}

const DrawList *view_build(View *view, const World *world, int player, double lag) {
    int first = world->depth - 1;
    while (first > 0 && world->scenes[first]->overlay) first--;
    drop_frame_tables(view);
    paint_begin(&view->list, world->width, world->height, world->scenes[first]->background);
    for (int depth = first; depth < world->depth; depth++)
        paint_scene(view, world->scenes[depth], player, depth == world->depth - 1 ? lag : 0);
    return &view->list;
}
