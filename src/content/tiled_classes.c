#include "content/path.h"
#include "content/tiled.h"

#include <string.h>
#include <strings.h>

static bool is_project(const char *name) {
    return strcasecmp(path_extension(name), ".tiled-project") == 0;
}

static bool is_object_types(const char *name) {
    return strcasecmp(name, "objecttypes.xml") == 0 || strcasecmp(name, "objecttypes.json") == 0;
}

// In the map's folder or the nearest one above it; or NULL.
static const char *nearest_file(const Tiled *tiled, bool (*wanted)(const char *name)) {
    const char *nearest = NULL;
    size_t nearest_length = 0;
    for (int i = 0; i < files_count(tiled->files); i++) {
        const char *path = files_path(tiled->files, i), *slash = strrchr(path, '/');
        size_t length = slash ? (size_t)(slash + 1 - path) : 0;
        if ((nearest && length <= nearest_length) || strncasecmp(path, tiled->path, length) != 0) continue;
        if (wanted(path + length)) nearest = path, nearest_length = length;
    }
    return nearest;
}

static void add_classes(Tiled *tiled, const Node *top) {
    NODE_EACH (node, top, "objecttype") {
        Class class = {.name = node_text(node, "name", ""), .node = node, .place = tiled->classes.count};
        LIST_ADD(NULL, tiled->classes) = class;
    }
}

static int compare_classes(const void *left, const void *right) {
    const Class *a = left, *b = right;
    int order = strcmp(a->name, b->name);
    return order ? order : COMPARE(a->place, b->place);
}

static void read_classes(Tiled *tiled) {
    tiled->knows_classes = true;
    const char *path = nearest_file(tiled, is_project);
    const Node *project = path ? tiled_open(tiled, path, "project") : NULL;
    add_classes(tiled, project);
    // Tiled shrugs when the file that a project names has gone.
    Path named;
    bool names_one = project && path_clean(path, node_text(project, "objectTypesFile", ""), &named);
    path = names_one ? files_find(tiled->files, named.text) : NULL;
    if (!path) path = nearest_file(tiled, is_object_types);
    if (path) add_classes(tiled, tiled_open(tiled, path, "objecttypes"));
    LIST_SORT(tiled->classes, compare_classes);
}

static bool serves(const Class *class, const char *use) {
    const Node *uses = node_child(class->node, "uses");
    return !uses || node_text(uses, use, NULL);
}

Class *tiled_find_class(Tiled *tiled, const char *name, const char *use) {
    if (!*name || tiled->viewing) return NULL;
    if (!tiled->knows_classes) read_classes(tiled);
    Class *classes = tiled->classes.items;
    uint32_t low = 0, high = tiled->classes.count;
    while (low < high) {
        uint32_t middle = (low + high) / 2;
        if (strcmp(classes[middle].name, name) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    for (; low < tiled->classes.count && strcmp(classes[low].name, name) == 0; low++)
        if (serves(&classes[low], use)) return &classes[low];
    return NULL;
}
