// Cells, tilesets and layers.
#include "content_tilemap.h"

#define PACKED(compression, text) "<layer><data encoding='base64' compression='" compression "'>" text "</data></layer>"

static void every_encoding_gives_the_same_cells(void **state) {
    const char *maps[] = {
        "\xef\xbb\xbf<?xml version='1.0'?>\r\n<!DOCTYPE map SYSTEM 'absent.dtd'>\r\n" MAP(
            LAYER("\r\n1,0,\r\n2147483650,1879048200\r\n")),
        MAP("<layer><data><tile gid='1'/><tile/><tile gid='2147483650'/><tile gid='1610612744'/></data></layer>"),
        MAP(PACKED("", "\n AQAAAAAAAAACAA\n CACAAAYA==\n")),
        MAP(PACKED("zlib", "eJxjZIAAJgaGBg4GhgQAAzAA7A==")),
        MAP(PACKED("gzip", "H4sIAAAAAAACA2NkgAAmBoYGDgaGBACcJBY5EAAAAA==")),
        MAP(PACKED("zstd", "KLUv/SAQgQAAAQAAAAAAAAACAACACAAAYA==")),
        "\xef\xbb\xbf" JSON_MAP("{'type':'tilelayer', 'data' : [1, 0,\r\n 2147483650, 1610612744 ]}"),
        JSON_MAP("{'type':'tilelayer', 'data':[1.0, 0, 2.14748365e9, 1610612744]}"),
        JSON_MAP("{'type':'tilelayer', 'encoding':'base64', 'compression':'zstd',"
                 "'data':'KLUv\\/SAQgQAAAQAAAAAAAAACAACACAAAYA=='}"),
    };
    for (size_t i = 0; i < COUNT_OF(maps); i++) assert_cells(load(*state, maps[i]), 0, "1./8000000260000008");
}

static void orientations_give_lattices(void **state) {
    const TileMap *map =
        load(*state, "<map orientation='isometric' width='3' height='5' tilewidth='9' tileheight='4'/>");
    assert_true(map->lattice.orientation == ISOMETRIC && map->lattice.origin_x == 22);
    map = load(*state, MAP_WITH("orientation='hexagonal' width='1' height='1' tilewidth='9' tileheight='7' "
                                "hexsidelength='3' staggeraxis='x' staggerindex='even'",
                                TILES("") LAYER("268435457")));
    Lattice lattice = map->lattice;
    assert_true(lattice.tile_width == 8 && lattice.tile_height == 6 && lattice.side == 3);
    assert_true(lattice.stagger_x && lattice.stagger_even);
    assert_cells(map, 0, "10000001");
    map = load(*state, MAP_WITH(SIZE " orientation='staggered' hexsidelength='3' renderorder='right-up'", ""));
    assert_true(!map->lattice.side && !map->lattice.stagger_x && map->draws_upward && !map->draws_leftward);
}

static void chunks_of_any_size_and_place_make_one_layer(void **state) {
    enum { SIDE = 200, CORNER = -120 };
    Random random = random_seeded(3);
    for (int round = 0; round < 20; round++) {
        uint8_t wanted[SIDE][SIDE] = {0};
        Buffer text = {0};
        buffer_format(&text, "<map infinite='1' " SIZE ">" TILES("") "<layer><data encoding='csv'>");
        for (int chunk = 0; chunk < 6; chunk++) {
            int numbers[4];
            for (int i = 0; i < 4; i++) numbers[i] = (int)random_between(&random, 1, SIDE / 2);
            CellRect cells = {numbers[0], numbers[1], numbers[2], numbers[3]};
            buffer_format(&text, "<chunk x='%d' y='%d' width='%d' height='%d'>", cells.left + CORNER,
                          cells.top + CORNER, cells.width, cells.height);
            CELLS_EACH (cell, cells) {
                int gid = (int)random_between(&random, -round, 8);
                if (gid > 0) wanted[cell.y][cell.x] = (uint8_t)gid;
                buffer_format(&text, "%d,", MAX(gid, 0));
            }
            buffer_format(&text, "</chunk>");
        }
        buffer_format(&text, "</data></layer></map>");
        const TileMap *map = load(*state, text.data);
        buffer_free(&text);
        assert_sound(map);
        CELLS_EACH (cell, ((CellRect){CORNER, CORNER, SIDE, SIDE}))
            assert_int_equal(layer_gid(map->layers, cell), wanted[cell.y - CORNER][cell.x - CORNER]);
    }
}

static void an_infinite_map_is_as_large_as_its_filled_blocks(void **state) {
    const TileMap *map =
        load(*state, MAP_WITH("infinite='1' " SIZE,
                              TILES("") "<layer><data encoding='csv'>"
                                        "<chunk x='-17' y='15' width='2' height='2'>0,1,0,2</chunk>"
                                        "<chunk x='900' y='0' width='1' height='1'>0</chunk></data></layer>"));
    assert_memory_equal(&map->cells, (&(CellRect){-16, 0, 16, 32}), sizeof(CellRect));
    assert_int_equal(load(*state, MAP_WITH("infinite='1' " SIZE, "<layer><data/></layer>"))->cells.width, 1);
}

static void old_layers_may_be_moved_or_of_another_size(void **state) {
    const TileMap *map =
        load(*state,
             MAP("<layer x='1' y='-1' width='2' height='3'>" CSV("1,2,3,4,5,6") "</layer>"
                                                                                "<layer/><imagelayer x='3' y='4'/>"));
    assert_cells(map, 0, ".3/.5");
    assert_cells(map, 1, "../..");
    assert_point(map->layers[2].offset, 3, 4);
}

static const Tile *tile_in(const TileMap *map, int x, int y) {
    return &map->tiles[layer_gid(map->layers, (Cell){x, y}) & GID_TILE];
}

static uint32_t corner(const Tile *tile) {
    return tile->region.image->pixels[tile->region.y * tile->region.image->width + tile->region.x];
}

static void tilesets_are_cut_as_drawn(void **state) {
    write_text("game/art/Spaced.tsx",
               "<tileset name='x' tilewidth='8' tileheight='6' margin='1' spacing='2' columns='9'>"
               "<tileoffset x='-3' y='2'/><image source='TILES.png' trans='010100'/></tileset>");
    const TileMap *map =
        load(*state, MAP("<tileset firstgid='20000000' name='Spaced'>"
                         "<tile id='3' x='4' y='2' width='20' height='90'>"
                         "<image source='../art/tiles.png'/></tile></tileset>"
                         "<tileset firstgid='5' source='..\\art\\spaced.tsx'/>" LAYER("4,5,9,20000003")));
    assert_int_equal(corner(tile_in(map, 0, 0)), 0xff180000);
    assert_int_equal(corner(tile_in(map, 1, 0)), 0);
    assert_int_equal(corner(tile_in(map, 0, 1)), 0xff0b0900);
    assert_point(tile_in(map, 0, 1)->offset, -3, 2);
    const Tile *part = tile_in(map, 1, 1);
    assert_int_equal(corner(part), 0xff040200);
    assert_point(part->size, 20, 14);
    assert_null(part[-1].region.image);
    assert_ptr_equal(part->region.image, tile_in(map, 0, 0)->region.image);
    assert_string_equal(tile_in(map, 1, 0)->tileset->name, "Spaced~2");
    assert_int_not_equal(part->key, map->tilesets[2].tiles[3].key);
}

static void tiles_that_an_image_has_lost_are_blank(void **state) {
    assert_cells(
        load(*state, MAP_WITH(SIZE, "<tileset firstgid='1' tilecount='12' " SHEET "</tileset>" LAYER("8,9,12,1"))), 0,
        "8./.1");
    assert_cells(load(*state, MAP_WITH(SIZE, "<tileset firstgid='1'><image source='../art/tiles.png' width='32' "
                                             "height='24'/></tileset>" LAYER("8,9,12,1"))),
                 0, "8./.1");
}

static void an_image_may_be_embedded(void **state) {
    Buffer png = png_bytes((Png){2, 1, 8, 2, .rows = BYTES("\0\1\2\3\4\5\6")}), text = {0};
    buffer_format(&text, "<map " SIZE "><imagelayer repeatx='1'><image trans='040506'><data encoding='base64'>");
    for (size_t bit = 0; bit < 8 * png.size; bit += 6) {
        const uint8_t *at = (const uint8_t *)png.data + bit / 8;
        int six = (at[0] << 8 | at[1]) >> (10 - bit % 8) & 63;
        buffer_add(&text, &"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"[six], 1);
    }
    buffer_format(&text, "</data></image></imagelayer></map>");
    const MapLayer *layer = load(*state, text.data)->layers;
    assert_memory_equal(layer->image->pixels, ((uint32_t[]){0xff010203, 0}), 8);
    assert_true(layer->repeat_x && !layer->repeat_y);
    buffer_free(&png);
    buffer_free(&text);
}

#define WHOLE_IMAGE "><tileoffset x='8' y='4'/><tile id='0'><image source='../art/tiles.png'/></tile></tileset>"

static void tiles_may_be_fitted_to_the_grid(void **state) {
    const TileMap *map = load(
        *state,
        MAP_WITH(SIZE, "<tileset firstgid='1' tilerendersize='grid'" WHOLE_IMAGE
                       "<tileset firstgid='2' tilerendersize='grid' fillmode='preserve-aspect-fit'" WHOLE_IMAGE OBJECTS(
                           "<object gid='2' width='16' height='16'/>")));
    assert_point(map->tiles[1].size, 8, 8);
    assert_point(map->tiles[1].offset, 2, 2);
    assert_point(map->tiles[2].size, 8, 4);
    assert_point(map->tiles[2].offset, 2, -1);
    assert_point(map->tilesets[1].offset, 8, 4);
    assert_point(map->objects->center, 8, -8);
    assert_true(map->objects->width == 16 && map->objects->height == 8);
}

#define FRAME(id, duration) "<frame tileid='" id "' duration='" duration "'/>"
#define ANIMATED(id, frames) "<tile id='" id "'><animation>" frames "</animation></tile>"

static void animations_keep_time(void **state) {
    const TileMap *map =
        load(*state, MAP_WITH(SIZE, TILES(ANIMATED("0", FRAME("1", "110") FRAME("2", "5") FRAME("3", "218"))
                                              ANIMATED("1", FRAME("4", "50") FRAME("5", "0") FRAME("6", "50"))
                                                  ANIMATED("2", FRAME("99", "50")))));
    for (uint32_t tick = 0; tick < 216000; tick++) {
        uint32_t ms = tick * 1000 / TICKS_PER_SECOND % 333;
        assert_int_equal(tile_at_tick(&map->tiles[1], tick)->id, 1 + (ms >= 110) + (ms >= 115));
        assert_int_equal(tile_at_tick(&map->tiles[2], tick)->id, tick < 3 ? 4 : 5);
    }
}

static void collision_shapes_are_in_the_tiles_pixels(void **state) {
    const Tile *tile =
        &load(*state,
              MAP_WITH(
                  SIZE,
                  TILES("<tile id='0'><objectgroup>"
                        "<object x='4' y='1' width='2' height='3' rotation='90'/><object x='1' y='1'><point/></object>"
                        "<object x='1'><polyline points='0,0 2,2'/></object></objectgroup></tile>")))
             ->tiles[1];
    assert_int_equal(tile->shape_count, 2);
    assert_outline(tile->shapes[0], "closed 4,1 4,3 1,3 1,1");
    assert_outline(tile->shapes[1], "open 1,0 3,2");
    tile =
        &load(*state, MAP_WITH(SIZE, TILES("<grid orientation='isometric' width='8' height='4'/><tile id='0'>" OBJECTS(
                                         "<object width='4' height='4'/>") "</tile>")))
             ->tiles[1];
    assert_outline(tile->shapes[0], "closed 4,4 8,6 4,8 0,6");
}

#define SHAPE OBJECTS("<object width='4' height='4'/>")

static void ground_comes_from_tiles_shapes_and_layers(void **state) {
    const TileMap *map = load(
        *state,
        MAP_WITH(
            SIZE,
            TILES("<tile id='0'>" HAS("solid", "string", "true") "</tile><tile id='1'>" SHAPE "</tile>"
                                                                 "<tile id='2'>" HAS("solid", "bool", "false") SHAPE
                  "</tile>"
                  "<tile id='3'>" HAS("elevation", "string", "-2") "</tile>") "<layer>" HAS("solid", "bool", "false")
                CSV("1,2,3,4") "</layer>"
                               "<group visible='0'>" HAS("elevation", "float", "3") LAYER("0,0,5,0") "</group>"));
    const Ground wanted[] = {{.flags = GROUND_SOLID},
                             {.flags = GROUND_SHAPED},
                             {.flags = GROUND_LEVELED, .elevation = 3},
                             {.flags = GROUND_LEVELED, .elevation = -2}};
    assert_memory_equal(map->ground, wanted, sizeof wanted);
    assert_true(map->lowest == -2 && map->highest == 3);
}

static void layers_inherit_from_groups(void **state) {
    const TileMap *map =
        load(*state,
             MAP("<group offsetx='3' opacity='0.5' tintcolor='#ff8000' parallaxx='0.5' mode='add'>" HAS("a", "int", "1")
                     OBJECTS("<object x='1'/>") "<group visible='0' tintcolor='123456' offsetx='1.5' mode='overlay'>"
                                                "<layer opacity='0.5' tintcolor='#80ffff' parallaxx='3'>" HAS(
                                                    "b", "int", "2") "</layer></group></group>"));
    const MapLayer *inner = &map->layers[3];
    assert_true(inner->group == 2 && !inner->visible && inner->opacity == 0.25 && inner->blend == BLEND_ADD);
    assert_int_equal(inner->tint, 0xff808000);
    assert_point(inner->offset, 4.5, 0);
    assert_point(inner->parallax, 1.5, 1);
    assert_properties(inner->properties, "{a=1 b=2}");
    assert_point(map->objects->center, 4, 0);
}

#define PEOPLE(name) "<objectgroup name='" name "'><object gid='1'/></objectgroup>"
#define TILED(name) "<layer name='" name "'/>"

static void layers_are_numbered_from_the_actors(void **state) {
    const char *cases[][2] = {
        {MAP(TILED("a") "<imagelayer name='b'/>"), "a=-101 b=-100"},
        {MAP(PEOPLE("a") TILED("b") PEOPLE("c") TILED("d") TILED("e")), "a=-101 b=-100 c=0 d=100 e=101"},
        {MAP(PEOPLE("a") PEOPLE("b") "<objectgroup name='c'/><objectgroup name='d'/>"), "a=-100 b=0 c=0 d=0"},
        {MAP(PEOPLE("a") TILED("b") "<objectgroup name='c'/>"), "a=-101 b=-100 c=0"},
        {MAP(PEOPLE("a") TILED("b") "<objectgroup name='c' visible='0'/><objectgroup name='d'>" HAS(
             "solid", "bool", "true") "</objectgroup>"),
         "a=0 b=100 c=101 d=102"},
        {MAP("<objectgroup name='a' visible='0'/>" TILED("b")), "a=0 b=100"},
        {MAP("<layer name='a'>" HAS("above", "bool", "true") "</layer>" PEOPLE("b")
                 TILED("c") "<layer name='d'>" HAS("above", "bool", "false") "</layer>"),
         "a=100 b=0 c=101 d=-100"},
        {MAP("<group name='a'>" HAS("layer", "int", "0")
                 TILED("b") "</group><layer name='c'>" HAS("layer", "string", "sky") "</layer>"),
         "a=0 b=0 c=-100"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) assert_numbers(load(*state, cases[i][0]), cases[i][1]);

    Buffer text = {0};
    buffer_format(&text, "<map " SIZE "><objectgroup/>");
    for (int i = 0; i < 300; i++) buffer_format(&text, "<layer/>");
    buffer_format(&text, "</map>");
    const MapLayer *layers = load(*state, text.data)->layers;
    for (int i = 1; i <= 300; i++)
        assert_true(layers[i - 1].number < layers[i].number && layers[i].number < LAYER_LIGHT);
    buffer_free(&text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(every_encoding_gives_the_same_cells),
        FOLDER_TEST(orientations_give_lattices),
        FOLDER_TEST(chunks_of_any_size_and_place_make_one_layer),
        FOLDER_TEST(an_infinite_map_is_as_large_as_its_filled_blocks),
        FOLDER_TEST(old_layers_may_be_moved_or_of_another_size),
        FOLDER_TEST(tilesets_are_cut_as_drawn),
        FOLDER_TEST(tiles_that_an_image_has_lost_are_blank),
        FOLDER_TEST(an_image_may_be_embedded),
        FOLDER_TEST(tiles_may_be_fitted_to_the_grid),
        FOLDER_TEST(animations_keep_time),
        FOLDER_TEST(collision_shapes_are_in_the_tiles_pixels),
        FOLDER_TEST(ground_comes_from_tiles_shapes_and_layers),
        FOLDER_TEST(layers_inherit_from_groups),
        FOLDER_TEST(layers_are_numbered_from_the_actors),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
