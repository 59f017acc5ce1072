#include "content/tiled.h"

#include <string.h>

static bool may_hold_actors(const Draft *draft, bool choosy) {
    if (draft->layer.kind != LAYER_OF_OBJECTS) return false;
    return !choosy || (draft->layer.visible && !(draft->layer.ground.flags & GROUND_SOLID) && draft->above < 0 &&
                       draft->side != SIDE_STATED);
}

// -1 when there is no object layer.
static int actors_layer(const Drafts *drafts) {
    for (int choosy = 1; choosy >= 0; choosy--)
        for (int i = (int)drafts->count - 1; i >= 0; i--)
            if (may_hold_actors(&drafts->items[i], choosy)) return i;
    return -1;
}

static void choose_sides(Drafts *drafts) {
    int top = actors_layer(drafts), bottom = top;
    // Makers often keep doors and markers in layers of their own, just over the one with their people.
    for (int i = top - 1; i >= 0 && !drafts->items[bottom].has_looks; i--) {
        LayerKind kind = drafts->items[i].layer.kind;
        if (kind == LAYER_OF_TILES || kind == LAYER_OF_IMAGE) break;
        if (kind == LAYER_OF_OBJECTS) bottom = i;
    }
    for (int i = 0; i < (int)drafts->count; i++) {
        Draft *draft = &drafts->items[i];
        if (draft->side == SIDE_STATED) continue;
        draft->side = top < 0 || i < bottom ? SIDE_UNDER : i > top ? SIDE_OVER : SIDE_ACTORS;
        if (draft->above >= 0) draft->side = draft->above ? SIDE_OVER : SIDE_UNDER;
    }
}

static bool same_properties(Properties a, Properties b) {
    for (int i = 0; a.count == b.count && i < a.count; i++) {
        const Property *x = &a.items[i], *y = &b.items[i];
        if (strcmp(x->name, y->name) != 0 || x->type != y->type || strcmp(x->text, y->text) != 0 ||
            x->integer != y->integer || !same_properties(x->members, y->members))
            return false;
    }
    return a.count == b.count;
}

// Whether two maps of a world can share a layer without either looking or acting otherwise.
static bool alike(const Draft *first, const Draft *second) {
    const MapLayer *a = &first->layer, *b = &second->layer;
    return a->kind == b->kind && a->kind != LAYER_OF_IMAGE && a->group == b->group && strcmp(a->name, b->name) == 0 &&
           (first->side == second->side || a->kind == LAYER_OF_LAYERS) && strcmp(a->class_name, b->class_name) == 0 &&
           a->offset.x == b->offset.x && a->offset.y == b->offset.y && a->parallax.x == b->parallax.x &&
           a->parallax.y == b->parallax.y && a->tint == b->tint && a->opacity == b->opacity && a->blend == b->blend &&
           a->visible == b->visible && a->hides_itself == b->hides_itself && a->in_file_order == b->in_file_order &&
           same_properties(a->properties, b->properties);
}

// Each of the part's layers lands above the one before it, so that its own order is kept. Returns its place.
static uint32_t merge_layer(Tiled *tiled, Draft *draft, uint32_t lowest) {
    Drafts *all = &tiled->drafts;
    for (uint32_t at = lowest; at < all->count; at++) {
        if (!alike(&all->items[at], draft)) continue;
        LIST_EACH (patch, draft->patches) LIST_ADD(NULL, all->items[at].patches) = *patch;
        LIST_FREE(NULL, draft->patches);
        return at;
    }
    if (all->count == TILEMAP_MAX_LAYERS)
        NODE_FAIL(tiled->part.top, "the maps of a world have at most %d different layers", TILEMAP_MAX_LAYERS);
    while (lowest < all->count && all->items[lowest].side < draft->side && draft->side != SIDE_STATED &&
           draft->layer.kind != LAYER_OF_LAYERS && draft->above < 0)
        lowest++;
    draft->serial = (int)all->count;
    LIST_ADD(NULL, *all) = *draft;
    memmove(all->items + lowest + 1, all->items + lowest, (all->count - 1 - lowest) * sizeof(Draft));
    all->items[lowest] = *draft;
    return lowest;
}

void tiled_merge_layers(Tiled *tiled, uint32_t first_object) {
    Drafts *own = &tiled->part.drafts;
    choose_sides(own);
    uint32_t lowest = 0;
    LIST_EACH (draft, *own) {
        if (draft->layer.group >= 0) draft->layer.group = own->items[draft->layer.group].serial;
        uint32_t at = merge_layer(tiled, draft, lowest);
        draft->serial = tiled->drafts.items[at].serial;
        lowest = at + 1;
    }
    for (uint32_t i = first_object; i < tiled->objects.count; i++)
        tiled->objects.items[i].layer = own->items[tiled->objects.items[i].layer].serial;
    LIST_FREE(NULL, *own);
}

// A group takes the number of the next layer on its side, and no step of its own.
static void number_layers(Drafts *drafts) {
    int counts[SIDE_STATED + 1] = {0}, passed[SIDE_STATED + 1] = {0};
    LIST_EACH (draft, *drafts) counts[draft->side] += draft->layer.kind != LAYER_OF_LAYERS;
    double step = 1;
    while (LAYER_MAP_ABOVE + (counts[SIDE_OVER] - 1) * step >= LAYER_LIGHT) step /= 2;
    LIST_EACH (draft, *drafts) {
        int place = MIN(passed[draft->side], MAX(0, counts[draft->side] - 1));
        if (draft->side == SIDE_UNDER) draft->layer.number = LAYER_MAP - MAX(0, counts[SIDE_UNDER] - 1 - place);
        if (draft->side == SIDE_ACTORS) draft->layer.number = LAYER_ACTORS;
        if (draft->side == SIDE_OVER) draft->layer.number = LAYER_MAP_ABOVE + place * step;
        passed[draft->side] += draft->layer.kind != LAYER_OF_LAYERS;
    }
}

// `places` gives a layer's index by its serial.
static void order_objects(Tiled *tiled, const int *places) {
    uint32_t *starts = hoard_alloc(&tiled->scratch, (tiled->drafts.count + 1) * sizeof *starts);
    LIST_EACH (object, tiled->objects) {
        object->layer = places[object->layer];
        starts[object->layer + 1]++;
    }
    for (uint32_t i = 0; i < tiled->drafts.count; i++) starts[i + 1] += starts[i];
    MapObject *objects = hoard_alloc(tiled->hoard, tiled->objects.count * sizeof *objects);
    LIST_EACH (object, tiled->objects) objects[starts[object->layer]++] = *object;
    tiled->owned->map.objects = objects;
    tiled->owned->map.object_count = (int)tiled->objects.count;
}

void tiled_finish_layers(Tiled *tiled) {
    TileMap *map = &tiled->owned->map;
    number_layers(&tiled->drafts);
    MapLayer *layers = hoard_alloc(tiled->hoard, tiled->drafts.count * sizeof *layers);
    int *places = hoard_alloc(&tiled->scratch, tiled->drafts.count * sizeof *places);
    Node whole = {.document = &(Document){.path = tiled->path, .status = &tiled->status}, .line = 1};
    LIST_EACH (draft, tiled->drafts) {
        tiled_pack_cells(tiled, &whole, draft);
        if (draft->layer.group >= 0) draft->layer.group = places[draft->layer.group];
        places[draft->serial] = map->layer_count;
        layers[map->layer_count++] = draft->layer;
    }
    map->layers = layers;
    order_objects(tiled, places);
}
