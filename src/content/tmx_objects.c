#include "content/tmx.h"

#include "base/maths.h"

#include <string.h>

// An object's bounds, from the point that its position names.
typedef struct Bounds {
    double x, y, width, height;
} Bounds;

// What an object says of itself, over what its template says. A template is read once, into one of these.
struct Template {
    char *name, *class_name;
    double width, height, rotation;
    Bounds outline; // of a polygon or a line
    uint32_t gid;
    bool visible, outlined, text;
    Properties properties;
};

static const Template PLAIN = {.name = "", .class_name = "", .visible = true};

static Bounds read_outline(Element shape) {
    const char *text = xml_text(shape, "points", "");
    double low[2] = {0}, high[2] = {0};
    for (int i = 0; text[strspn(text, " ")] || i % 2; i++) {
        char *end;
        double value = strtod(text, &end);
        if (end == text || !(value >= -TMX_FAR && value <= TMX_FAR) || (*end == ',') == i % 2) {
            xml_fail(shape, "'points' must be pairs of numbers, as in \"0,0 16,8\"");
            break;
        }
        low[i % 2] = i < 2 ? value : MIN(low[i % 2], value);
        high[i % 2] = i < 2 ? value : MAX(high[i % 2], value);
        text = end + (*end == ',');
    }
    return (Bounds){low[0], low[1], high[0] - low[0], high[1] - low[1]};
}

// All but the gid, which counts differently in a map and in a template.
static Template read_fields(Tmx *tmx, Element element, Template fields) {
    const char *name = xml_text(element, "name", NULL), *class_name = tmx_class(element);
    if (name) fields.name = tmx_keep_text(tmx, name);
    if (*class_name) fields.class_name = tmx_keep_text(tmx, class_name);
    fields.width = xml_number(element, "width", fields.width, -TMX_FAR, TMX_FAR);
    fields.height = xml_number(element, "height", fields.height, -TMX_FAR, TMX_FAR);
    fields.rotation = xml_number(element, "rotation", fields.rotation, -TMX_FAR, TMX_FAR);
    fields.visible = xml_int(element, "visible", fields.visible, 0, 1);
    fields.text |= xml_child(element, "text") != NULL;
    Element shape = xml_child(element, "polygon");
    if (!shape) shape = xml_child(element, "polyline");
    if (shape) fields.outline = read_outline(shape);
    fields.outlined |= shape != NULL;
    fields.properties = tmx_inherit(tmx, element, tmx_properties(tmx, element), fields.properties);
    return fields;
}

// Turns a template's gid into the map's, and adds its tileset if the map lacks it.
static uint32_t template_gid(Tmx *tmx, Element top, Element object) {
    uint32_t gid = (uint32_t)xml_integer(object, "gid", 0, 0, UINT32_MAX);
    if (!(gid & GID_TILE)) return 0;
    Element source = xml_child(top, "tileset");
    if (!source) return xml_fail(object, "the template has a tile but no <tileset>");
    int id = (int)(gid & GID_TILE) - xml_required_int(source, "firstgid", 1, TILEMAP_MAX_TILES);
    const char *path = tmx_file(tmx, source, "source");
    uint32_t at = 0;
    while (at < tmx->tilesets.count && tmx->tilesets.items[at].path != path) at++;
    if (!path || (at == tmx->tilesets.count && !tmx_tileset(tmx, source, (int)tmx->tiles.count))) return 0;
    const Tileset *tileset = &tmx->tilesets.items[at];
    int end = at + 1 < tmx->tilesets.count ? tileset[1].first_gid : (int)tmx->tiles.count;
    int tile = tileset->first_gid + id;
    if (id < 0 || tile >= end || !tmx->tiles.items[tile].region.image)
        return xml_fail(object, "tile %u is not in the template's tileset", gid & GID_TILE);
    return (gid & (GID_FLIP_X | GID_FLIP_Y | GID_FLIP_DIAGONAL)) | (uint32_t)tile;
}

static Template read_template(Tmx *tmx, Element top) {
    Element object = xml_child(top, "object");
    if (!object || xml_text(object, "template", NULL)) {
        xml_fail(top, "a template must hold one <object>, which cannot have a template itself");
        return PLAIN;
    }
    Template fields = read_fields(tmx, object, PLAIN);
    fields.gid = template_gid(tmx, top, object);
    return fields;
}

static Template template_of(Tmx *tmx, Element element) {
    const char *path = *xml_text(element, "template", "") ? tmx_file(tmx, element, "template") : NULL;
    if (!path) return PLAIN;
    if (!tmx->templates)
        tmx->templates = (Template **)memory_alloc((size_t)files_count(tmx->files) * sizeof(Template *));
    Template **known = &tmx->templates[files_index(tmx->files, path)];
    if (!*known) {
        Element top = xml_open(tmx->files, path, "template", &tmx->status);
        *known = memory_alloc(sizeof **known);
        **known = top ? read_template(tmx, top) : PLAIN;
        xml_close(top);
    }
    return **known;
}

void tmx_free_templates(Tmx *tmx) {
    for (int i = 0; tmx->templates && i < files_count(tmx->files); i++) free(tmx->templates[i]);
    free((void *)tmx->templates);
}

static Bounds find_bounds(const Tmx *tmx, const Template *fields) {
    int gid = (int)(fields->gid & GID_TILE);
    if (!gid) return fields->outlined ? fields->outline : (Bounds){0, 0, fields->width, fields->height};
    const Tileset *tileset = &tmx->tilesets.items[tmx->tilesets.count - 1];
    while (tileset->first_gid > gid) tileset--;
    Region region = tmx->tiles.items[gid].region;
    double width = fields->width != 0 ? fields->width : region.width;
    double height = fields->height != 0 ? fields->height : region.height;
    return (Bounds){-width * tileset->anchor_x, -height * tileset->anchor_y, width, height};
}

static bool read_object(Tmx *tmx, Element element, const LayerStyle *style, Color tint) {
    Template fields = read_fields(tmx, element, template_of(tmx, element));
    if (xml_text(element, "gid", NULL)) {
        fields.gid = (uint32_t)xml_integer(element, "gid", 0, 0, UINT32_MAX);
        tmx_check_gid(tmx, element, &fields.gid);
    }
    bool visible = fields.visible && style->visible;
    if (fields.text && visible) xml_fail(element, "text objects are not supported yet; hide or remove this one");
    if (tmx->status.failed) return false;

    const Tile *tile = &tmx->tiles.items[fields.gid & GID_TILE];
    Bounds bounds = find_bounds(tmx, &fields);
    // Tiled turns an object about its position.
    double across = bounds.x + bounds.width / 2, down = bounds.y + bounds.height / 2;
    double cosine = maths_cos_degrees(fields.rotation), sine = maths_sin_degrees(fields.rotation);
    MapObject object = {
        .id = xml_int(element, "id", 0, 0, INT32_MAX),
        .name = fields.name,
        .class_name = *fields.class_name ? fields.class_name : tile->class_name,
        .x = (float)(style->x + xml_number(element, "x", 0, -TMX_FAR, TMX_FAR) + across * cosine - down * sine),
        .y = (float)(style->y + xml_number(element, "y", 0, -TMX_FAR, TMX_FAR) + across * sine + down * cosine),
        .width = (float)bounds.width,
        .height = (float)bounds.height,
        .rotation = (float)fields.rotation,
        .gid = fields.gid,
        .tint = tint,
        .visible = visible,
        .properties = tmx_inherit(tmx, element, fields.properties, tile->properties),
    };
    LIST_ADD(NULL, tmx->objects) = object;
    return !tmx->status.failed;
}

bool tmx_objects(Tmx *tmx, Element layer, const LayerStyle *style, Color tint) {
    for (Element element = xml_child(layer, "object"); element; element = xml_next(element, "object"))
        if (!read_object(tmx, element, style, tint)) return false;
    return true;
}
