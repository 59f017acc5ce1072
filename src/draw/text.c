#include "draw/text.h"

#include "base/hash.h"

#include <math.h>

static void paint_piece(const TextPen *pen, Color color, Region region, Point corner, int zoom) {
    const Placement *placement = &pen->placement;
    Point center = point_along(point_along(pen->start, corner, 1), (Point){region.width, region.height}, zoom / 2.0);
    paint_sprite((Brush){pen->brush.list, color, pen->brush.blend}, region,
                 placement_apply(placement, (Region){0}, center), placement->axis,
                 (Vec2){placement->scale.x * (float)zoom, placement->scale.y * (float)zoom});
}

static Region with_rim(Derived *derived, Region glyph) {
    uint32_t *pixels;
    Region rimmed =
        derived_region(derived, derived_key(hash_text("rim"), glyph), glyph.width + 2, glyph.height + 2, &pixels);
    for (int y = 0; pixels && y < glyph.height; y++) {
        for (int x = 0; x < glyph.width; x++) {
            uint32_t white = (region_row(glyph, y)[x] >> 24) * 0x01010101U;
            for (int around = 0; around < 9; around++) {
                uint32_t *pixel = &pixels[(y + around / 3) * rimmed.width + x + around % 3];
                *pixel = MAX(*pixel, white);
            }
        }
    }
    return rimmed;
}

// A scaled sprite is slower than a plain one, and `rondel render` would blur it.
static Region enlarged(Derived *derived, Region glyph, int zoom) {
    uint32_t *pixels;
    Region large = derived_region(derived, derived_key(hash_text("enlarged"), glyph), glyph.width * zoom,
                                  glyph.height * zoom, &pixels);
    for (int y = 0; pixels && y < large.height; y++)
        for (int x = 0; x < large.width; x++) *pixels++ = region_row(glyph, y / zoom)[x / zoom];
    return large;
}

static Region rendered(Derived *derived, const FontFace *face, uint32_t glyph, int phase, GlyphBox box) {
    uint64_t which = (uint64_t)glyph << 32 | (uint64_t)face->size << 8 | (uint64_t)phase << 1 | face->smooth;
    uint32_t *pixels;
    Region region = derived_region(derived, hash_add(face->typeface->key, which), box.width, box.height, &pixels);
    if (pixels) face_render(face, glyph, phase, pixels);
    return region;
}

// `x` and `y` are in FACE_UNITs.
static void paint_glyph(const TextPen *pen, Color color, const FontFace *face, uint32_t glyph, int64_t x, int64_t y) {
    double phases = face->smooth ? FACE_PHASES : 1, exact = floor((double)x / FACE_UNIT * phases + 0.5) / phases;
    Point corner = {floor(exact), floor((double)y / FACE_UNIT + 0.5)};
    Region region = {0};
    if (face->typeface->outlines) {
        GlyphBox box = face_box(face, glyph);
        if (box.width) region = rendered(pen->derived, face, glyph, (int)((exact - corner.x) * phases), box);
        corner = point_along(corner, (Point){box.left, box.top}, 1);
    } else {
        const BitmapGlyph *picture = face_picture(face, glyph);
        region = picture->region;
        corner = point_along(corner, (Point){picture->left, picture->top}, face->zoom);
    }
    if (!region.image) return;
    if (pen->rimmed) region = with_rim(pen->derived, region), corner = point_along(corner, (Point){-1, -1}, face->zoom);
    bool enlarge = face->zoom > 1 && MAX(region.width, region.height) * face->zoom <= TYPEFACE_LARGEST;
    paint_piece(pen, color, enlarge ? enlarged(pen->derived, region, face->zoom) : region, corner,
                enlarge ? 1 : face->zoom);
}

static void paint_cluster(const TextPen *pen, const TextLayout *layout, const TextLine *line, const Cluster *cluster) {
    float opacity = (float)(pen->brush.color >> 24) / 255;
    int64_t x = (int64_t)line->left * FACE_UNIT + cluster->x;
    if (cluster->icon && !pen->backing)
        paint_piece(pen, color_fade(COLOR_WHITE, opacity), *cluster->icon,
                    (Point){floor((double)x / FACE_UNIT + 0.5),
                            line->top + floor((line->height - cluster->icon->height) / 2.0)},
                    1);
    Color color = cluster->color && !pen->backing ? color_fade(cluster->color, opacity) : pen->brush.color;
    for (uint32_t i = 0; i < cluster->glyph_count; i++) {
        const Glyph *glyph = &layout->glyphs.items[cluster->first_glyph + i];
        paint_glyph(pen, color, &layout->font->faces[cluster->face], glyph->id, x + glyph->x,
                    (int64_t)line->baseline * FACE_UNIT + glyph->y);
    }
}

// The part of the page whose characters may reach the target.
static Box in_view(const TextPen *pen, const Font *font) {
    const Placement *placement = &pen->placement;
    if (placement->axis.x != 1 || placement->scale.x <= 0 || placement->scale.y <= 0)
        return (Box){-INFINITY, -INFINITY, INFINITY, INFINITY};
    int largest = 0;
    for (int i = 0; i < font->count; i++) largest = MAX(largest, font->faces[i].size);
    Box view = {-placement->center.x / placement->scale.x, -placement->center.y / placement->scale.y,
                (pen->brush.list->width - placement->center.x) / placement->scale.x,
                (pen->brush.list->height - placement->center.y) / placement->scale.y};
    return box_grown(box_at(view, (Point){-pen->start.x, -pen->start.y}), 4.0 * largest);
}

void text_paint_page(const TextPen *pen, const TextLayout *layout, const TextPage *page) {
    Box view = in_view(pen, layout->font);
    uint32_t end = page->first + MIN(pen->reveal, page->length);
    for (const TextLine *line = layout->lines.items + page->first_line; line < layout->lines.items + page->end_line;
         line++) {
        if (line->top > view.bottom || line->first >= end) break;
        if (line->top + line->height < view.top) continue;
        for (uint32_t i = line->first; i < MIN(line->ink_end, end); i++) {
            const Cluster *cluster = &layout->clusters.items[i];
            double left = line->left + (double)cluster->x / FACE_UNIT;
            if (left <= view.right && left + (double)cluster->advance / FACE_UNIT >= view.left)
                paint_cluster(pen, layout, line, cluster);
        }
    }
}

static TextPen upright_pen(Brush brush, const TextLayout *layout, TextAlign anchor, Point at, double scale) {
    int shift = anchor == TEXT_RIGHT ? layout->box : anchor == TEXT_CENTER ? layout->box / 2 : 0;
    Placement placement = {{floor(at.x + 0.5), floor(at.y + 0.5)}, {1, 0}, {(float)scale, (float)scale}};
    return (TextPen){brush, NULL, placement, {-shift, 0}, .reveal = UINT32_MAX};
}

void text_paint_mark(Frame *frame, const Mark *mark, const char *bytes, Point at) {
    if (mark->look.scale == 0) return;
    TextMark text;
    memcpy(&text, bytes, sizeof text);
    const TextLayout *layout = text_layout(text.key, &text.def, bytes + sizeof text, text.size);
    const TextPage *page = &layout->pages.items[text.page];
    TextPen pen = upright_pen(frame_brush(frame, &mark->look), layout, text.anchored ? text.def.align : TEXT_LEFT, at,
                              mark->look.scale);
    pen.derived = frame->derived, pen.reveal = text.reveal;
    for (int layer = 0; layer < 2; layer++) {
        Color color = layer ? text.outline : text.shadow;
        TextPen behind = pen;
        behind.brush = (Brush){frame->list, color_fade(color, (float)mark->look.alpha), BLEND_ALPHA};
        behind.start = point_along(pen.start, (Point){1, 1}, layer ? 0 : layout->font->faces->zoom);
        behind.backing = true, behind.rimmed = text.outline != 0;
        if (color) text_paint_page(&behind, layout, page);
    }
    text_paint_page(&pen, layout, page);
}

int text_paint(Brush brush, const Font *font, const char *text, size_t length, Point at, TextStyle style) {
    const TextLayout *layout = text_layout_bytes(&(TextDef){font, style.wrap, .align = style.align}, text, length);
    TextPen pen = upright_pen(brush, layout, style.align, at, style.scale);
    text_paint_page(&pen, layout, layout->pages.items);
    return layout->height;
}
