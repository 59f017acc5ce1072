#include "draw/blocks.h"

#include "base/hash.h"
#include "sim/relief.h"

#include <math.h>

enum { KEY_TOP = 0x70b, KEY_SIDE, KEY_RIM, KEY_COLOR };

// A cell's shape, from the corner of its box.
typedef struct Face {
    Point corners[LATTICE_MAX_SIDES + 1];
    int sides, width, height;
    bool diamond;
} Face;

static Face face_of(const Lattice *lattice) {
    Face face = {.width = lattice->tile_width, .height = lattice->tile_height};
    face.sides = lattice_outline(lattice, face.corners);
    face.diamond = face.sides == 4 && lattice->orientation != ORTHOGONAL;
    for (int i = 0; i < face.sides; i++)
        face.corners[i] = point_along(face.corners[i], (Point){face.width, face.height}, 0.5);
    face.corners[face.sides] = face.corners[0];
    return face;
}

// A pixel whose centre is on a side belongs to just one of the two cells, as they go along it in opposite ways.
static bool within_side(const Face *face, int side, int x, int y) {
    Point from = face->corners[side], way = point_minus(face->corners[side + 1], from);
    double inward = way.x * (y + 0.5 - from.y) - way.y * (x + 0.5 - from.x);
    return inward > 0 || (inward == 0 && (way.y < 0 || (way.y == 0 && way.x > 0)));
}

static bool inside(const Face *face, int x, int y) {
    for (int side = 0; side < face->sides; side++)
        if (!within_side(face, side, x, y)) return false;
    return true;
}

static Region find(Frame *frame, uint64_t key, int extra_height, uint32_t **pixels) {
    const Lattice *lattice = &frame->map->lattice;
    key = hash_add(key, (uint64_t)lattice->side << 8 | lattice->orientation << 1 | lattice->stagger_x);
    return derived_region(frame->derived, hash_add(key, (uint64_t)extra_height), lattice->tile_width,
                          lattice->tile_height + extra_height, pixels);
}

static uint64_t with_texture(uint64_t key, Texture texture) {
    return hash_add(derived_key(key, texture.region), texture.color);
}

// `u` goes across the texture from 0 to 1, and `v` down it, over and over.
static uint32_t sample(Texture texture, double u, double v, double light) {
    Region region = texture.region;
    uint32_t texel = COLOR_WHITE, pixel = 0;
    if (region.image) {
        int row = (int)((v - floor(v)) * region.height), column = (int)(u * region.width);
        texel = region_row(region, MIN(row, region.height - 1))[CLAMP(column, 0, region.width - 1)];
    }
    double alpha = (texture.color >> 24) / 255.0;
    for (int shift = 0; shift < 32; shift += 8) {
        double factor = shift == 24 ? 1 : light * (texture.color >> shift & 255) / 255;
        pixel |= (uint32_t)((texel >> shift & 255) * factor * alpha + 0.5) << shift;
    }
    return pixel;
}

// The light comes from the upper left. `down` is in pixels from level 0.
static uint32_t sample_side(const Face *face, int side, Texture texture, int x, double down) {
    Point right = face->corners[side], left = face->corners[side + 1];
    double light = right.y < left.y ? 0.6 : right.y > left.y ? 0.8 : 0.7, width = right.x - left.x;
    double height = texture.region.image ? width * texture.region.height / texture.region.width : 1;
    return sample(texture, (x + 0.5 - left.x) / width, (down + 0.5) / height, light);
}

static bool spans(const Face *face, int side, int x) {
    return face->corners[side + 1].x <= x + 0.5 && x + 0.5 < face->corners[side].x;
}

static uint32_t sample_top(const Face *face, Texture texture, int x, int y, double light) {
    double across = (x + 0.5) / face->width, down = (y + 0.5) / face->height;
    // Plain tiles would run together without a line between them.
    if (!texture.region.image && (!inside(face, x, y + 1) || (!face->diamond && !inside(face, x + 1, y)))) light *= 0.9;
    if (!face->diamond) return sample(texture, across, down, light);
    return sample(texture, down + across - 0.5, CLAMP(down - across + 0.5, 0, 0.999), light);
}

// The first pixel of a column that is under a side. Tiled allows a hexagon's sides to be longer than its box.
static int under_side(const Face *face, int side, int x) {
    int y = 0;
    while (y < face->height && within_side(face, side, x, y)) y++;
    return y;
}

static int slope_height(const Map *map, const Face *face, uint8_t ramp, double x, double y) {
    Point from_center = {x - face->width / 2.0, y - face->height / 2.0};
    return (int)(relief_slope(&map->lattice, (Ground){.ramp = ramp}, from_center) * map->level_height + 0.5);
}

// Back to front, each pixel of the top is a column as tall as the slope is there.
static void raise_column(const Map *map, const Face *face, Texture top, Texture wedge, uint8_t ramp, int x,
                         uint32_t *base) {
    for (int y = 0; y < face->height; y++) {
        if (!inside(face, x, y)) continue;
        uint32_t pixel = sample_top(face, top, x, y, !ramp ? 1 : ramp == 4 ? 0.92 : 0.84);
        for (int up = slope_height(map, face, ramp, x + 0.5, y + 0.5); up >= 0; up--)
            base[(ptrdiff_t)(y - up) * face->width] = pixel;
    }
    for (int side = 0; side < face->sides && ramp; side++) {
        if (!spans(face, side, x)) continue;
        int start = under_side(face, side, x);
        // The outermost columns of a diamond have no pixel of the top.
        int height = slope_height(map, face, ramp, x + 0.5, start - (inside(face, x, start - 1) ? 0.5 : 0));
        for (int up = 1; up <= height; up++)
            base[(ptrdiff_t)(start - up) * face->width] = sample_side(face, side, wedge, x, -up);
    }
}

Region blocks_top(Frame *frame, Texture top, Texture wedge, uint8_t ramp) {
    int extra = ramp ? (int)frame->map->level_height : 0;
    uint32_t *pixels;
    Region region = find(frame, with_texture(with_texture(KEY_TOP + 16 * ramp, top), wedge), extra, &pixels);
    if (!pixels) return region;
    Face face = face_of(&frame->map->lattice);
    for (int x = 0; x < face.width; x++)
        raise_column(frame->map, &face, top, wedge, ramp, x, pixels + (ptrdiff_t)extra * face.width + x);
    return region;
}

bool blocks_side_faces_viewer(const Lattice *lattice, int side) {
    Face face = face_of(lattice);
    return face.corners[side].x > face.corners[side + 1].x;
}

Region blocks_side(Frame *frame, Texture texture, int side, int level) {
    int height = (int)frame->map->level_height;
    if (!texture.region.image) level = 0;
    uint32_t *pixels;
    Region region =
        find(frame, hash_add(with_texture(KEY_SIDE + 16 * (uint64_t)side, texture), (uint64_t)level), height, &pixels);
    if (!pixels) return region;
    Face face = face_of(&frame->map->lattice);
    for (int x = 0; x < face.width; x++) {
        if (!spans(&face, side, x)) continue;
        for (int down = 0, start = under_side(&face, side, x); down < height; down++)
            pixels[(start + down) * face.width + x] =
                sample_side(&face, side, texture, x, down - (double)level * height);
    }
    return region;
}

Region blocks_rim(Frame *frame, unsigned sides) {
    uint32_t *pixels;
    Region region = find(frame, hash_add(KEY_RIM, sides), 0, &pixels);
    if (!pixels) return region;
    Face face = face_of(&frame->map->lattice);
    for (int side = 0; side < face.sides; side++) {
        Point way = point_minus(face.corners[side + 1], face.corners[side]);
        int right = way.x == 0 ? COMPARE(way.y, 0) : 0, down = -COMPARE(way.x, 0);
        for (int i = 0; i < face.width * face.height && (sides >> side & 1); i++) {
            int x = i % face.width, y = i / face.width;
            if (inside(&face, x, y) && !within_side(&face, side, x + right, y + down)) pixels[i] = 0x70000000;
        }
    }
    return region;
}

Color blocks_color_of(Frame *frame, Region region) {
    uint32_t *pixel;
    Region kept = derived_region(frame->derived, derived_key(KEY_COLOR, region), 1, 1, &pixel);
    if (!pixel) return *kept.image->pixels;
    uint64_t sums[4] = {0};
    for (int y = 0; y < region.height; y++)
        for (int x = 0; x < region.width; x++)
            for (int channel = 0; channel < 4; channel++)
                sums[channel] += region_row(region, y)[x] >> 8 * channel & 255;
    for (int channel = 0; channel < 4 && sums[3]; channel++)
        *pixel |= (Color)(sums[channel] * 255 / sums[3]) << 8 * channel;
    return *pixel;
}
