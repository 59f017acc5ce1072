#include "draw/cpu/stamps.h"

#include "base/hash.h"

#include <math.h>

enum {
    MEMORY_BYTES = 16 << 20,
    TABLE_SLOTS = 1 << 15,
    MAX_SHEETS = TABLE_SLOTS / 2,
    LINE = 64,
    TURNED_MAX_SIDE = STAMP_MAX_SIDE * 3 / 2,
    // A scene that needs more than the cache holds would otherwise refill it every frame.
    FRAMES_BETWEEN_CLEARS = 60,
};

void stamps_init(Stamps *stamps, SimdLevel level) {
    stamps->memory = aligned_alloc(LINE, MEMORY_BYTES);
    if (!stamps->memory) memory_exhausted();
    stamps->table = memory_alloc(TABLE_SLOTS * sizeof *stamps->table);
    stamps->paint = SIMD_PICK(paint_shape, level);
    stamps_clear(stamps);
}

void stamps_free(Stamps *stamps) {
    free(stamps->memory);
    free((void *)stamps->table);
}

void stamps_clear(Stamps *stamps) {
    if (stamps->sheets) memset((void *)stamps->table, 0, TABLE_SLOTS * sizeof *stamps->table);
    stamps->used = LINE; // place 0 means none
    stamps->sheets = 0;
    stamps->age = 0;
    stamps->era++;
}

static bool is_full(const Stamps *stamps) {
    return stamps->used >= MEMORY_BYTES || stamps->sheets >= MAX_SHEETS;
}

void stamps_next_frame(Stamps *stamps) {
    if (stamps->age < FRAMES_BETWEEN_CLEARS)
        stamps->age++;
    else if (is_full(stamps))
        stamps_clear(stamps);
}

// The place of zeroed bytes, or 0.
static uint32_t take(Stamps *stamps, size_t size) {
    size = (size + LINE - 1) / LINE * LINE;
    uint32_t place = atomic_fetch_add(&stamps->used, (unsigned)size);
    if (place + size > MEMORY_BYTES) return 0;
    memset(stamps->memory + place, 0, size);
    return place;
}

Look look_of(const Region *region, Vec2 scale, Blend blend) {
    return (Look){.image = region->image->key,
                  .x = (uint16_t)region->x,
                  .y = (uint16_t)region->y,
                  .width = (uint16_t)region->width,
                  .height = (uint16_t)region->height,
                  .scale = scale,
                  .axis_x = 1,
                  .blend = (uint8_t)blend};
}

int look_side(int texels, float scale) {
    return (int)((float)texels * fabsf(scale) + 0.5F);
}

static Vec2 look_axis(const Look *look, int direction) {
    if (!look->steps) return (Vec2){look->axis_x, look->axis_y};
    int side = direction / (2 * look->steps + 1), minor = direction % (2 * look->steps + 1) - look->steps;
    int major = side & 1 ? -look->steps : look->steps;
    double length = sqrt(major * major + minor * minor);
    Vec2 axis = {(float)(major / length), (float)(minor / length)};
    return side < 2 ? axis : (Vec2){axis.y, axis.x};
}

DrawSprite look_sprite(const Look *look, const Image *image, int direction, int x, int y) {
    float width = (float)look_side(look->width, look->scale.x), height = (float)look_side(look->height, look->scale.y);
    return (DrawSprite){
        .region = {image, look->x, look->y, look->width, look->height},
        .position = {(float)x + (look->axis_y ? height : width) / 2, (float)y + (look->axis_y ? width : height) / 2},
        .axis = look_axis(look, direction),
        .scale = look->scale,
        .tint = COLOR_WHITE};
}

static uint32_t new_sheet(Stamps *stamps, const Look *look) {
    if (is_full(stamps)) return 0;
    stamps->sheets++;
    size_t directions = look->steps ? 4 * (2 * look->steps + 1) : 1;
    uint32_t place = take(stamps, sizeof(Sheet) + directions * sizeof(uint32_t));
    if (place) ((Sheet *)(stamps->memory + place))->look = *look;
    return place;
}

Sheet *stamps_sheet(Stamps *stamps, const Look *look) {
    if (!look->image || look->blend == BLEND_MULTIPLY) return NULL;
    for (uint64_t hash = hash_bytes(look, sizeof *look);; hash++) {
        _Atomic uint32_t *slot = &stamps->table[hash % TABLE_SLOTS];
        uint32_t place = *slot;
        if (!place) {
            uint32_t made = new_sheet(stamps, look);
            if (!made) return NULL;
            // When another thread was first, `place` becomes its sheet.
            if (atomic_compare_exchange_strong(slot, &place, made)) place = made;
        }
        Sheet *sheet = (Sheet *)(stamps->memory + place);
        if (memcmp((const char *)&sheet->look, (const char *)look, sizeof *look) == 0) return sheet;
    }
}

// The smallest box round all that is not clear in a part of the canvas, in the canvas's own rows and columns.
static Box inked_part(const Canvas *canvas, Box part) {
    Box inked = {part.right, part.bottom, 0, 0};
    for (int y = part.top; y < part.bottom; y++) {
        const uint32_t *row = canvas->pixels + (ptrdiff_t)y * canvas->stride;
        int left = part.left, right = part.right;
        while (left < right && !row[left]) left++;
        while (left < right && !row[right - 1]) right--;
        if (left < right) inked = (Box){MIN(inked.left, left), MIN(inked.top, y), MAX(inked.right, right), y + 1};
    }
    return inked;
}

static SlabKind kind_of(const Slab *slab, uint32_t any_texel) {
    int inked = 0, opaque = 0;
    for (int y = 0; y < slab->extent.height; y++)
        inked += __builtin_popcount(slab->inked[y]), opaque += __builtin_popcount(slab->opaque[y]);
    if (opaque == SLAB_WIDTH * slab->extent.height) return SLAB_SOLID;
    if (opaque == inked) return SLAB_CUTOUT;
    return opaque * 16 >= inked ? SLAB_HIDING : any_texel >> 24 ? SLAB_SHEER : SLAB_GLOW;
}

static uint32_t new_slab(Stamps *stamps, const Canvas *canvas, Box part, uint32_t next) {
    int width = part.right - part.left, height = part.bottom - part.top;
    uint32_t place = take(stamps, sizeof(Slab) + sizeof(uint32_t) * SLAB_WIDTH * height), any_texel = 0;
    if (!place) return 0;
    Slab *slab = (Slab *)(stamps->memory + place);
    slab->extent = (SlabExtent){(int8_t)(canvas->box.left + part.left), (int8_t)(canvas->box.top + part.top),
                                (uint8_t)width, (uint8_t)height};
    slab->next = next;
    for (int y = 0; y < height; y++) {
        const uint32_t *row = canvas->pixels + (ptrdiff_t)(part.top + y) * canvas->stride + part.left;
        unsigned inked = 0, opaque = 0;
        for (int x = 0; x < width; x++) {
            slab->texels[y][x] = row[x];
            any_texel |= row[x];
            inked |= (unsigned)(row[x] != 0) << x;
            opaque |= (unsigned)(row[x] >= COLOR_BLACK) << x;
        }
        slab->inked[y] = (uint16_t)inked, slab->opaque[y] = (uint16_t)opaque;
    }
    slab->kind = (uint8_t)kind_of(slab, any_texel);
    return place;
}

static uint32_t cut_into_slabs(Stamps *stamps, const Canvas *canvas, bool on_grid) {
    Box all =
        inked_part(canvas, (Box){0, 0, canvas->box.right - canvas->box.left, canvas->box.bottom - canvas->box.top});
    on_grid = on_grid && all.right - all.left > SLAB_WIDTH / 2;
    if (on_grid) all.left -= all.left % SLAB_WIDTH;
    uint32_t first = 0;
    for (int left = all.left; left < all.right; left += SLAB_WIDTH) {
        Box strip = inked_part(canvas, box_intersect(all, (Box){left, all.top, left + SLAB_WIDTH, all.bottom}));
        for (int top = strip.top; top < strip.bottom; top += SLAB_MAX_HEIGHT) {
            Box part = {on_grid ? left : strip.left, top, strip.right, MIN(top + SLAB_MAX_HEIGHT, strip.bottom)};
            first = new_slab(stamps, canvas, part, first);
            if (!first) return 0;
        }
    }
    return first ? first : take(stamps, sizeof(Slab));
}

static uint32_t new_stamp(Stamps *stamps, Sheet *sheet, const Image *image, int direction) {
    if (is_full(stamps)) return 0;
    DrawSprite sprite = look_sprite(&sheet->look, image, direction, 0, 0);
    Shape shape = {.blend = sheet->look.blend, .color = COLOR_WHITE};
    uint32_t pixels[TURNED_MAX_SIDE * (TURNED_MAX_SIDE + CANVAS_MARGIN)];
    Canvas canvas = {.pixels = pixels};
    if (shape_of_sprite(&shape, &sprite, (Box){-TURNED_MAX_SIDE, -TURNED_MAX_SIDE, TURNED_MAX_SIDE, TURNED_MAX_SIDE})) {
        canvas.box = shape.box;
        canvas.stride = shape.box.right - shape.box.left + CANVAS_MARGIN;
        memset(pixels, 0, sizeof *pixels * canvas.stride * (shape.box.bottom - shape.box.top));
        stamps->paint(&canvas, &shape);
    }
    uint32_t place = cut_into_slabs(stamps, &canvas, sheet->look.on_grid);
    // Threads that race here have made equal stamps.
    if (place) atomic_store_explicit(&sheet->stamps[direction], place, memory_order_release);
    return place;
}

uint32_t stamps_find(Stamps *stamps, Sheet *sheet, const Image *image, int direction) {
    uint32_t place = sheet_stamp(sheet, direction);
    return place || !sheet ? place : new_stamp(stamps, sheet, image, direction);
}
