#include "content/tiled.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

static int written_id(const Node *object) {
    return node_int(object, "id", 0, 0, INT32_MAX);
}

static void gather_ids(Part *part, const Node *group) {
    NODE_EACH (layer, group, NULL) {
        if (node_is(layer, "group")) gather_ids(part, layer);
        if (!node_is(layer, "objectgroup")) continue;
        NODE_EACH (object, layer, "object") LIST_ADD(NULL, part->ids) = (ObjectId){written_id(object), false};
    }
}

static int compare_ids(const void *a, const void *b) {
    return COMPARE(((const ObjectId *)a)->id, ((const ObjectId *)b)->id);
}

void tiled_list_ids(Tiled *tiled) {
    Part *part = &tiled->part;
    gather_ids(part, part->top);
    LIST_SORT(part->ids, compare_ids);
    uint32_t kept = 0;
    LIST_EACH (entry, part->ids) {
        if (entry->id > part->last_id) part->ids.items[kept++] = *entry;
        part->last_id = entry->id;
    }
    if ((int64_t)part->id_base + part->last_id + (part->ids.count - kept) > INT32_MAX)
        NODE_FAIL(part->top, "the objects' ids pass %d", INT32_MAX);
    part->ids.count = tiled->status.failed ? 0 : kept;
}

static ObjectId *find_id(const Part *part, int64_t id) {
    if (!part->ids.count || id < 1 || id > INT32_MAX) return NULL;
    return bsearch(&(ObjectId){.id = (int)id}, part->ids.items, part->ids.count, sizeof(ObjectId), compare_ids);
}

int tiled_object_id(const Tiled *tiled, int64_t id) {
    return find_id(&tiled->part, id) ? tiled->part.id_base + (int)id : 0;
}

// The first with an id keeps it. Others, and those without, are numbered after the highest.
static void identify(Tiled *tiled, const Node *node, MapObject *object) {
    Part *part = &tiled->part;
    ObjectId *entry = find_id(part, written_id(node));
    int id = entry && !entry->taken ? entry->id : ++part->last_id;
    if (entry) entry->taken = true;
    object->id = part->id_base + id;
    char key[2 * FILES_MAX_PATH];
    snprintf(key, sizeof key, "%s%s%d", part->name ? part->name : "", part->name ? "#" : "", id);
    object->key = hoard_text(tiled->hoard, key);
}

static const ObjectText *read_text(Tiled *tiled, const Node *node) {
    const char *family = node_text(node, "fontfamily", "sans-serif");
    if (!tiled_afford(tiled, node, strlen(node->text) + strlen(family))) return NULL;
    static const char *const ACROSS[] = {"left", "center", "right", "justify", NULL};
    int size = node_int(node, "pixelsize", 0, -1, IMAGE_MAX_SIDE); // -1 for a font that was sized in points
    ObjectText text = {
        .text = hoard_text(tiled->hoard, node->text),
        .family = hoard_text(tiled->hoard, family),
        .pixel_size = size > 0 ? size : 16,
        .color = tiled_color(node, "color", COLOR_BLACK),
        .wrap = node_flag(node, "wrap", false),
        .bold = node_flag(node, "bold", false),
        .italic = node_flag(node, "italic", false),
        .across = (uint8_t)(node_choice(node, "halign", 0, ACROSS) % 3),
        .down = (uint8_t)node_choice(node, "valign", 0, (const char *const[]){"top", "center", "bottom", NULL}),
    };
    return hoard_copy(tiled->hoard, &text, sizeof text);
}

static const TilesetNotes *notes_of(const Tiled *tiled, uint32_t gid) {
    const TilesetNotes *notes = &tiled->notes.items[tiled->notes.count - 1];
    while (notes->first > (gid & GID_TILE)) notes--;
    return notes;
}

// From the object's position. A negative size flips the tile.
static Box tile_box(const Tiled *tiled, uint32_t *gid, Point size) {
    enum { BOTTOM_LEFT = 7, BOTTOM = 8 };
    const TilesetNotes *notes = notes_of(tiled, *gid);
    Region region = tiled->tiles.items[*gid & GID_TILE].region;
    if (size.x == 0) size.x = region.width;
    if (size.y == 0) size.y = region.height;
    int alignment = notes->alignment;
    if (!alignment) alignment = tiled->part.lattice.orientation == ISOMETRIC ? BOTTOM : BOTTOM_LEFT;
    int column = (alignment - 1) % 3, row = (alignment - 1) / 3;
    Point center = {size.x * (1 - column) / 2, size.y * (1 - row) / 2};
    *gid ^= (size.x < 0 ? GID_FLIP_X : 0) | (size.y < 0 ? GID_FLIP_Y : 0);
    size = (Point){fabs(size.x), fabs(size.y)};
    if (notes->keeps_aspect) {
        double scale = MIN(size.x / region.width, size.y / region.height);
        size = (Point){region.width * scale, region.height * scale};
    }
    return box_around(center, size.x / 2, size.y / 2);
}

// Its own and its template's win over its tile's, and those over the defaults of its class, which may be its tile's.
static void inherit(Tiled *tiled, const Node *node, MapObject *object) {
    if (object->gid) {
        const Tile *tile = &tiled->tiles.items[object->gid & GID_TILE];
        bool same_class = !*object->class_name || strcmp(object->class_name, tile->class_name) == 0;
        if (same_class) object->class_name = tile->class_name;
        Properties inherited = same_class ? tile->properties : notes_of(tiled, object->gid)->stated[tile->id];
        object->properties = tiled_inherit(tiled, node, object->properties, inherited);
    }
    object->properties = tiled_with_defaults(tiled, node, object->properties, object->class_name, "object");
}

static void read_object(Tiled *tiled, const Node *node, Draft *draft) {
    ObjectFields fields = tiled_object_fields(tiled, node);
    uint32_t gid = tiled_object_gid(tiled, fields.tile);
    if (!tiled_afford(tiled, node, sizeof(MapObject))) return;
    const Node *shape = fields.tile ? NULL : fields.shape;
    Figure figure = tiled_figure(tiled, &tiled->part.lattice, node, shape, fields.tile ? (Point){0, 0} : fields.size);
    if (gid) figure.box = tile_box(tiled, &gid, fields.size);
    Point anchor = point_along(point_along(figure.anchor, draft->layer.offset, 1), tiled->part.position, 1);
    Point middle = box_center(figure.box);
    for (int i = 0; i < figure.count; i++) figure.points[i] = point_minus(figure.points[i], middle);
    MapObject object = {
        .name = fields.name,
        .class_name = fields.class_name,
        .layer = draft->serial,
        .center = point_along(anchor, tiled_turn(middle, fields.rotation), 1),
        .width = figure.box.right - figure.box.left,
        .height = figure.box.bottom - figure.box.top,
        .rotation = fields.rotation,
        .depth = anchor.y,
        .file_y = node_number(node, "y", 0, -TILED_FAR, TILED_FAR) + tiled->part.position.y,
        .gid = gid,
        .text = shape && node_is(shape, "text") ? read_text(tiled, shape) : NULL,
        .outline = {figure.points, figure.count, figure.closed},
        .is_box = figure.is_box,
        .opacity = fields.opacity,
        .visible = fields.visible,
        .properties = fields.properties,
    };
    if (!(fabs(object.center.x) + fabs(object.center.y) + object.width + object.height <= WORLD_EXTENT))
        NODE_FAIL(node, "the object reaches farther than %g pixels", WORLD_EXTENT);
    identify(tiled, node, &object);
    inherit(tiled, node, &object);
    draft->has_looks |= gid || object.text;
    LIST_ADD(NULL, tiled->objects) = object;
}

void tiled_objects(Tiled *tiled, const Node *layer, Draft *draft) {
    draft->layer.in_file_order = strcmp(node_text(layer, "draworder", ""), "index") == 0;
    NODE_EACH (node, layer, "object") read_object(tiled, node, draft);
}
