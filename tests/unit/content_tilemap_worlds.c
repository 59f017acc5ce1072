// Worlds, and which files under maps/ are maps.
#include "content_tilemap.h"

#define NAMED(name, cells) "<layer name='" name "'>" CSV(cells) "</layer>"
#define PAIR                                                                                                           \
    "<objectgroup name='things'><object id='1' x='1'>" HAS("to", "object",                                             \
                                                           "2") "</object><object id='2'/></objectgroup>"
#define TWO_MAPS(x, y) "{'maps':[{'fileName':'a.tmx'}, {'fileName':'parts/B.tmx', 'x':" x ", 'y':" y "}]}"

static const TileMap *try_world(Folder *folder, const char *text) {
    write_quoted("game/maps/land.world", text);
    return try_named(folder, "land");
}

static void a_world_is_one_map(void **state) {
    write_text("game/art/set.tsx", "<tileset " SHEET "</tileset>");
    write_text("game/maps/a.tmx", MAP_WITH(SIZE, "<tileset firstgid='1' source='../art/set.tsx'/>" NAMED(
                                                     "floor", "1,2,3,4") PAIR NAMED("roof", "5,0,0,0")));
    write_text("game/maps/parts/b.tmx", MAP_WITH(SIZE, "<tileset firstgid='11' source='../../art/set.tsx'/>"
                                                       "<imagelayer name='sky' offsetx='1'/>" NAMED(
                                                           "floor", "15,16,17,18") NAMED("roof", "0,0,0,11") PAIR));
    const TileMap *map = loaded(*state, try_world(*state, TWO_MAPS("-16", "8")));
    assert_sound(map);
    assert_int_equal(map->tileset_count, 1);
    assert_true(map->cells.left == -2 && map->infinite);
    assert_numbers(map, "sky=-102 floor=-101 roof=-100 things=0 roof=100");
    assert_point(map->layers[0].offset, -15, 8);
    assert_cells(map, 1, "..12/5634/78..");
    assert_cells(map, 2, "..../..../.1..");
    assert_cells(map, 4, "..5./..../....");
    const MapObject *objects = map->objects;
    assert_string_equal(objects[0].key, "a#1");
    assert_string_equal(objects[3].key, "parts/b#2");
    assert_point(objects[2].center, -15, 8);
    for (int i = 0; i < 4; i += 2) assert_int_equal(objects[i].properties.items->integer, objects[i + 1].id);
}

static void patterns_place_maps_by_their_names(void **state) {
    write_text("game/maps/ow-p0-n0.tmx", MAP("<group>" LAYER("1,1,1,1") "</group>"));
    write_text("game/maps/ow-p1-n-1.tmx", MAP("<group>" LAYER("2,2,2,2") "</group>"));
    write_text("game/maps/ow-p2-n0.tmx.bak", "");
    write_text("game/maps/old/ow-p2-n0.tmx", "");
    const TileMap *map =
        loaded(*state, try_world(*state, "{'patterns':[{'multiplierX':16, 'multiplierY':8, 'offsetX':8,"
                                         "'regexp':'(?:ow|uw)-p(\\\\d{1,2})-n([\\\\-\\\\d]+)\\\\.tmx'}]}"));
    assert_true(map->cells.left == 1 && map->cells.top == -1 && map->tileset_count == 1 && map->layer_count == 2);
    assert_cells(map, 1, "..22/1122/11..");
}

static void slanted_worlds_keep_their_pixels(void **state) {
    const char *cases[][3] = {
        {"orientation='isometric' " SIZE, "orientation='isometric' width='2' height='3' tilewidth='8' tileheight='8'",
         "{'maps':[{'fileName':'a.tmx', 'x':3, 'y':-4}, {'fileName':'b.tmx', 'x':11, 'y':8}]}"},
        {"orientation='staggered' " SIZE, "orientation='staggered' staggerindex='even' " SIZE,
         "{'maps':[{'fileName':'a.tmx'}, {'fileName':'b.tmx', 'x':16, 'y':12}]}"},
    };
    const Point corners[] = {{19, 8}, {20, 12}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        for (int part = 0; part < 2; part++) {
            Buffer text = {0};
            buffer_format(&text, MAP_WITH("%s", TILES("") "<layer width='1' height='1'>" CSV("%d") "</layer>"),
                          cases[i][part], part + 1);
            write_text(part ? "game/maps/b.tmx" : "game/maps/a.tmx", text.data);
            buffer_free(&text);
        }
        const TileMap *map = loaded(*state, try_world(*state, cases[i][2]));
        Cell cell = lattice_cell_at(&map->lattice, point_along(corners[i], (Point){4, 4}, 1));
        assert_int_equal(layer_gid(map->layers, cell), 2);
        assert_point(lattice_corner(&map->lattice, cell), corners[i].x, corners[i].y);
    }
}

static void bad_worlds_are_explained(void **state) {
    Folder *folder = *state;
    write_text("game/maps/a.tmx", MAP(""));
    write_text("game/maps/parts/b.tmx", MAP_WITH(SIZE, ""));
    write_text("game/maps/c.tmx", MAP_WITH("orientation='isometric' " SIZE, ""));
    const char *cases[][2] = {
        {"{\n'maps':[", "maps/land.world:2: malformed JSON"},
        {"{}", "maps/land.world: the world has no maps"},
        {"{'maps':[{}]}", "no 'fileName'"},
        {"{'maps':[{'fileName':'z.tmx'}]}", "maps/land.world: maps/z.tmx: there is no such file"},
        {"{'maps':[{'fileName':'land.world'}]}", "maps/land.world:1: "},
        {"{'maps':[{'fileName':'a.tmx'}, {'fileName':'c.tmx'}]}", "maps/c.tmx:1: its cells (isometric, 8x8)"},
        {TWO_MAPS("17", "0"), "maps/parts/b.tmx:1: maps/land.world puts it at 17, 0, which is off the grid"},
        {TWO_MAPS("80000", "0"), "the limit is 8192 each way"},
        {TWO_MAPS("'16'", "0"), "must be numbers"},
        {TWO_MAPS("1e30", "0"), "pixels from 0, 0"},
        {"{'patterns':[{'regexp':'(\\\\d+)'}]}", "must capture two numbers"},
        {"{'patterns':[{'regexp':'((a{9}){9}){9}'}]}", "must capture two numbers"},
        {"{'patterns':[{'regexp':'(a*)(a*)\\\\1'}]}", "must capture two numbers"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_null(try_world(folder, cases[i][0]));
        ASSERT_SAYS(folder->error, cases[i][1]);
    }
}

static void json_files_are_told_apart_by_their_contents(void **state) {
    Folder *folder = *state;
    write_text("game/maps/town.tmx", MAP(""));
    write_quoted("game/maps/town.json", "{'name':'layers', 'grid':{'orientation':'orthogonal'}, 'tilewidth':8,"
                                        "'tileheight':8, 'image':'../art/tiles.png'}");
    write_quoted("game/maps/bat.json", "{'object':{}}");
    write_quoted("game/maps/notes.json", "{'frames':[], 'meta':{'layers':[]}}");
    write_quoted("game/maps/cave.json", JSON_MAP(""));
    write_quoted("game/maps/torn.json", "{'height':");
    write_quoted("game/maps/twin.tmj", JSON_MAP(""));
    write_quoted("game/maps/twin.tmx", MAP(""));
    loaded(folder, try_named(folder, "town"));
    loaded(folder, try_named(folder, "cave"));
    const Tileset *tileset =
        assets_tileset(folder->assets, assets_find(folder->assets, ASSET_TILESET, "town", NULL), NULL);
    assert_string_equal(tileset->name, "town");
    assert_ptr_equal(tileset->tiles[7].tileset, tileset);
    assert_false(assets_exist(folder->assets, ASSET_MAP, "bat") || assets_exist(folder->assets, ASSET_MAP, "notes") ||
                 assets_exist(folder->assets, ASSET_TILESET, "cave"));
    assert_null(try_named(folder, "torn"));
    ASSERT_SAYS(folder->error, "maps/torn.json:1: malformed JSON");
    assert_null(try_named(folder, "twin"));
    ASSERT_SAYS(folder->error, "has the same name as");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(a_world_is_one_map),
        FOLDER_TEST(patterns_place_maps_by_their_names),
        FOLDER_TEST(slanted_worlds_keep_their_pixels),
        FOLDER_TEST(bad_worlds_are_explained),
        FOLDER_TEST(json_files_are_told_apart_by_their_contents),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
