#include "content/tmx.h"

#include "content/path.h"

#include <float.h>
#include <stdio.h>
#include <string.h>

// 1, 0, or -1 for anything else.
static int parse_flag(const char *text) {
    if (strcmp(text, "true") == 0 || strcmp(text, "1") == 0) return 1;
    return strcmp(text, "false") == 0 || strcmp(text, "0") == 0 ? 0 : -1;
}

static char *color_text(Tmx *tmx, Element element) {
    Color color = tmx_color(element, "value", 0);
    char text[sizeof "#rrggbbaa"];
    snprintf(text, sizeof text, "#%06x%02x", color & 0xffffff, color >> 24);
    return tmx_keep_text(tmx, text);
}

static Property read_property(Tmx *tmx, Element element) {
    const char *type = xml_text(element, "type", "string"), *value = xml_text(element, "value", NULL);
    // A text of several lines is inside the element.
    Property property = {.name = tmx_keep_text(tmx, xml_text(element, "name", "")),
                         .text = value ? tmx_keep_text(tmx, value) : tmx_keep(tmx, xml_content(element))};
    bool set = property.text[0];
    Path path;
    if (strcmp(type, "int") == 0 || strcmp(type, "object") == 0) {
        property.type = PROPERTY_INTEGER;
        property.integer = set ? xml_integer(element, "value", 0, INT64_MIN, INT64_MAX) : 0;
        property.number = (double)property.integer;
    } else if (strcmp(type, "float") == 0) {
        property.type = PROPERTY_NUMBER;
        property.number = set ? xml_number(element, "value", 0, -DBL_MAX, DBL_MAX) : 0;
    } else if (strcmp(type, "bool") == 0) {
        property.type = PROPERTY_BOOLEAN;
        property.integer = set ? parse_flag(property.text) : 0;
        if (property.integer < 0) xml_fail(element, "property '%s' must be true or false", property.name);
    } else if (strcmp(type, "color") == 0) {
        if (set) property.text = color_text(tmx, element);
    } else if (strcmp(type, "file") == 0) {
        if (set && path_clean(xml_path(element), property.text, &path)) property.text = tmx_keep_text(tmx, path.text);
    } else if (strcmp(type, "string") != 0) {
        xml_fail(element, "property '%s': %.40s properties are not supported yet", property.name, type);
    }
    return property;
}

static int compare_properties(const void *a, const void *b) {
    return strcmp(((const Property *)a)->name, ((const Property *)b)->name);
}

Properties tmx_properties(Tmx *tmx, Element owner) {
    LIST(Property) list = {0};
    Element group = xml_child(owner, "properties");
    for (Element element = xml_child(group, "property"); element; element = xml_next(element, "property"))
        LIST_ADD(NULL, list) = read_property(tmx, element);
    if (!list.count) return (Properties){0};
    LIST_SORT(list, compare_properties);
    for (uint32_t i = 1; i < list.count; i++)
        if (compare_properties(&list.items[i - 1], &list.items[i]) == 0)
            xml_fail(group, "there are two properties named '%s'", list.items[i].name);
    return (Properties){tmx_keep(tmx, list.items), (int)list.count};
}

Properties tmx_inherit(Tmx *tmx, Element owner, Properties own, Properties inherited) {
    if (!own.count) return inherited;
    size_t size = (size_t)(own.count + inherited.count) * sizeof(Property);
    if (!inherited.count || !tmx_afford(tmx, owner, size)) return own;
    Properties all = {memcpy(tmx_keep(tmx, memory_alloc(size)), own.items, (size_t)own.count * sizeof(Property)),
                      own.count};
    for (int i = 0; i < inherited.count; i++)
        if (!properties_find(&own, inherited.items[i].name)) all.items[all.count++] = inherited.items[i];
    qsort(all.items, (size_t)all.count, sizeof(Property), compare_properties);
    return all;
}

int tmx_flag(Element owner, const Properties *properties, const char *name, int fallback) {
    const Property *property = properties_find(properties, name);
    if (!property) return fallback;
    // A new property in Tiled is a string until its type is changed, so "true" counts too.
    int flag = property->type == PROPERTY_BOOLEAN ? (int)property->integer : parse_flag(property->text);
    if (flag >= 0) return flag;
    xml_fail(owner, "property '%s' is '%.40s'; it must be a bool", name, property->text);
    return fallback;
}
