#include "content/tiled.h"

enum { DEEPEST_TEMPLATE = 16 };

// Each is read once. Its file stays open, as its fields point into it.
struct Template {
    ObjectFields fields;
    bool finished;
    uint32_t gid; // the map's for its own object's, or 0 until that is wanted
};

static const ObjectFields PLAIN = {.name = "", .class_name = "", .opacity = 1, .visible = true};

static ObjectFields read_fields(Tiled *tiled, const Node *object, int depth);

static ObjectFields template_fields(Tiled *tiled, const Node *object, int depth) {
    const char *path = *node_text(object, "template", "") ? tiled_file(tiled, object, "template") : NULL;
    if (!path) return PLAIN;
    if (!tiled->templates)
        tiled->templates =
            (Template **)hoard_alloc(&tiled->scratch, (size_t)files_capacity(tiled->files) * sizeof(Template *));
    Template **known = &tiled->templates[files_index(tiled->files, path)];
    if (*known && (*known)->finished) return (*known)->fields;
    if (*known) NODE_FAIL(object, "a cycle of templates: %s is made from itself", path);
    if (depth == DEEPEST_TEMPLATE) NODE_FAIL(object, "templates are made from one another more than %d deep", depth);
    const Node *top = tiled_open(tiled, path, "template"), *inner = node_child(top, "object");
    if (top && !inner) NODE_FAIL(top, "the template holds no object");
    if (!inner) return PLAIN;
    Template *template = *known = hoard_alloc(&tiled->scratch, sizeof *template);
    template->fields = read_fields(tiled, inner, depth + 1);
    template->finished = true;
    return template->fields;
}

static bool is_shape(const Node *node) {
    static const char *const SHAPES[] = {"polygon", "polyline", "ellipse", "capsule", "point", "text"};
    for (size_t i = 0; i < COUNT_OF(SHAPES); i++)
        if (node_is(node, SHAPES[i])) return true;
    return false;
}

static ObjectFields read_fields(Tiled *tiled, const Node *object, int depth) {
    ObjectFields fields = template_fields(tiled, object, depth);
    const char *name = node_text(object, "name", ""), *class_name = tiled_class(tiled, object);
    if (*name) fields.name = hoard_text(tiled->hoard, name);
    if (*class_name) fields.class_name = class_name;
    fields.size = (Point){node_number(object, "width", fields.size.x, -TILED_FAR, TILED_FAR),
                          node_number(object, "height", fields.size.y, -TILED_FAR, TILED_FAR)};
    fields.rotation = node_number(object, "rotation", fields.rotation, -TILED_FAR, TILED_FAR);
    fields.opacity = tiled_opacity(object, fields.opacity);
    fields.visible = node_flag(object, "visible", fields.visible);
    NODE_EACH (child, object, NULL)
        if (is_shape(child)) fields.shape = child;
    if (node_integer(object, "gid", 0, 0, UINT32_MAX)) fields.tile = object;
    fields.properties = tiled_inherit(tiled, object, tiled_properties(tiled, object), fields.properties);
    return fields;
}

ObjectFields tiled_object_fields(Tiled *tiled, const Node *object) {
    return read_fields(tiled, object, 0);
}

uint32_t tiled_object_gid(Tiled *tiled, const Node *tile) {
    if (!tile) return 0;
    uint32_t gid = (uint32_t)node_integer(tile, "gid", 0, 0, UINT32_MAX);
    if (tile->document == tiled->part.top->document)
        return tiled_renumber(tiled, tile, &tiled->part.numbering, &gid, 1) ? gid : 0;
    Template *template = tiled->templates[files_index(tiled->files, tile->document->path)];
    if (template->gid) return template->gid;
    Numbering numbering = {0};
    if (tiled_number(tiled, tile->parent, &numbering) && tiled_renumber(tiled, tile, &numbering, &gid, 1))
        template->gid = gid;
    tiled_free_numbering(&numbering);
    return template->gid;
}
