// Objects, templates, properties and classes.
#include "content_tilemap.h"

static void shapes_have_centres_and_outlines(void **state) {
    const MapObject *objects =
        load(*state,
             MAP("<objectgroup draworder='index'>"
                 "<object name='Zoë &amp; co' x='10' y='20' width='4' height='6' rotation='90' opacity='0.5'/>"
                 "<object x='10' y='20'><polygon points='0,0 -4,2 8,6'/></object>"
                 "<object x='10' y='20' width='9' height='9'><point/></object>"
                 "<object width='200' height='100'><ellipse/></object>"
                 "<object width='200' height='100'><capsule/></object>"
                 "<object width='20' height='10'><text halign='right' valign='center' wrap='1'>a\r\n b</text></object>"
                 "</objectgroup>"))
            ->objects;
    assert_string_equal(objects[0].name, "Zoë & co");
    assert_point(objects[0].center, 7, 22);
    assert_outline(objects[0].outline, "closed -2,-3 2,-3 2,3 -2,3");
    assert_true(objects[0].is_box && objects[0].opacity == 0.5 && !objects[1].is_box);
    assert_point(objects[1].center, 12, 23);
    assert_outline(objects[1].outline, "closed 6,3 -6,-1 -2,-3");
    assert_point(objects[2].center, 10, 20);
    assert_int_equal(objects[2].outline.count, 0);
    for (int shape = 3; shape <= 4; shape++) {
        Outline outline = objects[shape].outline;
        assert_true(outline.closed && outline.count > 16 && objects[shape].width == 200);
        for (int i = 0; i < outline.count; i++) {
            Point point = outline.points[i];
            double x = shape == 3 ? point.x / 2 : fabs(point.x) - 50;
            assert_true(fabs(sqrt(x * x + point.y * point.y) - 50) < 1e-3);
        }
    }
    const ObjectText *text = objects[5].text;
    assert_string_equal(text->text, "a\n b");
    assert_true(text->across == 2 && text->down == 1 && text->wrap && text->pixel_size == 16);
    assert_point(objects[5].center, 10, 5);
}

static void isometric_objects_are_projected(void **state) {
    const MapObject *objects =
        load(*state, MAP_WITH("orientation='isometric' width='4' height='4' tilewidth='16' tileheight='8'",
                              TILES("") OBJECTS("<object x='8' width='8' height='16'/><object gid='1' x='8' y='24'/>")))
            ->objects;
    assert_point(objects[0].center, 36, 10);
    assert_outline(objects[0].outline, "closed 4,-6 12,-2 -4,6 -12,2");
    assert_false(objects[0].is_box);
    assert_point(objects[1].center, 16, 12);
    assert_true(objects[1].depth == 16 && objects[1].file_y == 24);
}

static void templates_are_overridden_in_either_syntax(void **state) {
    write_quoted("game/art/bats.tsj",
                 "{'image':'tiles.png', 'tilewidth':8, 'tileheight':8, 'objectalignment':'center',"
                 "'tiles':[{'id':2, 'type':'foe', 'properties':[{'name':'hp', 'type':'int', 'value':1},"
                 "{'name':'wings', 'type':'int', 'value':2}]}]}");
    write_quoted("game/art/bat.tj",
                 "{'type':'template', 'tileset':{'firstgid':5, 'source':'bats.tsj'},"
                 "'object':{'name':'bat', 'gid':2147483655, 'width':16, 'height':4, 'properties':["
                 "{'name':'hp', 'type':'int', 'value':3}, {'name':'cry', 'type':'file', 'value':'cry.wav'}]}}");
    write_text("game/art/path.tx", "<template><object class='way'><polyline points='0,0 4,0'/></object></template>");
    const TileMap *map = load(*state, MAP(OBJECTS("<object template='../art/bat.tj' x='10' y='20'/>"
                                                  "<object template='../art/bat.tj' name='own' gid='1' width='8'>" HAS(
                                                      "hp", "int", "9") "</object>"
                                                                        "<object template='../art/path.tx'/>")));
    const MapObject *objects = map->objects;
    assert_point(objects[0].center, 10, 20);
    assert_string_equal(objects[0].class_name, "foe");
    assert_true(objects[0].gid & GID_FLIP_X && map->tiles[objects[0].gid & GID_TILE].id == 2);
    assert_properties(objects[0].properties, "{cry='art/cry.wav' hp=3 wings=2}");
    assert_string_equal(objects[1].name, "own");
    assert_point(objects[1].center, 4, -2);
    assert_properties(objects[1].properties, "{cry='art/cry.wav' hp=9}");
    assert_outline(objects[2].outline, "open -2,0 2,0");
}

static void ids_are_made_unique(void **state) {
    const MapObject *objects =
        load(*state, MAP(OBJECTS("<object><properties>" TYPED("a", "object", "7")
                                     TYPED("gone", "object", "8") "</properties></object>"
                                                                  "<object id='7'/><object id='7'/><object id='2'/>")))
            ->objects;
    const char *keys[] = {"8", "7", "9", "2"};
    for (int i = 0; i < 4; i++) assert_string_equal(objects[i].key, keys[i]);
    assert_properties(objects[0].properties, "{a=#7 gone=#0}");
}

static void properties_keep_their_types(void **state) {
    const char *maps[] = {
        MAP("<properties>" TYPED("a", "int", "0") TYPED("a", "int", "-5") TYPED("b", "float", "2") TYPED("c", "color",
                                                                                                         "#80102030")
                TYPED("d", "file",
                      "b.tmx") "<property name='e'>one\r\ntwo</property>"
                               "<property name='f' type='list'><item type='bool' value='true'/><item type='class'>" HAS(
                                   "x", "int", "1") "</item></property></properties>"),
        "{" JSON_SIZE ", 'properties':[{'name':'a', 'type':'int', 'value':-5}, {'name':'b', 'type':'float', 'value':2},"
        "{'name':'c', 'type':'color', 'value':'#80102030'}, {'name':'d', 'type':'file', 'value':'b.tmx'},"
        "{'name':'e', 'value':'one\\ntwo'}, {'name':'f', 'type':'list', 'value':[{'type':'bool', 'value':true},"
        "{'type':'class', 'value':{'x':1}}]}]}",
        "{" JSON_SIZE ", 'properties':{'a':-5, 'b':'2', 'c':'#80102030', 'd':'b.tmx', 'e':'one\\ntwo',"
        "'f':[true, {'x':1}]}, 'propertytypes':{'b':'float', 'c':'color', 'd':'file'}}",
    };
    for (size_t i = 0; i < COUNT_OF(maps); i++)
        assert_properties(load(*state, maps[i])->properties,
                          "{a=-5 b=2f c='#10203080' d='maps/b.tmx' e='one\ntwo' f={true {x=1}}}");
}

static void a_property_named_data_is_not_taken_for_cells(void **state) {
    Buffer text = {0};
    buffer_format(&text, "{" JSON_SIZE ", 'properties':{'data':'%0300d\\/x', 'z':'\\'data\\':[1]'}}", 7);
    const Property *items = load(*state, text.data)->properties.items;
    assert_string_equal(items[0].text + 299, "7/x");
    assert_string_equal(items[1].text, "\"data\":[1]");
    buffer_free(&text);
}

static void old_json_tilesets_are_keyed_by_id(void **state) {
    const Tile *tiles =
        load(*state,
             "{" JSON_SIZE ", 'layers':[], 'tilesets':[{'firstgid':1, 'image':'../art/tiles.png',"
             "'terrains':[{'name':'grass', 'tile':0}],"
             "'tiles':{'1':{'terrain':[0,0,0,0], 'type':'pool', 'animation':[{'tileid':3, 'duration':50}]}},"
             "'tileproperties':{'1':{'deep':'2'}, '2':{'solid':'true'}}, 'tilepropertytypes':{'1':{'deep':'int'}}}]}")
            ->tiles;
    assert_string_equal(tiles[2].class_name, "pool");
    assert_properties(tiles[2].properties, "{deep=2}");
    assert_int_equal(tile_at_tick(&tiles[2], 0)->id, 3);
    assert_int_equal(tiles[3].ground.flags, GROUND_SOLID);
}

static void classes_give_defaults(void **state) {
    write_quoted("game/far.tiled-project",
                 "{'propertyTypes':[{'name':'door', 'members':[{'name':'far', 'value':1}]}]}");
    write_quoted(
        "game/maps/near.tiled-project",
        "{'objectTypesFile':'../art/types.xml', 'propertyTypes':["
        "{'type':'enum', 'name':'way', 'storageType':'string', 'values':['in', 'out']},"
        "{'type':'class', 'name':'lock', 'useAs':['property'], 'members':[{'name':'force', 'type':'float', 'value':1},"
        "{'name':'glow', 'type':'color', 'value':''}, {'name':'pins', 'type':'int', 'value':3}]},"
        "{'type':'class', 'name':'door', 'useAs':['object', 'tile', 'layer', 'map'], 'members':["
        "{'name':'lock', 'type':'class', 'propertyType':'lock', 'value':{'pins':5}},"
        "{'name':'way', 'type':'string', 'propertyType':'way', 'value':'in'}]}]}");
    write_text("game/art/types.xml", "<objecttypes><objecttype name='chest'>"
                                     "<property name='gold' type='int' default='5'/></objecttype></objecttypes>");
    const TileMap *map =
        load(*state, "{" JSON_SIZE ", 'class':'door', 'tilesets':[{'firstgid':1,"
                     "'image':'../art/tiles.png', 'tiles':[{'id':0, 'class':'door', 'properties':[{'name':'way', "
                     "'value':'out'}]}]}],"
                     "'layers':[{'type':'objectgroup', 'class':'door', 'objects':[{'gid':1}, {'gid':1, 'type':'chest'},"
                     "{'type':'lock', 'properties':[{'name':'spare', 'type':'class', 'propertytype':'lock',"
                     "'value':{'force':2, 'glow':'#ff102030'}}]}]}]}");
    assert_properties(map->properties, "{lock={force=1f glow='' pins=5} way='in'}");
    assert_properties(map->layers->properties, "{lock={force=1f glow='' pins=5} way='in'}");
    assert_properties(map->objects[0].properties, "{lock={force=1f glow='' pins=5} way='out'}");
    assert_properties(map->objects[1].properties, "{gold=5 way='out'}");
    assert_properties(map->objects[2].properties, "{spare={force=2f glow='#102030ff' pins=3}}");
}

static void object_types_need_no_project(void **state) {
    write_quoted("game/ObjectTypes.json",
                 "[{'name':'chest', 'properties':[{'name':'gold', 'type':'int', 'value':5}]}]");
    assert_properties(load(*state, MAP(OBJECTS("<object type='chest'/>")))->objects->properties, "{gold=5}");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(shapes_have_centres_and_outlines),
        FOLDER_TEST(isometric_objects_are_projected),
        FOLDER_TEST(templates_are_overridden_in_either_syntax),
        FOLDER_TEST(ids_are_made_unique),
        FOLDER_TEST(properties_keep_their_types),
        FOLDER_TEST(a_property_named_data_is_not_taken_for_cells),
        FOLDER_TEST(old_json_tilesets_are_keyed_by_id),
        FOLDER_TEST(classes_give_defaults),
        FOLDER_TEST(object_types_need_no_project),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
