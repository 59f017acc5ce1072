#include "draw/shine.h"

#include "base/plane.h"
#include "content/lattice.h"
#include "draw/paint.h"

#include <math.h>
#include <string.h>

enum { SQUARE = 8 };

static Box bounds_of(const DrawList *list, const DrawItem *item) {
    if (item->kind == DRAW_SPRITE) {
        const DrawSprite *sprite = &item->sprite;
        double along = sprite->region.width * fabs((double)sprite->scale.x) / 2, x = fabs((double)sprite->axis.x);
        double across = sprite->region.height * fabs((double)sprite->scale.y) / 2, y = fabs((double)sprite->axis.y);
        return box_around((Point){sprite->position.x, sprite->position.y}, along * x + across * y,
                          along * y + across * x);
    }
    Box box = {INFINITY, INFINITY, -INFINITY, -INFINITY};
    for (uint32_t i = item->strip.first; i < item->strip.first + item->strip.count; i++)
        box = box_union(box, box_around((Point){list->points.items[i].x, list->points.items[i].y}, 0, 0));
    return box;
}

static int squares_in(double pixels, int most) {
    return (int)CLAMP(pixels / SQUARE, 0, most);
}

// Whether anything shines under the item so far. With `mark`, something does from now on.
static bool over_shine(Shines *shines, const DrawList *list, const DrawItem *item, bool mark) {
    int across = list->width / SQUARE, down = list->height / SQUARE;
    Box box = bounds_of(list, item);
    int left = squares_in(box.left, across), top = squares_in(box.top, down);
    CellRect squares = {left, top, squares_in(box.right - 0.25, across) - left + 1,
                        squares_in(box.bottom - 0.25, down) - top + 1};
    bool found = false;
    CELLS_EACH (square, squares) {
        uint8_t *shining = &shines->squares.items[square.y * (across + 1) + square.x];
        found |= *shining;
        *shining |= mark;
    }
    return found;
}

// A strip gets points of its own, as the lens moves each item's.
static void add_copy(DrawList *list, DrawItem item) {
    if (item.kind == DRAW_STRIP) {
        LIST_RESERVE(NULL, list->points, list->points.count + item.strip.count);
        memcpy(list->points.items + list->points.count, list->points.items + item.strip.first,
               item.strip.count * sizeof *list->points.items);
        item.strip.first = list->points.count;
        list->points.count += item.strip.count;
    }
    LIST_ADD(NULL, list->items) = item;
}

void shines_paint(Shines *shines, DrawList *list, uint32_t end) {
    uint32_t count = (uint32_t)((list->width / SQUARE + 1) * (list->height / SQUARE + 1));
    LIST_RESERVE(NULL, shines->squares, count);
    memset(shines->squares.items, 0, count);
    const Shine *next = shines->noted.items, *last = next + shines->noted.count;
    bool everywhere = false;
    for (uint32_t i = next->item; i < end; i++) {
        DrawItem item = list->items.items[i];
        if (item.kind == DRAW_CLIP) LIST_ADD(NULL, list->items) = item;
        bool shining = next < last && next->item == i;
        if (shining && next->column) {
            // Bullets may be anywhere, and marking the squares of each would cost more than it saves.
            if (!everywhere) memset(shines->squares.items, 1, count);
            everywhere = true;
            paint_column(list, next++->column, BLEND_ALPHA);
        }
        if (item.kind != DRAW_SPRITE && item.kind != DRAW_STRIP) continue;
        Color *color = item.kind == DRAW_SPRITE ? &item.sprite.tint : &item.strip.color;
        *color &= COLOR_BLACK;
        if (over_shine(shines, list, &item, shining) && item.blend == BLEND_ALPHA) add_copy(list, item);
        if (!shining) continue;
        *color |= ~COLOR_BLACK;
        item.blend = BLEND_ALPHA;
        float fine = (float)next->region.width / (float)item.sprite.region.width;
        item.sprite.scale = (Vec2){item.sprite.scale.x / fine, item.sprite.scale.y / fine};
        item.sprite.region = next->region;
        LIST_ADD(NULL, list->items) = item;
        while (next < last && next->item == i) next++;
    }
}

void shines_free(Shines *shines) {
    LIST_FREE(NULL, shines->noted);
    LIST_FREE(NULL, shines->squares);
}
