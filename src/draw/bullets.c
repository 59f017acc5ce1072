#include "draw/bullets.h"

#include "base/hash.h"
#include "draw/fog.h"
#include "draw/lighting.h"
#include "draw/recolor.h"

#include <math.h>

// All but its bullets.
static DrawColumn column_of(Frame *frame, const Batch *batch) {
    const Look *look = &batch->kind->look;
    uint32_t count = look->animation && look->animation->count > 1 ? animation_length(look->animation) : 1;
    Region *frames = frame_alloc(frame, count * sizeof *frames);
    for (uint32_t tick = 0; tick < count; tick++) {
        int shown = look_frame(look, tick);
        bool same = tick && shown == look_frame(look, tick - 1);
        frames[tick] = same ? frames[tick - 1] : recolor(frame, look, look->sprite->frames[shown]);
    }
    return (DrawColumn){
        .frames = frames,
        .frame_count = count,
        .now = frame->tick,
        .tint = look->color,
        .offset = {(float)-frame->origin.x, (float)-frame->origin.y - batch->altitude.raise},
        .lag = (float)frame->lag,
        .scale = (float)look->scale,
        .turned = batch->kind->rotates,
    };
}

// White, as opaque as the region is.
static Region silhouette(Frame *frame, Region region) {
    uint32_t *pixels;
    Region white = derived_region(frame->derived, derived_key(hash_text("silhouette"), region), region.width,
                                  region.height, &pixels);
    for (int y = 0; pixels && y < region.height; y++)
        for (int x = 0; x < region.width; x++) *pixels++ = (region_row(region, y)[x] >> 24) * 0x01010101U;
    return white;
}

// Bullets that are sorted among blocks come before the darkness, though their layer is over it. So they shine, with
// these frames. NULL when there is no need.
static const Region *shining_frames(Frame *frame, const Look *look, const DrawColumn *column) {
    if (!lighting_darkens(frame) || look->layer < LAYER_LIGHT || look->blend == BLEND_MULTIPLY) return NULL;
    Region *frames = frame_alloc(frame, column->frame_count * sizeof *frames);
    for (uint32_t i = 0; i < column->frame_count; i++) frames[i] = silhouette(frame, column->frames[i]);
    return frames;
}

static void paint_batch(Frame *frame, const Entry *entry) {
    const Batch *batch = entry->data;
    DrawColumn column = column_of(frame, batch);
    LIST_EACH (each, batch->blocks) {
        const BulletBlock *block = *each;
        column.count = (int)block->count;
        column.shown = fog_shown_bullets(frame, block);
        column.x = block->x, column.y = block->y, column.dx = block->dx, column.dy = block->dy;
        column.speed = block->speed;
        column.tints = block->features & BLOCK_TINTED ? block->tint : NULL;
        column.born = column.frame_count > 1 ? block->born : NULL;
        paint_column(frame->list, &column, batch->kind->look.blend);
    }
}

// Copies of the bullets of one batch that are over one row of cells, a few at a time.
enum { TRAY_LANES = 64 };

typedef struct Tray {
    float x[TRAY_LANES], y[TRAY_LANES], dx[TRAY_LANES], dy[TRAY_LANES], speed[TRAY_LANES];
    Color tints[TRAY_LANES];
    uint32_t born[TRAY_LANES];
    uint64_t shown;
    const DrawColumn *column;
    const Region *shining_frames;
    int count;
    Blend blend;
    bool tinted;
} Tray;

static void note_shine(Frame *frame, const DrawColumn *column, const Region *frames) {
    DrawColumn *shine = frame_alloc(frame, sizeof *shine);
    *shine = *column;
    shine->frames = frames;
    shine->tint |= ~COLOR_BLACK;
    if (column->tints) {
        Color *tints = frame_alloc(frame, TRAY_LANES * sizeof *tints);
        for (int i = 0; i < column->count; i++) tints[i] = column->tints[i] | ~COLOR_BLACK;
        shine->tints = tints;
    }
    lighting_note_column_shine(frame, shine);
}

static void paint_tray(Frame *frame, const Entry *entry) {
    const Tray *tray = entry->data;
    DrawColumn column = *tray->column;
    column.count = tray->count;
    column.shown = &tray->shown;
    column.x = tray->x, column.y = tray->y, column.dx = tray->dx, column.dy = tray->dy, column.speed = tray->speed;
    column.tints = tray->tinted ? tray->tints : NULL;
    column.born = column.frame_count > 1 ? tray->born : NULL;
    paint_column(frame->list, &column, tray->blend);
    if (tray->shining_frames) note_shine(frame, &column, tray->shining_frames);
}

static void put_on_tray(Tray *tray, const BulletBlock *block, uint32_t lane) {
    int at = tray->count++;
    tray->shown |= (uint64_t)1 << at;
    tray->x[at] = block->x[lane], tray->y[at] = block->y[lane], tray->dx[at] = block->dx[lane],
    tray->dy[at] = block->dy[lane];
    tray->speed[at] = block->speed[lane], tray->tints[at] = block->tint[lane], tray->born[at] = block->born[lane];
    tray->tinted |= block->features & BLOCK_TINTED;
}

static void gather_by_row(Frame *frame, const Batch *batch) {
    const Look *look = &batch->kind->look;
    DrawColumn *column = frame_alloc(frame, sizeof *column);
    *column = column_of(frame, batch);
    const Region *shining = shining_frames(frame, look, column);
    double reach = (look->sprite->width + look->sprite->height) * look->scale / 2;
    double pitch = lattice_row_pitch(&frame->map->lattice),
           below = MAX(batch->altitude.chest, look->sprite->height * look->scale / 2);
    reach = MIN(reach, MAX_SCREEN_SIDE);
    Box view = box_grown(
        box_at((Box){0, 0, frame->width, frame->height}, (Point){-column->offset.x, -column->offset.y}), reach);
    double top = floor((view.top + below) / pitch) * pitch;
    Tray **trays = (Tray **)frame_alloc(frame, (size_t)((view.bottom + below - top) / pitch + 2) * sizeof(Tray *));
    LIST_EACH (each, batch->blocks) {
        const BulletBlock *block = *each;
        const uint64_t *shown = fog_shown_bullets(frame, block);
        BLOCK_EACH (lane, shown) {
            double back = block->speed[lane] * frame->lag;
            Point at = {block->x[lane] - block->dx[lane] * back, block->y[lane] - block->dy[lane] * back};
            if (!box_overlaps((Box){at.x, at.y, at.x, at.y}, view)) continue;
            int row = (int)((at.y + below - top) / pitch);
            if (!trays[row] || trays[row]->count == TRAY_LANES) {
                trays[row] = frame_alloc(frame, sizeof(Tray));
                trays[row]->column = column;
                trays[row]->shining_frames = shining;
                trays[row]->blend = look->blend;
                frame_add(frame, (Entry){LAYER_MAP_ABOVE - 1, RANK_BULLETS, 0, frame->entries.count, .stands = true,
                                         top + (row + 0.5) * pitch, batch->altitude.raise, paint_tray, trays[row]});
            }
            put_on_tray(trays[row], block, lane);
        }
    }
}

void bullets_gather(Frame *frame) {
    const Map *map = frame->map;
    LIST_EACH (batch, frame->scene->bullets.batches) {
        if (!batch->live_count) continue;
        double layer = batch->kind->look.layer;
        bool can_be_hidden =
            layer == LAYER_BULLETS && map_has_relief(map) && map->highest * map->level_height > batch->altitude.raise;
        if (can_be_hidden || (map_has_relief(map) && layer < LAYER_MAP_ABOVE))
            gather_by_row(frame, batch);
        else
            frame_add(frame,
                      (Entry){layer, RANK_BULLETS, 0, frame->entries.count, .paint = paint_batch, .data = batch});
    }
}
