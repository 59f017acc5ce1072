#include "content/properties.h"

#include <stdlib.h>
#include <string.h>

static int compare_name(const void *name, const void *property) {
    return strcmp(name, ((const Property *)property)->name);
}

const Property *properties_find(const Properties *properties, const char *name) {
    if (!properties->count) return NULL;
    return bsearch(name, properties->items, (size_t)properties->count, sizeof(Property), compare_name);
}
