// The maps of other projects, when they are at hand.
#include "content_tilemap.h"

#include "content/path.h"

static void spell_tile(Buffer *out, const Tile *tile) {
    Region region = tile->region;
    if (!region.image) return;
    buffer_format(out, "\ntile %d %s %" PRIx64 " %d,%d %gx%g %g,%g %d", tile->id, tile->class_name, region.image->key,
                  region.x, region.y, tile->size.x, tile->size.y, tile->offset.x, tile->offset.y,
                  tile->animation.count);
    spell_properties(out, tile->properties);
    for (int i = 0; i < tile->shape_count; i++)
        buffer_format(out, " %d %.0f", tile->shapes[i].count, tile->shapes[i].points->x + 0.123);
}

static void spell_layer(Buffer *out, const TileMap *map, const MapLayer *layer) {
    buffer_format(out, "\nlayer %s %s %d %d %g %g,%g %g,%g %x %g %d%d%d%d %" PRIx64, layer->name, layer->class_name,
                  layer->kind, layer->group, layer->number, layer->offset.x, layer->offset.y, layer->parallax.x,
                  layer->parallax.y, layer->tint, layer->opacity, layer->visible, layer->in_file_order, layer->repeat_x,
                  layer->repeat_y, layer->image ? layer->image->key : 0);
    spell_properties(out, layer->properties);
    if (layer->kind == LAYER_OF_TILES) spell_cells(out, map, layer);
}

// TMX keeps six digits of a position.
static void spell_object(Buffer *out, const MapObject *object) {
    buffer_format(out, "\nobject %s %s %s %.0f,%.0f %.0fx%.0f %.0f %x %d %d %s", object->key, object->name,
                  object->class_name, object->center.x + 0.123, object->center.y + 0.123, object->width, object->height,
                  object->rotation, object->gid, object->visible, object->outline.count,
                  object->text ? object->text->text : "");
    spell_properties(out, object->properties);
}

static Buffer spell_file(const Files *files, ImageStore *images, const char *path) {
    Error error;
    TileMap *map = tilemap_load(files, images, path, &error);
    if (!map) {
        fail_msg("%s", error.text);
        abort(); // The analyser does not know that a failure never returns.
    }
    assert_sound(map);
    Buffer out = {0};
    buffer_format(&out, "%d %d,%d %dx%d %x", map->lattice.orientation, map->cells.left, map->cells.top,
                  map->cells.width, map->cells.height, map->background);
    spell_properties(&out, map->properties);
    for (int i = 0; i < map->tile_count; i++) spell_tile(&out, &map->tiles[i]);
    for (int i = 0; i < map->layer_count; i++) spell_layer(&out, map, &map->layers[i]);
    for (int i = 0; i < map->object_count; i++) spell_object(&out, &map->objects[i]);
    tilemap_free(map);
    return out;
}

// These were exported before their TMX was last changed.
static bool is_stale(const char *path) {
    return strstr(path, "/example-city.json") || strstr(path, "/isometric-infinite.tmj") ||
           strstr(path, "/orthogonal-infinite.tmj");
}

static void all_load_and_both_syntaxes_agree(void **state) {
    (void)state;
    Files *files = files_open((const char *[]){"../shared/data/tiled"}, 1, NULL);
    if (!files) skip();
    ImageStore *images = image_store_create(files);
    Buffer list = {0};
    assert_true(files_read_text(files, "MAPS.txt", &list, NULL));
    int pairs = 0;
    for (char *rest = list.data, *path; (path = strsep(&rest, "\n")) && *path;) {
        Buffer spelled = spell_file(files, images, path), twin = {0};
        buffer_format(&twin, "%.*s.tmx", (int)(path_extension(path) - path), path);
        if (strcmp(twin.data, path) != 0 && files_find(files, twin.data) && !is_stale(path)) {
            Buffer other = spell_file(files, images, twin.data);
            assert_string_equal(spelled.data, other.data);
            buffer_free(&other);
            pairs++;
        }
        buffer_free(&spelled);
        buffer_free(&twin);
    }
    assert_true(pairs > 0);
    buffer_free(&list);
    image_store_destroy(images);
    files_close(files);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(all_load_and_both_syntaxes_agree)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
