#include "content/tiled.h"

#include <float.h>
#include <math.h>
#include <string.h>

enum { DEEPEST_GROUP = 64 };

double tiled_opacity(const Node *node, double fallback) {
    double opacity = node_number(node, "opacity", fallback, -DBL_MAX, DBL_MAX);
    return CLAMP(opacity, 0, 1);
}

static Color multiply(Color a, Color b) {
    Color product = 0;
    for (int shift = 0; shift < 32; shift += 8)
        product |= ((a >> shift & 255) * (b >> shift & 255) + 127) / 255 << shift;
    return product;
}

static Point read_pair(const Node *node, const char *x, const char *y, double fallback) {
    return (Point){node_number(node, x, fallback, -TILED_FAR, TILED_FAR),
                   node_number(node, y, fallback, -TILED_FAR, TILED_FAR)};
}

// `layer` starts as its group.
static void read_style(const Node *node, MapLayer *layer) {
    // Before Tiled 0.15 an image layer's offset was its x and y.
    bool old = layer->kind == LAYER_OF_IMAGE && !node_text(node, "offsetx", NULL) && !node_text(node, "offsety", NULL);
    layer->offset = point_along(layer->offset, read_pair(node, old ? "x" : "offsetx", old ? "y" : "offsety", 0), 1);
    Point parallax = read_pair(node, "parallaxx", "parallaxy", 1);
    layer->parallax = (Point){layer->parallax.x * parallax.x, layer->parallax.y * parallax.y};
    if (MAX(MAX(fabs(layer->offset.x), fabs(layer->offset.y)), MAX(fabs(layer->parallax.x), fabs(layer->parallax.y))) >
        TILED_FAR)
        NODE_FAIL(node, "layer '%s': with its groups', its offset or parallax passes %g", layer->name, TILED_FAR);
    layer->tint = multiply(layer->tint, tiled_color(node, "tintcolor", COLOR_WHITE));
    layer->opacity *= tiled_opacity(node, 1);
    layer->hides_itself = !node_flag(node, "visible", true);
    layer->visible &= !layer->hides_itself;
    const char *mode = node_text(node, "mode", "normal");
    if (strcmp(mode, "add") == 0)
        layer->blend = BLEND_ADD;
    else if (strcmp(mode, "multiply") == 0)
        layer->blend = BLEND_MULTIPLY;
    else if (strcmp(mode, "normal") != 0 && layer->visible)
        NODE_FAIL(node, "layer '%s': the blend mode '%.40s' is not supported; use normal, add or multiply", layer->name,
                  mode);
}

// A text that spells no such value is the maker's own: these are common words.
static bool find_order_property(const MapLayer *layer, const char *name, PropertyType type, Property *found) {
    const Property *property = properties_find(&layer->properties, name);
    if (property) *found = tiled_retyped(property, type);
    return property && found->type != PROPERTY_TEXT;
}

static bool read_engine_properties(Draft *draft, Error *error) {
    MapLayer *layer = &draft->layer;
    Property found;
    if (find_order_property(layer, "above", PROPERTY_BOOLEAN, &found)) {
        if (found.type != PROPERTY_BOOLEAN)
            return error_set(error, "the property 'above' must be a bool, true or false");
        draft->above = found.integer != 0;
    }
    if (find_order_property(layer, "layer", PROPERTY_NUMBER, &found)) {
        if (found.type != PROPERTY_NUMBER || !(fabs(found.number) <= TILED_FAR))
            return error_set(error, "the property 'layer' must be a number, such as 0 for that of actors");
        draft->side = SIDE_STATED;
        layer->number = found.number;
    }
    return tiled_ground(&layer->ground, &layer->properties, error);
}

static Draft start_layer(Tiled *tiled, const Node *node, LayerKind kind, const Draft *group) {
    Draft draft = {.layer = group->layer, .serial = (int)tiled->part.drafts.count, .above = -1};
    MapLayer *layer = &draft.layer;
    layer->kind = kind;
    layer->name = hoard_text(tiled->hoard, node_text(node, "name", ""));
    layer->class_name = tiled_class(tiled, node);
    layer->group = group->serial;
    read_style(node, layer);
    Properties own = tiled_with_defaults(tiled, node, tiled_properties(tiled, node), layer->class_name, "layer");
    layer->properties = tiled_inherit(tiled, node, own, group->layer.properties);
    Error cause;
    if (!read_engine_properties(&draft, &cause)) NODE_FAIL(node, "layer '%s': %s", layer->name, cause.text);
    return draft;
}

static void read_image_layer(Tiled *tiled, const Node *node, MapLayer *layer) {
    layer->image = tiled_image(tiled, node_child(node, "image"));
    layer->offset = point_along(layer->offset, tiled->part.position, 1);
    layer->repeat_x = node_flag(node, "repeatx", false);
    layer->repeat_y = node_flag(node, "repeaty", false);
}

static void read_group(Tiled *tiled, const Node *parent, const Draft *group, int depth) {
    static const char *const KINDS[] = {[LAYER_OF_TILES] = "layer",
                                        [LAYER_OF_OBJECTS] = "objectgroup",
                                        [LAYER_OF_IMAGE] = "imagelayer",
                                        [LAYER_OF_LAYERS] = "group"};
    if (depth > DEEPEST_GROUP) NODE_FAIL(parent, "groups are nested more than %d deep", DEEPEST_GROUP);
    NODE_EACH (node, parent, NULL) {
        size_t kind = 0;
        while (kind < COUNT_OF(KINDS) && !node_is(node, KINDS[kind])) kind++;
        if (kind == COUNT_OF(KINDS)) continue;
        if (tiled->part.drafts.count == TILEMAP_MAX_LAYERS)
            NODE_FAIL(node, "a map has at most %d layers", TILEMAP_MAX_LAYERS);
        Draft draft = start_layer(tiled, node, (LayerKind)kind, group);
        if (kind == LAYER_OF_TILES) tiled_read_cells(tiled, node, &draft);
        // A world's layers wait for the cells of its other maps.
        if (kind == LAYER_OF_TILES && !tiled->part.name) tiled_pack_cells(tiled, node, &draft);
        if (kind == LAYER_OF_OBJECTS) tiled_objects(tiled, node, &draft);
        if (kind == LAYER_OF_IMAGE) read_image_layer(tiled, node, &draft.layer);
        LIST_ADD(NULL, tiled->part.drafts) = draft;
        if (kind == LAYER_OF_LAYERS) read_group(tiled, node, &draft, depth + 1);
    }
}

void tiled_layers(Tiled *tiled) {
    Draft top = {.layer = {.parallax = {1, 1}, .tint = COLOR_WHITE, .opacity = 1, .visible = true}, .serial = -1};
    read_group(tiled, tiled->part.top, &top, 0);
}
