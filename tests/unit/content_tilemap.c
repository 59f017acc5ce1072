#include "content_folder.h"

#define HEAD "<map width='2' height='2' tilewidth='8' tileheight='8'>"
#define SHEET "tilewidth='8' tileheight='8'><image source='../art/tiles.png'/>"
#define TILES(inside) "<tileset firstgid='1' " SHEET inside "</tileset>"
#define CSV(cells) "<data encoding='csv'>" cells "</data>"
#define LAYER(cells) "<layer>" CSV(cells) "</layer>"
#define FLAG(name, value) "<properties><property name='" name "' type='bool' value='" value "'/></properties>"
#define MAP(inside) HEAD TILES("") inside "</map>"

static const TileMap *try_map(Folder *folder, Bytes text) {
    write_png("game/art/tiles.png", 32, 16);
    write_bytes("game/maps/a.tmx", text.data, text.size);
    folder_open(folder, "game", NULL);
    return assets_map(folder->assets, assets_find(folder->assets, ASSET_MAP, "a", NULL), &folder->error);
}

static const TileMap *load(Folder *folder, const char *text) {
    const TileMap *map = try_map(folder, (Bytes){text, strlen(text)});
    if (!map) fail_msg("%s", folder->error.text);
    return map;
}

static void every_encoding_gives_the_same_cells(void **state) {
    const TileMap *map = load(
        *state,
        "\xef\xbb\xbf<?xml version='1.0'?>\r\n<!DOCTYPE map SYSTEM 'absent.dtd'>\r\n" MAP(LAYER(
            "\r\n1,0,\r\n2147483650,1610612744\r\n") "<layer><data><tile gid='1'/><tile/><tile gid='2147483650'/><tile "
                                                     "gid='1610612744'/></data></layer>"
                                                     "<layer><data encoding='base64'>\n "
                                                     "AQAAAAAAAAACAACACAAAYA==\n</data></layer>"
                                                     "<layer><data encoding='base64' "
                                                     "compression='zlib'>eJxjZIAAJgaGBg4GhgQAAzAA7A==</data></layer>"
                                                     "<layer><data encoding='base64' "
                                                     "compression='gzip'>H4sIAAAAAAACA2NkgAAmBoYGDgaGBACcJBY5EAAAAA==</"
                                                     "data></layer>"
                                                     "<layer><data encoding='base64' "
                                                     "compression='zstd'>KLUv/SAQgQAAAQAAAAAAAAACAACACAAAYA==</data></"
                                                     "layer>"));
    const uint32_t expected[] = {1, 0, 2 | GID_FLIP_X, 8 | GID_FLIP_Y | GID_FLIP_DIAGONAL};
    assert_int_equal(map->layer_count, 6);
    for (int i = 0; i < 6; i++) assert_memory_equal(map->layers[i].gids, expected, sizeof expected);
    assert_int_equal(map->overhang, 0);
}

static uint32_t corner(const TileMap *map, int gid) {
    Region region = map->tiles[gid].region;
    return region.image->pixels[region.y * region.image->width + region.x];
}

static void tilesets_are_cut_as_drawn(void **state) {
    write_text("game/art/Spaced.tsx", "<tileset tilewidth='8' tileheight='6' margin='1' spacing='2'>"
                                      "<tileoffset x='-3' y='2'/><image source='TILES.png' trans='010100'/></tileset>");
    const TileMap *map = load(*state, MAP("<tileset firstgid='5' source='..\\art\\spaced.tsx'/>"
                                          "<tileset firstgid='20'><tile id='3' x='4' y='2' width='20' "
                                          "height='9'><image source='../art/tiles.png'/></tile>"
                                          "</tileset>" LAYER("4,5,9,23")));
    assert_int_equal(corner(map, 4), 0xff180000);
    assert_int_equal(corner(map, 5), 0);
    assert_int_equal(corner(map, 9), 0xff0b0900);
    assert_int_equal(corner(map, 23), 0xff040200);
    assert_int_equal(map->tiles[9].offset_x, -3);
    assert_null(map->tiles[22].region.image);
    assert_ptr_equal(map->tiles[1].region.image, map->tiles[23].region.image);
    assert_int_equal(map->overhang, 12);
}

static void animations_keep_time(void **state) {
    const TileMap *map = load(
        *state, HEAD TILES("<tile id='0'><animation><frame tileid='1' duration='110'/><frame tileid='2' duration='5'/>"
                           "<frame tileid='3' duration='218'/></animation></tile>") "</map>");
    for (uint32_t tick = 0; tick < 216000; tick++) {
        uint32_t ms = tick * 1000 / TICKS_PER_SECOND % 333;
        assert_int_equal(animation_frame(&map->tiles[1].animation, tick), 2 + (ms >= 110) + (ms >= 115));
    }
}

#define SHAPE "<objectgroup><object width='4' height='4'/></objectgroup>"

static void solid_cells_come_from_tiles_shapes_and_layers(void **state) {
    const TileMap *map =
        load(*state, HEAD TILES("<tile id='0'>" FLAG("solid", "true") "</tile><tile id='1'>" SHAPE "</tile>"
                                                                      "<tile id='2'>" FLAG("solid", "false") SHAPE
                                "</tile>") LAYER("1,2,3,0") LAYER("4,4,4,0") "<layer visible='0'>" FLAG("solid", "true")
                         CSV("0,0,0,4") "</layer></map>");
    assert_memory_equal(map->solid, "\1\1\0\1", 4);
}

#define EMPTY CSV("0,0,0,0") "</layer>"

static void layers_inherit_from_groups(void **state) {
    const TileMap *map = load(
        *state, MAP("<objectgroup/><layer>" EMPTY "<layer>" FLAG("above", "true") EMPTY
                    "<group offsetx='3' opacity='0.5' tintcolor='#ff8000'><objectgroup><object x='1'/></objectgroup>"
                    "<group visible='0' offsetx='1.5'><layer name='roof' opacity='0.5' tintcolor='#80ffff'>" EMPTY
                    "</group></group>"
                    "<layer>" FLAG("above", "false") EMPTY));
    for (int i = 0; i < 4; i++) assert_int_equal(map->layers[i].above, i == 1 || i == 2);
    const TileLayer *roof = &map->layers[2];
    assert_string_equal(roof->name, "roof");
    assert_true(roof->offset_x == 4.5 && !roof->visible && map->layers[3].visible && map->objects[0].x == 4);
    assert_int_equal(roof->tint, 0x40808000);
    assert_false(load(*state, MAP("<layer>" EMPTY))->layers[0].above);
}

#define PROPERTY(attributes) "<property " attributes "/>"

static const char OBJECTS[] =
    HEAD TILES("<tile id='1' type='chest'><properties>" PROPERTY("name='gold' type='int' value='5'")
                   PROPERTY("name='locked' type='bool' value='true'") "</properties></tile>")
        LAYER("1,2,3,4") "<objectgroup><object id='7' name='Zoë &amp; co' class='door' x='10' y='20' width='4' "
                         "height='6'><properties>" PROPERTY("name='speed' type='float' value='1.5'")
                             PROPERTY("name='glow' type='color' value='#80102030'")
                                 PROPERTY("name='to' type='file' value='b.tmx'") "<property "
                                                                                 "name='note'>one\r\ntwo</property></"
                                                                                 "properties></object>"
                                                                                 "<object gid='2' x='10' "
                                                                                 "y='20'><properties>" PROPERTY(
                                                                                     "name='gold' type='int' "
                                                                                     "value='9'") "</properties></"
                                                                                                  "object>"
                                                                                                  "<object "
                                                                                                  "type='beam' x='10' "
                                                                                                  "y='20' width='4' "
                                                                                                  "height='6' "
                                                                                                  "rotation='90'/>"
                                                                                                  "<object x='10' "
                                                                                                  "y='20'><polygon "
                                                                                                  "points='0,0 -4,2 "
                                                                                                  "8,6'/></object>"
                                                                                                  "<object "
                                                                                                  "template='../art/"
                                                                                                  "bat.tx' x='10' "
                                                                                                  "y='20' "
                                                                                                  "name='own'/></"
                                                                                                  "objectgroup></map>";

static void write_template(void) {
    write_text("game/art/bats.tsx", "<tileset objectalignment='center' " SHEET "</tileset>");
    write_text("game/art/bat.tx",
               "<template><tileset firstgid='1' source='bats.tsx'/>"
               "<object name='bat' type='foe' gid='2147483651'>" FLAG("flies", "true") "</object></template>");
}

static void objects_have_centres_classes_and_properties(void **state) {
    write_template();
    const TileMap *map = load(*state, OBJECTS);
    const struct {
        const char *name, *class_name;
        float x, y;
    } expected[] = {{"Zoë & co", "door", 12, 23},
                    {"", "chest", 14, 16},
                    {"", "beam", 7, 22},
                    {"", "", 12, 23},
                    {"own", "foe", 10, 20}};
    assert_int_equal(map->object_count, COUNT_OF(expected));
    const MapObject *objects = map->objects;
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        assert_string_equal(objects[i].name, expected[i].name);
        assert_string_equal(objects[i].class_name, expected[i].class_name);
        assert_true(objects[i].x == expected[i].x && objects[i].y == expected[i].y);
    }
    assert_true(properties_find(&objects[0].properties, "speed")->number == 1.5);
    assert_string_equal(properties_find(&objects[0].properties, "glow")->text, "#10203080");
    assert_string_equal(properties_find(&objects[0].properties, "to")->text, "maps/b.tmx");
    assert_string_equal(properties_find(&objects[0].properties, "note")->text, "one\ntwo");
    assert_int_equal(objects[1].properties.count, 2);
    assert_int_equal(properties_find(&objects[1].properties, "gold")->integer, 9);
    assert_int_equal(properties_find(&objects[4].properties, "flies")->type, PROPERTY_BOOLEAN);
    assert_true(objects[4].gid & GID_FLIP_X);
    assert_int_equal(corner(map, objects[4].gid & GID_TILE), 0xff100000);
}

static void bad_and_unsupported_maps_are_explained(void **state) {
    Folder *folder = *state;
    write_text("game/maps/loop.tx", "<template><object template='loop.tx'/></template>");
    write_text("game/maps/tiles.tsj", "{}");
    const char *cases[][2] = {
        {"", "maps/a.tmx:1: the file is empty"},
        {"<map>\n<layer>\n</map>\n\n", "maps/a.tmx:3: malformed XML"},
        {"<tileset/>", "expected <map>"},
        {" {\"width\": 2}", "JSON formats are not supported yet"},
        {"<!DOCTYPE map [<!ENTITY a 'b'>]>" MAP("&a;"), "entities are not allowed"},
        {"<!DOCTYPE map [<!ENTITY % a SYSTEM 'loop.tx'>%a;]>" MAP(""), "entities are not allowed"},
        {"<map orientation='isometric'/>", "isometric maps are not supported yet"},
        {"<map infinite='1'/>", "infinite maps are not supported yet"},
        {"<map width='8192' height='8192' tilewidth='8' tileheight='8'>"
         "<layer/><layer/><layer/><layer/><layer/></map>",
         "limit of 1024 MiB"},
        {"<map/>", "<map> has no 'width'"},
        {"<map width='8193'/>", "from 1 to 8192"},
        {MAP("<tileset firstgid='9' source='tiles.tsj'/>"), "maps/tiles.tsj:1: Tiled's JSON"},
        {MAP("<tileset firstgid='9' source='../../out.tsx'/>"), "'../../out.tsx' lies outside the game"},
        {MAP("<tileset firstgid='9' source='C:/art/out.tsx'/>"), "outside the game"},
        {MAP("\n<tileset firstgid='9' source='none.tsx'/>"), "maps/a.tmx:2: maps/none.tsx: there is no such file"},
        {MAP("<tileset firstgid='1048570' " SHEET "</tileset>"), "at most 1048576 tiles"},
        {HEAD TILES("<tile id='0'><animation><frame tileid='8' duration='1'/></animation></tile>") "</map>", "tile 8"},
        {MAP(LAYER("1,1,1")), "holds 3 cells, but the map has 4"},
        {MAP(LAYER("1,1,1,1,1")), "more cells"},
        {MAP(LAYER("1,-1,1,1")), "cell 2 of the layer is '-1'"},
        {MAP(LAYER("1,1,9,1")), "tile 9 is in none of the map's tilesets (layer '', cell 0, 1)"},
        {MAP("<layer><data encoding='base64'>AA*A</data></layer>"), "not base64"},
        {MAP("<layer><data encoding='base64' compression='zlib'>AAAA</data></layer>"), "zlib data is damaged"},
        {MAP("<layer><data encoding='base64' compression='zstd'>AAAA</data></layer>"), "zstd data is damaged"},
        {MAP("<layer opacity='nan'>" EMPTY), "'opacity' of <layer> is 'nan'"},
        {MAP("<layer parallaxx='2'>" EMPTY), "parallax is not supported yet"},
        {MAP("<imagelayer><image source='x.png'/></imagelayer>"), "image layers are not supported yet"},
        {MAP("<properties>" PROPERTY("name='a' type='class'") "</properties>"),
         "class properties are not supported yet"},
        {MAP("<group><properties>" PROPERTY("name='solid' value='yes'") "</properties></group>"), "must be a bool"},
        {MAP("<objectgroup><object gid='9'/></objectgroup>"), "tile 9"},
        {MAP("<objectgroup><object><text/></object></objectgroup>"), "text objects are not supported yet"},
        {MAP("<objectgroup><object><polygon points='1,2 3'/></object></objectgroup>"), "pairs of numbers"},
        {MAP("<objectgroup><object template='loop.tx'/></objectgroup>"), "maps/loop.tx:1: a template must"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_null(try_map(folder, (Bytes){cases[i][0], strlen(cases[i][0])}));
        ASSERT_SAYS(folder->error, cases[i][1]);
    }
}

static void assert_drawable(const TileMap *map, uint32_t gid) {
    if (!gid) return;
    assert_in_range(gid & GID_TILE, 1, map->tile_count - 1);
    Region region = map->tiles[gid & GID_TILE].region;
    assert_true(region.x + region.width <= region.image->width && region.y + region.height <= region.image->height);
}

static void assert_whole_or_refused(const TileMap *map, const Error *error) {
    if (!map) {
        ASSERT_SAYS(*error, ": ");
        return;
    }
    for (int i = 0; i < map->object_count; i++) assert_drawable(map, map->objects[i].gid);
    for (int layer = 0; layer < map->layer_count; layer++)
        for (int i = 0; i < map->width * map->height; i++) assert_drawable(map, map->layers[layer].gids[i]);
}

static void load_damaged(void *context, Bytes damaged) {
    Folder *folder = context;
    folder->error = (Error){0};
    assert_whole_or_refused(try_map(folder, damaged), &folder->error);
}

static void damage_never_gives_a_broken_map(void **state) {
    write_template();
    damage_repeatedly((Bytes)BYTES(OBJECTS), 600, load_damaged, *state);
}

static void maps_from_other_projects_load_or_name_what_they_lack(void **state) {
    (void)state;
    Files *files = files_open((const char *[]){"../shared/data/tiled"}, 1, NULL);
    if (!files) skip();
    ImageStore *images = image_store_create(files);
    Error error;
    for (int i = 0; i < files_count(files); i++) {
        if (!strstr(files_path(files, i), ".tm")) continue;
        TileMap *map = tilemap_load(files, images, files_path(files, i), &error);
        assert_whole_or_refused(map, &error);
        if (!map) ASSERT_SAYS(error, "not supported yet");
        tilemap_free(map);
    }
    TileMap *island = tilemap_load(files, images, "mapeditor-tiled/examples/rpg/island.tmx", NULL);
    assert_true(island->width == 58 && island->layer_count == 3 && island->tiles[38].animation.count == 4);
    assert_string_equal(island->objects[0].class_name, "start");
    tilemap_free(island);
    image_store_destroy(images);
    files_close(files);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(every_encoding_gives_the_same_cells),
        FOLDER_TEST(tilesets_are_cut_as_drawn),
        FOLDER_TEST(animations_keep_time),
        FOLDER_TEST(solid_cells_come_from_tiles_shapes_and_layers),
        FOLDER_TEST(layers_inherit_from_groups),
        FOLDER_TEST(objects_have_centres_classes_and_properties),
        FOLDER_TEST(bad_and_unsupported_maps_are_explained),
        FOLDER_TEST(damage_never_gives_a_broken_map),
        cmocka_unit_test(maps_from_other_projects_load_or_name_what_they_lack),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
