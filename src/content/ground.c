#include "content/ground.h"

#include <string.h>

enum { SOLID, PLATFORM, STAIRS, ELEVATION, OPAQUE, RAMP, OTHER };
static const char *const NAMES[] = {"solid", "platform", "stairs", "elevation", "opaque", "ramp"};
static const uint8_t FLAGS[] = {GROUND_SOLID, GROUND_PLATFORM, GROUND_STAIRS};
static const char *const RAMPS[] = {"", "right", "down", "left", "up"};

static int place_among(const char *const *names, int count, const char *name) {
    int place = 0;
    while (place < count && strcmp(names[place], name) != 0) place++;
    return place;
}

// Tiled offers both int and float, and a maker may pick either.
static bool read_whole(const Property *property, int low, int high, int *whole) {
    double number = property->type == PROPERTY_NUMBER ? property->number : (double)property->integer;
    if (property->type != PROPERTY_NUMBER && property->type != PROPERTY_INTEGER) return false;
    if (!(number >= low && number <= high) || number != (int)number) return false;
    *whole = (int)number;
    return true;
}

// Tiled gives an unset number as 0.
static bool set_cost(Ground *ground, const Property *property, Error *error) {
    double cost = property->type == PROPERTY_NUMBER ? property->number : (double)property->integer;
    bool is_number = property->type == PROPERTY_NUMBER || property->type == PROPERTY_INTEGER;
    if (!is_number || !(cost == 0 || (cost >= 0.01 && cost <= HIGHEST_COST)))
        return error_set(error, "'cost' is that of walking there, and must be a number from 0.01 to %d", HIGHEST_COST);
    ground->cost = (uint16_t)((cost <= FINE_COSTS ? 100 * cost : 100 * FINE_COSTS + cost) + 0.5);
    return true;
}

static bool set_openable(Ground *ground, const Property *property, Error *error) {
    if (property->type != PROPERTY_BOOLEAN)
        return error_set(error, "the property 'openable' must be a bool, true or false");
    ground->flags = (uint8_t)((ground->flags & ~GROUND_OPENABLE) | (property->integer ? GROUND_OPENABLE : 0));
    return true;
}

bool ground_set(Ground *ground, const Property *property, Error *error) {
    if (strcmp(property->name, "cost") == 0) return set_cost(ground, property, error);
    if (strcmp(property->name, "openable") == 0) return set_openable(ground, property, error);
    int name = place_among(NAMES, OTHER, property->name), whole = property->integer != 0;
    bool boolean = property->type == PROPERTY_BOOLEAN;
    if (name < ELEVATION) {
        if (!boolean) return error_set(error, "the property '%s' must be a bool, true or false", property->name);
        int cleared = FLAGS[name] | (name == SOLID || (name == PLATFORM && whole) ? GROUND_SHAPED : 0);
        ground->flags = (uint8_t)((ground->flags & ~cleared) | (whole ? FLAGS[name] : 0));
    } else if (name == ELEVATION) {
        if (!read_whole(property, LOWEST_LEVEL, HIGHEST_LEVEL, &whole))
            return error_set(error, "'elevation' must be a whole number from %d to %d", LOWEST_LEVEL, HIGHEST_LEVEL);
        ground->flags |= GROUND_LEVELED;
        ground->elevation = (int8_t)whole;
    } else if (name == OPAQUE) {
        if (!boolean && !read_whole(property, 0, UINT8_MAX, &whole))
            return error_set(error, "'opaque' must be true, false or a height in levels, up to %d", UINT8_MAX);
        ground->opacity = (uint8_t)whole;
    } else if (name == RAMP) {
        int ramp = place_among(RAMPS, COUNT_OF(RAMPS), property->text);
        if (ramp == COUNT_OF(RAMPS) || (property->type != PROPERTY_TEXT && (!boolean || whole)))
            return error_set(error, "'ramp' must be the way that it rises: right, down, left or up");
        ground->ramp = (uint8_t)ramp;
    }
    return true;
}

bool ground_read(Ground *ground, const Properties *properties, Error *error) {
    for (int i = 0; i < properties->count; i++)
        if (!ground_set(ground, &properties->items[i], error)) return false;
    return true;
}

bool ground_get(Ground ground, const char *name, Property *property) {
    int place = place_among(NAMES, OTHER, name);
    *property = (Property){.name = name, .type = PROPERTY_BOOLEAN, .text = ""};
    if (place < ELEVATION) property->integer = (ground.flags & (place == SOLID ? GROUND_BLOCKS : FLAGS[place])) != 0;
    if (place == ELEVATION || place == OPAQUE) property->integer = place == OPAQUE ? ground.opacity : ground.elevation;
    if (place == ELEVATION || (place == OPAQUE && ground.opacity > 1)) property->type = PROPERTY_INTEGER;
    if (place == RAMP && ground.ramp) property->type = PROPERTY_TEXT, property->text = RAMPS[ground.ramp];
    return place != OTHER;
}
