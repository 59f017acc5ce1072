#include "content/tiled_json.h"

#include "content/json_text.h"

#include <stdio.h>
#include <string.h>

typedef struct Translation {
    Document *document;
    Buffer text, number;
} Translation;

const char *tiled_json_kind(const Buffer *text) {
    static const char *const KEYS[] = {"object",   "tiles",  "image",       "tilecount", "margin", "columns",
                                       "tilesets", "layers", "orientation", "infinite",  NULL};
    enum { FIRST_OF_TILESETS = 1, FIRST_OF_MAPS = 6 };
    int key = json_text_first_key(text, KEYS);
    if (key == -1) return NULL;
    return key < 0 || key >= FIRST_OF_MAPS ? "map" : key >= FIRST_OF_TILESETS ? "tileset" : "template";
}

static void add_number(Buffer *out, const json_t *value) {
    char text[32];
    double number = json_number_value(value);
    if (json_is_integer(value))
        snprintf(text, sizeof text, "%" JSON_INTEGER_FORMAT, json_integer_value(value));
    else if (snprintf(text, sizeof text, "%.15g", number) && strtod(text, NULL) != number)
        snprintf(text, sizeof text, "%.17g", number);
    const char *shown = json_is_number(value) ? text : "?";
    buffer_add(out, shown, strlen(shown));
}

// NULL for null, an object or an array.
static const char *scalar_text(Translation *in, const json_t *value) {
    if (json_is_boolean(value)) return json_is_true(value) ? "true" : "false";
    if (json_is_string(value)) return hoard_text(&in->document->hoard, json_string_value(value));
    if (!json_is_number(value)) return json_text_of(&in->text, value);
    in->number.size = 0;
    add_number(&in->number, value);
    return hoard_text(&in->document->hoard, in->number.data);
}

static void copy_key(Translation *in, Node *node, const char *name, const json_t *object, const char *key) {
    const char *text = scalar_text(in, json_object_get(object, key));
    if (text) node_set(node, name, text);
}

static Node *add_bare(Translation *in, Node *parent, const char *name, const json_t *object) {
    json_int_t line = json_integer_value(json_object_get(object, JSON_LINE_KEY));
    return document_add(in->document, parent, name,
                        line > 0 && line < INT32_MAX ? (int)line
                        : parent                     ? parent->line
                                                     : 1);
}

#define MEMBERS_EACH(key, value, object) json_object_foreach(object, key, value) if (strcmp(key, JSON_LINE_KEY) != 0)

// Its plain values become attributes, except the one under `skipped`.
static Node *add(Translation *in, Node *parent, const char *name, json_t *object, const char *skipped) {
    Node *node = add_bare(in, parent, name, object);
    if (!json_is_object(object)) NODE_FAIL(node, "a %s must be a JSON object", name);
    const char *key;
    json_t *value;
    MEMBERS_EACH (key, value, object) {
        const char *text = strcmp(key, skipped) != 0 ? scalar_text(in, value) : NULL;
        if (text) node_set(node, hoard_text(&in->document->hoard, key), text);
    }
    return node;
}

typedef void Adder(Translation *in, Node *parent, json_t *value);

static void add_each(Translation *in, Node *parent, const json_t *object, const char *key, Adder *adder) {
    json_t *array = key ? json_object_get(object, key) : (json_t *)object;
    if (array && !json_is_array(array) && !json_is_null(array))
        NODE_FAIL(parent, "'%s' must be a list", key ? key : "");
    for (size_t i = 0; i < json_array_size(array) && !in->document->status->failed; i++)
        adder(in, parent, json_array_get(array, i));
}

static void add_members(Translation *in, Node *owner, json_t *members, const json_t *types);
static void add_item(Translation *in, Node *list, json_t *item);

static void add_value(Translation *in, Node *property, json_t *value) {
    const char *text = scalar_text(in, value);
    if (text) node_set(property, "value", text);
    if (!text && json_is_object(value)) add_members(in, property, value, NULL);
    if (json_is_array(value)) add_each(in, property, value, NULL, add_item);
    if (node_text(property, "type", NULL)) return;
    node_set(property, "guessed", "");
    node_set(property, "type",
             json_is_boolean(value)                  ? "bool"
             : json_is_integer(value)                ? "int"
             : json_is_real(value)                   ? "float"
             : json_is_array(value)                  ? "list"
             : text || json_is_null(value) || !value ? "string"
                                                     : "class");
}

static void add_typed(Translation *in, Node *parent, const char *name, json_t *object) {
    Node *node = add(in, parent, name, object, "value");
    copy_key(in, node, "propertytype", object, "propertyType"); // as projects spell it
    add_value(in, node, json_object_get(object, "value"));
}

static void add_item(Translation *in, Node *list, json_t *item) {
    if (json_object_get(item, "value"))
        add_typed(in, list, "item", item);
    else
        add_value(in, add_bare(in, list, "item", item), item);
}

static void add_property(Translation *in, Node *group, json_t *property) {
    add_typed(in, group, "property", property);
}

// A class's members, or the properties of a version before 1.2, whose types are in an object of their own.
static void add_members(Translation *in, Node *owner, json_t *members, const json_t *types) {
    Node *group = add_bare(in, owner, "properties", members);
    const char *key;
    json_t *value;
    MEMBERS_EACH (key, value, members) {
        Node *node = add_bare(in, group, "property", NULL);
        node_set(node, "name", hoard_text(&in->document->hoard, key));
        copy_key(in, node, "type", types, key);
        add_value(in, node, value);
    }
}

static void add_properties(Translation *in, Node *owner, json_t *object) {
    json_t *properties = json_object_get(object, "properties");
    if (json_is_object(properties))
        add_members(in, owner, properties, json_object_get(object, "propertytypes"));
    else if (properties)
        add_each(in, add_bare(in, owner, "properties", NULL), object, "properties", add_property);
}

static void add_image(Translation *in, Node *owner, const json_t *object) {
    if (!json_object_get(object, "image")) return;
    Node *node = add_bare(in, owner, "image", NULL);
    copy_key(in, node, "source", object, "image");
    copy_key(in, node, "width", object, "imagewidth");
    copy_key(in, node, "height", object, "imageheight");
    copy_key(in, node, "trans", object, "transparentcolor");
}

static void add_points(Translation *in, Node *owner, const json_t *object, const char *name) {
    const json_t *points = json_object_get(object, name);
    if (!json_is_array(points)) return;
    Buffer text = {0};
    for (size_t i = 0; i < 2 * json_array_size(points); i++) {
        add_number(&text, json_object_get(json_array_get(points, i / 2), i % 2 ? "y" : "x"));
        buffer_add(&text, i % 2 ? " " : ",", 1);
    }
    node_set(add_bare(in, owner, name, NULL), "points", text.data ? hoard_adopt(&in->document->hoard, text.data) : "");
}

static void add_object(Translation *in, Node *parent, json_t *object) {
    Node *node = add(in, parent, "object", object, "");
    add_properties(in, node, object);
    add_points(in, node, object, "polygon");
    add_points(in, node, object, "polyline");
    static const char *const SHAPES[] = {"ellipse", "capsule", "point"};
    for (size_t i = 0; i < COUNT_OF(SHAPES); i++)
        if (json_is_true(json_object_get(object, SHAPES[i]))) add_bare(in, node, SHAPES[i], NULL);
    json_t *text = json_object_get(object, "text");
    if (!json_is_object(text)) return;
    Node *label = add(in, node, "text", text, "");
    label->text = node_text(label, "text", "");
}

// Any array that was not left as bulk holds something odd, which the reader of cells will name.
static void set_cells(Translation *in, Node *holder, const json_t *data) {
    const char *text = scalar_text(in, data);
    Buffer listed = {0};
    for (size_t i = 0; i < json_array_size(data); i++) {
        add_number(&listed, json_array_get(data, i));
        buffer_add(&listed, ",", 1);
    }
    if (text || listed.data) holder->text = text ? text : hoard_adopt(&in->document->hoard, listed.data);
}

static void add_chunk(Translation *in, Node *data, json_t *chunk) {
    set_cells(in, add(in, data, "chunk", chunk, "data"), json_object_get(chunk, "data"));
}

static void add_layer_as(Translation *in, Node *parent, json_t *layer, const char *name);

static void add_layer(Translation *in, Node *parent, json_t *layer) {
    const char *type = json_string_value(json_object_get(layer, "type"));
    if (!type) type = "";
    bool same = strcmp(type, "objectgroup") == 0 || strcmp(type, "imagelayer") == 0 || strcmp(type, "group") == 0;
    if (same || strcmp(type, "tilelayer") == 0)
        add_layer_as(in, parent, layer, same ? hoard_text(&in->document->hoard, type) : "layer");
    else
        NODE_FAIL(add_bare(in, parent, "layer", layer), "'%.40s' is not a type of layer", type);
}

static void add_layer_as(Translation *in, Node *parent, json_t *layer, const char *name) {
    Node *node = add(in, parent, name, layer, "type");
    add_properties(in, node, layer);
    add_image(in, node, layer);
    add_each(in, node, layer, "objects", add_object);
    add_each(in, node, layer, "layers", add_layer);
    if (!node_is(node, "layer")) return;
    Node *data = add_bare(in, node, "data", NULL);
    const char *encoding = node_text(node, "encoding", "");
    node_set(data, "encoding", *encoding ? encoding : "csv");
    node_set(data, "compression", node_text(node, "compression", ""));
    set_cells(in, data, json_object_get(layer, "data"));
    add_each(in, data, layer, "chunks", add_chunk);
}

static void add_frame(Translation *in, Node *animation, json_t *frame) {
    add(in, animation, "frame", frame, "");
}

static void add_tile(Translation *in, Node *tileset, json_t *tile) {
    Node *node = add(in, tileset, "tile", tile, "");
    add_properties(in, node, tile);
    add_image(in, node, tile);
    if (json_object_get(tile, "animation"))
        add_each(in, add_bare(in, node, "animation", NULL), tile, "animation", add_frame);
    json_t *shapes = json_object_get(tile, "objectgroup");
    if (json_is_object(shapes)) add_layer_as(in, node, shapes, "objectgroup");
}

// Before 1.2, tiles, their properties and the types of those were three objects keyed by id.
static void add_old_tiles(Translation *in, Node *node, json_t *tileset) {
    json_t *tiles = json_object_get(tileset, "tiles"), *properties = json_object_get(tileset, "tileproperties"), *value;
    const json_t *types = json_object_get(tileset, "tilepropertytypes");
    const char *id;
    for (int pass = 0; pass < 2; pass++) {
        json_t *keyed = pass ? properties : tiles;
        MEMBERS_EACH (id, value, keyed) {
            if (pass && json_object_get(tiles, id)) continue;
            if (pass)
                add_bare(in, node, "tile", value);
            else
                add_tile(in, node, value);
            node_set(node->last, "id", hoard_text(&in->document->hoard, id));
            add_members(in, node->last, json_object_get(properties, id), json_object_get(types, id));
        }
    }
}

static void add_tileset(Translation *in, Node *parent, json_t *tileset) {
    Node *node = add(in, parent, "tileset", tileset, "type");
    add_properties(in, node, tileset);
    add_image(in, node, tileset);
    json_t *offset = json_object_get(tileset, "tileoffset"), *grid = json_object_get(tileset, "grid");
    if (json_is_object(offset)) add(in, node, "tileoffset", offset, "");
    if (json_is_object(grid)) add(in, node, "grid", grid, "");
    if (json_is_array(json_object_get(tileset, "tiles")))
        add_each(in, node, tileset, "tiles", add_tile);
    else
        add_old_tiles(in, node, tileset);
}

static void add_use(Translation *in, Node *uses, json_t *use) {
    if (json_is_string(use)) node_set(uses, scalar_text(in, use), "");
}

static void add_class(Translation *in, Node *parent, json_t *class) {
    if (json_object_get(class, "values")) return; // an enum, whose values are stored as they are
    Node *node = add(in, parent, "objecttype", class, "");
    add_each(in, add_bare(in, node, "properties", NULL), class,
             json_object_get(class, "members") ? "members" : "properties", add_property);
    if (json_object_get(class, "useAs")) add_each(in, add_bare(in, node, "uses", NULL), class, "useAs", add_use);
}

static void add_top(Translation *in, json_t *top, const char *kind) {
    if (strcmp(kind, "tileset") == 0) {
        add_tileset(in, NULL, top);
    } else if (strcmp(kind, "objecttypes") == 0) {
        add_each(in, add_bare(in, NULL, kind, NULL), top, NULL, add_class);
    } else {
        // A map, a template and a project have no key in common.
        Node *node = add(in, NULL, kind, top, "type");
        add_properties(in, node, top);
        add_each(in, node, top, "tilesets", add_tileset);
        add_each(in, node, top, "layers", add_layer);
        add_each(in, node, top, "propertyTypes", add_class);
        if (json_object_get(top, "tileset")) add_tileset(in, node, json_object_get(top, "tileset"));
        if (json_object_get(top, "object")) add_object(in, node, json_object_get(top, "object"));
    }
}

void tiled_json_parse(Document *document, Buffer *text, const char *wanted) {
    Translation in = {.document = document, .text = *text};
    hoard_adopt(&document->hoard, text->data);
    *text = (Buffer){0};
    const char *kind = tiled_json_kind(&in.text);
    json_t *top = json_text_parse(document, &in.text);
    if (top) add_top(&in, top, kind ? kind : wanted);
    json_decref(top);
    buffer_free(&in.number);
}
