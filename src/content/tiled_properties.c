#include "content/path.h"
#include "content/tiled.h"

#include <float.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

enum { DEEPEST_CLASS = 64 };

static Properties read_properties(Tiled *tiled, const Node *owner, const Class *class);

const char *tiled_class(Tiled *tiled, const Node *node) {
    const char *name = node_text(node, "class", "");
    if (!*name) name = node_text(node, "type", "");
    return *name ? hoard_text(tiled->hoard, name) : "";
}

Color tiled_color(const Node *node, const char *attribute, Color fallback) {
    const char *text = node_text(node, attribute, ""), *digits = text + (*text == '#');
    size_t length = strspn(digits, "0123456789abcdefABCDEF");
    bool marked = *text == '#' || strcmp(attribute, "trans") == 0;
    if (marked && !digits[length] && (length == 6 || length == 8))
        return (Color)strtoul(digits, NULL, 16) | (length == 6 ? COLOR_BLACK : 0);
    Color named;
    return color_parse(text, &named) ? named : fallback;
}

static Properties defaults_of(Tiled *tiled, Class *class) {
    if (!class) return (Properties){0};
    if (class->finished) return class->defaults;
    if (class->started || tiled->class_depth == DEEPEST_CLASS) {
        NODE_FAIL(class->node, "the class '%s' holds itself, or is more than %d deep", class->name, DEEPEST_CLASS);
        return (Properties){0};
    }
    class->started = true;
    tiled->class_depth++;
    class->defaults = read_properties(tiled, class->node, NULL);
    tiled->class_depth--;
    class->finished = true;
    return class->defaults;
}

static const char *value_text(Tiled *tiled, const Node *node, const char *type, const char *attribute) {
    // A text of several lines is inside the element.
    const char *text = node_text(node, attribute, node->text);
    if (!*text) return "";
    Path path;
    if (strcmp(type, "color") == 0) {
        Color color = tiled_color(node, attribute, 0);
        snprintf(path.text, sizeof path.text, "#%06x%02x", color & 0xffffff, color >> 24);
        text = path.text;
    } else if (strcmp(type, "file") == 0 && !strstr(text, "://") && path_clean(node->document->path, text, &path)) {
        text = path.text;
    }
    return hoard_text(tiled->hoard, text);
}

static Property read_property(Tiled *tiled, const Node *node, const Class *within);

static Properties read_items(Tiled *tiled, const Node *list) {
    int count = 0;
    NODE_EACH (item, list, "item") count++;
    Property *items = hoard_alloc(tiled->hoard, (size_t)count * sizeof *items);
    count = 0;
    NODE_EACH (item, list, "item") items[count++] = read_property(tiled, item, NULL);
    return (Properties){items, count};
}

// JSON leaves the types of a class's members to the project. Without one, they are guessed from the values.
static const Node *declaration_of(const Node *node, const Class *within) {
    if (!within || !node_text(node, "guessed", NULL)) return node;
    const char *name = node_text(node, "name", "");
    NODE_EACH (member, node_child(within->node, "properties"), "property")
        if (strcmp(node_text(member, "name", ""), name) == 0) return member;
    return node;
}

static Property read_property(Tiled *tiled, const Node *node, const Class *within) {
    const Node *declared = declaration_of(node, within);
    const char *type = node_text(declared, "type", "string");
    const char *value = node_text(node, "default", NULL) ? "default" : "value"; // as objecttypes.xml calls it
    Property property = {.name = hoard_text(tiled->hoard, node_text(node, "name", "")),
                         .text = value_text(tiled, node, type, value)};
    if (strcmp(type, "int") == 0) {
        property.type = PROPERTY_INTEGER;
        property.integer = node_integer(node, value, 0, INT64_MIN, INT64_MAX);
        property.number = (double)property.integer;
    } else if (strcmp(type, "object") == 0) {
        property.type = PROPERTY_OBJECT;
        if (tiled->part.top && node->document == tiled->part.top->document)
            property.integer = tiled_object_id(tiled, node_integer(node, value, 0, INT64_MIN, INT64_MAX));
    } else if (strcmp(type, "float") == 0) {
        property.type = PROPERTY_NUMBER;
        property.number = node_number(node, value, 0, -DBL_MAX, DBL_MAX);
    } else if (strcmp(type, "bool") == 0) {
        property.type = PROPERTY_BOOLEAN;
        property.integer = *property.text && strcmp(property.text, "0") != 0 && strcasecmp(property.text, "false") != 0;
    } else if (strcmp(type, "class") == 0) {
        Class *class = tiled_find_class(tiled, node_text(declared, "propertytype", ""), "property");
        Properties own = read_properties(tiled, node, class);
        property = (Property){property.name, PROPERTY_CLASS, "",
                              .members = tiled_inherit(tiled, node, own, defaults_of(tiled, class))};
    } else if (strcmp(type, "list") == 0) {
        property = (Property){property.name, PROPERTY_LIST, "", .members = read_items(tiled, node)};
    }
    return property;
}

typedef struct Listed {
    Property property;
    uint32_t place;
} Listed;

// Of two with one name, the later comes first.
static int compare_listed(const void *left, const void *right) {
    const Listed *a = left, *b = right;
    int order = strcmp(a->property.name, b->property.name);
    return order ? order : COMPARE(b->place, a->place);
}

static Properties read_properties(Tiled *tiled, const Node *owner, const Class *class) {
    LIST(Listed) list = {0};
    NODE_EACH (child, owner, NULL) {
        bool bare = node_is(child, "property");
        if (!bare && !node_is(child, "properties")) continue;
        for (const Node *node = bare ? child : node_child(child, "property"); node && !tiled->status.failed;
             node = bare ? NULL : node_next(node, "property")) {
            Listed listed = {read_property(tiled, node, class), list.count};
            LIST_ADD(NULL, list) = listed;
        }
    }
    if (!list.count) return (Properties){0};
    LIST_SORT(list, compare_listed);
    Property *items = hoard_alloc(tiled->hoard, list.count * sizeof *items);
    int count = 0;
    LIST_EACH (listed, list)
        if (!count || strcmp(items[count - 1].name, listed->property.name) != 0) items[count++] = listed->property;
    LIST_FREE(NULL, list);
    return (Properties){items, count};
}

// Classes that hold classes share their members here, but whoever copies them out must visit each.
static bool afford_members(Tiled *tiled, const Node *owner, Properties properties) {
    for (int i = 0; i < properties.count; i++) {
        Properties members = properties.items[i].members;
        if (!members.count) continue;
        if (!tiled_afford(tiled, owner, (uint64_t)members.count * sizeof(Property)) ||
            !afford_members(tiled, owner, members))
            return false;
    }
    return true;
}

Properties tiled_properties(Tiled *tiled, const Node *owner) {
    return tiled->viewing ? (Properties){0} : read_properties(tiled, owner, NULL);
}

Properties tiled_inherit(Tiled *tiled, const Node *owner, Properties own, Properties inherited) {
    if (!inherited.count || !afford_members(tiled, owner, inherited)) return own;
    if (!own.count) return inherited;
    size_t size = (size_t)(own.count + inherited.count) * sizeof(Property);
    if (!tiled_afford(tiled, owner, size)) return own;
    Property *items = hoard_alloc(tiled->hoard, size);
    int count = 0;
    for (int a = 0, b = 0; a < own.count || b < inherited.count;) {
        int order = a == own.count ? 1 : b == inherited.count ? -1 : strcmp(own.items[a].name, inherited.items[b].name);
        items[count++] = order <= 0 ? own.items[a++] : inherited.items[b];
        b += order >= 0;
    }
    return (Properties){items, count};
}

Properties tiled_with_defaults(Tiled *tiled, const Node *owner, Properties own, const char *class_name,
                               const char *use) {
    return tiled_inherit(tiled, owner, own, defaults_of(tiled, tiled_find_class(tiled, class_name, use)));
}

Property tiled_retyped(const Property *property, PropertyType type) {
    Property retyped = *property;
    const char *text = property->text;
    char *end;
    retyped.number = strtod(text, &end);
    bool numeric = end > text && !*end;
    retyped.integer = strcasecmp(text, "true") == 0 || strcasecmp(text, "yes") == 0 || (numeric && retyped.number == 1);
    bool boolean = retyped.integer || strcasecmp(text, "false") == 0 || strcasecmp(text, "no") == 0 ||
                   (numeric && retyped.number == 0);
    retyped.type = type;
    return (type == PROPERTY_BOOLEAN ? boolean : numeric) ? retyped : *property;
}

bool tiled_ground(Ground *ground, const Properties *properties, Error *error) {
    for (int i = 0; i < properties->count; i++) {
        const Property *property = &properties->items[i];
        if (ground_set(ground, property, error)) continue;
        Property number = tiled_retyped(property, PROPERTY_NUMBER), flag = tiled_retyped(property, PROPERTY_BOOLEAN);
        if (!ground_set(ground, &number, NULL) && !ground_set(ground, &flag, NULL)) return false;
    }
    return true;
}
