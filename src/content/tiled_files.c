#include "content/path.h"
#include "content/tiled.h"
#include "content/tiled_json.h"
#include "content/xml.h"

#include <string.h>

bool tiled_afford(Tiled *tiled, const Node *node, uint64_t size) {
    if (size > TILEMAP_MAX_BYTES - tiled->spent)
        return NODE_FAIL(node, "the map's files, tiles and layers pass the limit of %d MiB", TILEMAP_MAX_BYTES >> 20);
    tiled->spent += size;
    return !tiled->status.failed;
}

static void parse(Document *document, Buffer *text, const char *top) {
    char first = text->data[strspn(text->data, " \t\n")];
    if (!first)
        document_fail(document, 1, "the file is empty");
    else if (first == '{' || first == '[')
        tiled_json_parse(document, text, top);
    else
        xml_parse(document, text);
}

const Node *tiled_open(Tiled *tiled, const char *path, const char *top) {
    if (tiled->status.failed) return NULL;
    Document *document = hoard_alloc(&tiled->scratch, sizeof *document);
    *document = (Document){.path = path, .status = &tiled->status};
    LIST_ADD(NULL, tiled->documents) = document;
    Buffer text = {0};
    tiled->status.failed = !files_read_text(tiled->files, path, &text, &tiled->status.error);
    if (tiled_afford(tiled, &(Node){.document = document, .line = 1}, text.size)) parse(document, &text, top);
    buffer_free(&text);
    if (document->top && !node_is(document->top, top))
        NODE_FAIL(document->top, "expected Tiled's '%s', but found '%.40s'", top, document->top->name);
    return tiled->status.failed ? NULL : document->top;
}

void tiled_close(const Node *top) {
    hoard_free(&top->document->hoard);
}

const char *tiled_file(Tiled *tiled, const Node *node, const char *attribute) {
    const char *written = node_text(node, attribute, "");
    Path path;
    if (!*written) {
        NODE_FAIL(node, "the %s names no file", node->name);
        return NULL;
    }
    if (!path_clean(node->document->path, written, &path)) {
        NODE_FAIL(node, "'%.300s' lies outside the game; move it into the game's folder and point Tiled at it there",
                  written);
        return NULL;
    }
    const char *stored = files_find(tiled->files, path.text);
    if (stored) return stored;
    Error cause;
    files_explain_missing(tiled->files, path.text, &cause);
    NODE_FAIL(node, "%s", cause.text);
    return NULL;
}

static const Image *embedded_image(Tiled *tiled, const Node *data, Color clear) {
    Buffer bytes = {0};
    Error cause;
    Image *image = hoard_alloc(tiled->hoard, sizeof *image);
    bool ok = tiled_decode_base64(data, &bytes) &&
              (image_decode(bytes.data, bytes.size, "the embedded image", image, &cause) ||
               NODE_FAIL(data, "%s", cause.text));
    buffer_free(&bytes);
    if (!ok) return NULL;
    LIST_ADD(NULL, tiled->owned->images) = image;
    for (int i = 0; clear && i < image->width * image->height; i++) image->pixels[i] *= image->pixels[i] != clear;
    image_seal(image);
    return image;
}

static const Image *stored_image(Tiled *tiled, const Node *node, Color clear) {
    const char *path = tiled_file(tiled, node, "source");
    const Image *image = path ? image_store_get(tiled->images, path, clear, &tiled->status.error) : NULL;
    tiled->status.failed |= !image;
    return image;
}

// Whether this map has met the image before.
static bool is_counted(Tiled *tiled, const Image *image) {
    for (uint32_t i = 0; i < tiled->counted.count; i++)
        if (tiled->counted.items[i] == image) return true;
    LIST_ADD(NULL, tiled->counted) = image;
    return false;
}

const Image *tiled_image(Tiled *tiled, const Node *node) {
    const Node *data = node_child(node, "data");
    bool named = *node_text(node, "source", "");
    Color clear = tiled_color(node, "trans", 0);
    if (tiled->status.failed || (!named && !data)) return NULL;
    if (clear) clear |= COLOR_BLACK;
    const Image *image = named ? stored_image(tiled, node, clear) : embedded_image(tiled, data, clear);
    // Each clear colour makes another copy.
    if (!image || (named && (!clear || is_counted(tiled, image)))) return image;
    return tiled_afford(tiled, node, 4 * (uint64_t)image->width * (uint64_t)image->height) ? image : NULL;
}
