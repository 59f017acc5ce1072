// Named values, as Tiled attaches them to maps, layers, tiles and objects.
#pragma once

#include "base/common.h"

typedef enum PropertyType {
    PROPERTY_TEXT,
    PROPERTY_INTEGER,
    PROPERTY_NUMBER,
    PROPERTY_BOOLEAN,
    PROPERTY_OBJECT, // `integer` is a MapObject's id, or 0 for none
    PROPERTY_CLASS,
    PROPERTY_LIST,
} PropertyType;

// Sorted by name, each name once.
typedef struct Properties {
    const struct Property *items;
    int count;
} Properties;

typedef struct Property {
    const char *name;
    PropertyType type;
    const char *text; // never NULL; colours as "#rrggbbaa", which scripts use; files from the game's folder
    int64_t integer;  // also a boolean
    double number;
    Properties members; // of a class, with its defaults; or a list's items, in order and nameless
} Property;

// NULL when there is none of that name.
const Property *properties_find(const Properties *properties, const char *name);
// The property as a bool or a number, if it spells one: a new property is a string, as all were in old versions.
Property tiled_retyped(const Property *property, PropertyType type);
