// AngelCode's BMFont, as text or as XML.
#include "base/memory.h"
#include "content/path.h"
#include "content/typeface_formats.h"
#include "content/xml.h"

#include <string.h>

enum { MAX_PAGES = 256, FAR = 4 * TYPEFACE_LARGEST, LAST_POINT = 0x10ffff };

// Ends the word at `*at` on the first of `stops`, and moves past that.
static char *cut(char **at, const char *stops) {
    char *word = *at, *end = word + strcspn(word, stops);
    *at = end + (*end != 0);
    *end = 0;
    return word;
}

// Each line is a tag, and then key=value or key="value".
static void parse_lines(Document *document, const Buffer *text) {
    char *rest = hoard_copy(&document->hoard, text->data, text->size);
    Node *top = document_add(document, NULL, "font", 1);
    for (int number = 1; *rest && !document->status->failed; number++) {
        char *line = cut(&rest, "\n");
        line += strspn(line, " \t");
        Node *node = document_add(document, top, cut(&line, " \t"), number);
        while (*(line += strspn(line, " \t"))) {
            const char *key = cut(&line, "=");
            bool quoted = *line == '"';
            line += quoted;
            node_set(node, key, cut(&line, quoted ? "\"" : " \t"));
        }
    }
}

// XML gathers the tags of one name in a parent, and text does not.
static const Node *parent_of(const Node *top, const char *group) {
    const Node *parent = node_child(top, group);
    return parent && parent->first ? parent : top;
}

static void read_pages(Typeface *typeface, const Node *top, ImageStore *images, const Image **pages) {
    NODE_EACH (node, parent_of(top, "pages"), "page") {
        const char *file = node_text(node, "file", "");
        Path path;
        Error error;
        const Image **page = &pages[node_required_int(node, "id", 0, MAX_PAGES - 1)];
        if (*page)
            NODE_FAIL(node, "two pages have the same id");
        else if (!path_clean(node->document->path, file, &path))
            NODE_FAIL(node, "the page '%s' is outside the game", file);
        else if (!(*page = typeface_load_page(typeface, images, path.text, &error)))
            NODE_FAIL(node, "%s", error.text);
    }
}

static void read_glyph(Typeface *typeface, const Node *node, const Image **pages) {
    int point = node_required_int(node, "id", -1, LAST_POINT);
    Region region = {.image = pages[node_int(node, "page", 0, 0, MAX_PAGES - 1)]};
    region.x = node_int(node, "x", 0, 0, IMAGE_MAX_SIDE), region.y = node_int(node, "y", 0, 0, IMAGE_MAX_SIDE);
    region.width = node_int(node, "width", 0, 0, FAR), region.height = node_int(node, "height", 0, 0, FAR);
    if (!region.width || !region.height)
        region = (Region){0};
    else if (!region.image || region.x + region.width > region.image->width ||
             region.y + region.height > region.image->height)
        NODE_FAIL(node, "the character %d lies outside the font's pages", point);
    if (typeface->glyphs.count == TYPEFACE_MAX_GLYPHS) NODE_FAIL(node, "more than %d characters", TYPEFACE_MAX_GLYPHS);
    BitmapGlyph glyph = {(uint32_t)point, region, .left = node_int(node, "xoffset", 0, -FAR, FAR)};
    glyph.top = node_int(node, "yoffset", 0, -FAR, FAR) - typeface->ascent;
    glyph.advance = node_int(node, "xadvance", region.width, -FAR, FAR);
    if (point >= 0) LIST_ADD(NULL, typeface->glyphs) = glyph;
}

static void read_font(Typeface *typeface, const Document *document, ImageStore *images) {
    const Node *top = document->top, *info = node_child(top, "info"), *common = node_child(top, "common");
    if (!common) {
        document_fail(document, 1, "this is not a BMFont file as text or XML: it has no 'common' line");
        return;
    }
    int height = node_required_int(common, "lineHeight", 1, FAR);
    typeface->ascent = node_int(common, "base", height, 0, FAR);
    typeface->descent = height - typeface->ascent;
    typeface->size = abs(node_int(info, "size", 0, -FAR, FAR));
    if (!typeface->size) typeface->size = height;
    typeface->family = hoard_text(&typeface->hoard, node_text(info, "face", typeface->family));
    if (node_flag(common, "packed", false)) NODE_FAIL(common, "export it without packing characters in channels");

    const Image *pages[MAX_PAGES] = {0};
    read_pages(typeface, top, images, pages);
    NODE_EACH (node, parent_of(top, "chars"), "char") read_glyph(typeface, node, pages);
    NODE_EACH (node, parent_of(top, "kernings"), "kerning") {
        uint64_t points = (uint64_t)node_required_int(node, "first", -1, LAST_POINT) << 32;
        points |= (uint32_t)node_required_int(node, "second", -1, LAST_POINT);
        LIST_ADD(NULL, typeface->pairs) = (KerningPair){points, node_int(node, "amount", 0, -FAR, FAR)};
    }
}

bool typeface_read_bmfont(Typeface *typeface, const Buffer *text, ImageStore *images, const char *path, Error *error) {
    Status status = {0};
    Document document = {.path = path, .status = &status};
    (text->data[strspn(text->data, " \t\n")] == '<' ? xml_parse : parse_lines)(&document, text);
    if (!status.failed) read_font(typeface, &document, images);
    hoard_free(&document.hoard);
    if (status.failed) return error_set(error, "%s", status.error.text);
    typeface_settle(typeface);
    return true;
}
