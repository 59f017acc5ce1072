// Files that must be refused, with the place and the cause.
#include "content_tilemap.h"

static void assert_refused(Folder *folder, const char *text, const char *words) {
    assert_null(try_map(folder, text));
    ASSERT_SAYS(folder->error, words);
}

#define BASE64(compression, text) "<layer><data encoding='base64' compression='" compression "'>" text "</data></layer>"
#define INFINITE(chunks)                                                                                               \
    MAP_WITH("infinite='1' " SIZE, TILES("") "<layer><data encoding='csv'>" chunks "</data></layer>")
#define CHUNK(x) "<chunk x='" x "' width='1' height='1'>1</chunk>"

static void bad_maps_are_explained(void **state) {
    write_text("game/maps/one.tx", "<template><object template='two.tj'/></template>");
    write_quoted("game/maps/two.tj", "{\n'object':{'template':'one.tx'}}");
    write_quoted("game/maps/cave.json", JSON_MAP(""));
    write_quoted("game/a.tiled-project", "{'propertyTypes':[\n{'name':'doll', 'members':["
                                         "{'name':'inner', 'type':'class', 'propertyType':'doll'}]}]}");
    const char *cases[][2] = {
        {"", "maps/a.tmx:1: the file is empty"},
        {"<map>\n<layer>\n</map>\n\n", "maps/a.tmx:3: malformed XML"},
        {"{'layers':[{'data':[1,\n2]},\n}", "maps/a.tmx:3: malformed JSON"},
        {"<tileset/>", "expected Tiled's 'map', but found 'tileset'"},
        {"{'tilecount':1}", "expected Tiled's 'map', but found 'tileset'"},
        {"[]", "must be a JSON object"},
        {"<!DOCTYPE map [<!ENTITY a 'b'>]>" MAP("&a;"), "entities are not allowed"},
        {"<!DOCTYPE map [<!ENTITY % a SYSTEM 'one.tx'>%a;]>" MAP(""), "entities are not allowed"},
        {"<!DOCTYPE map [<!ATTLIST layer name CDATA 'long'>]>" MAP(""), "attribute defaults are not allowed"},
        {MAP("&a;"), "malformed XML"},
        {"<map/>", "the map has no 'width'"},
        {"<map width='8193'/>", "from 1 to 8192"},
        {MAP_WITH(SIZE " orientation='oblique'", ""), "oblique maps are not supported"},
        {MAP_WITH(SIZE " orientation='round'", ""), "orthogonal, isometric, staggered or hexagonal"},
        {MAP("<tileset firstgid='9' source='cave.json'/>"), "maps/cave.json:1: expected Tiled's 'tileset'"},
        {MAP("<tileset firstgid='9' source='../../out.tsx'/>"), "'../../out.tsx' lies outside the game"},
        {MAP("<tileset firstgid='9' source='C:/art/out.tsx'/>"), "outside the game"},
        {MAP("\n<tileset firstgid='9' source='none.tsx'/>"), "maps/a.tmx:2: maps/none.tsx: there is no such file"},
        {MAP("<tileset firstgid='9'><tile id='2000000'><image source='../art/tiles.png'/></tile></tileset>"),
         "at most 1048576 tiles"},
        {MAP_WITH(SIZE, TILES("<tile id='0'><animation><frame tileid='8' duration='1'/></animation></tile>")
                            LAYER("1,0,0,0")),
         "the animation shows tile 8"},
        {MAP(LAYER("1,1,1")), "holds 3 cells, but its size is 4"},
        {MAP(LAYER("1,1,1,1,1")), "more cells"},
        {MAP(LAYER("1,-1,1,1")), "cell 2 of the data is '-1'"},
        {JSON_MAP("{'type':'tilelayer', 'data':[1,1,1.5,1]}"), "cell 3 of the data is '1.5'"},
        {JSON_MAP("{'type':'tiles'}"), "'tiles' is not a type of layer"},
        {MAP(LAYER("1,1,9,1")), "has no tile 8 (layer '', cell 0, 1)"},
        {MAP(BASE64("", "AA*A")), "not base64"},
        {MAP(BASE64("zlib", "AAAA")), "zlib data is damaged"},
        {MAP(BASE64("zstd", "AAAA")), "zstd data is damaged"},
        {MAP(BASE64("zlib", "eJxjYBgFo2AUDHcAAAPoAAE=")), "holds more than 4 cells"},
        {MAP(BASE64("lzma", "AAAA")), "'compression' is 'lzma'"},
        {INFINITE(CHUNK("-5000") CHUNK("5000")), "the limit is 8192 each way"},
        {INFINITE(CHUNK("2000000")), "from -1048576 to 1048576"},
        {INFINITE("<chunk width='100000' height='100000'>1</chunk>"), "from 0 to 8192"},
        {MAP("<layer opacity='nan'/>"), "the layer's 'opacity' is 'nan'"},
        {MAP("<layer name='glow' mode='overlay'/>"), "layer 'glow': the blend mode 'overlay'"},
        {MAP("<imagelayer><image source='x.png'/></imagelayer>"), "maps/x.png: there is no such file"},
        {MAP("\n<group name='g'>" HAS("solid", "string", "very") "</group>"),
         "maps/a.tmx:2: layer 'g': the property 'solid'"},
        {JSON_MAP(
             "{'type':'tilelayer', 'data':[1,1,\n1,1]},\n{'type':'group', 'name':'g', 'properties':{'layer':true}}"),
         "maps/a.tmx:3: layer 'g': the property 'layer' must be a number"},
        {MAP_WITH(SIZE, TILES("\n<tile id='3'>" HAS("elevation", "float", "1.5") "</tile>")),
         "maps/a.tmx:2: tile 3: 'elevation'"},
        {MAP(OBJECTS("<object gid='9'/>")), "tile 9"},
        {MAP(OBJECTS("<object><polygon points='1,2 3'/></object>")), "pairs of numbers"},
        {MAP(OBJECTS("<object template='one.tx'/>")), "maps/two.tj:2: a cycle of templates"},
        {MAP(OBJECTS("<object class='doll'/>")), "a.tiled-project:2: the class 'doll' holds itself"},
        {MAP(OBJECTS("<object id='2147483647'/><object/>")), "ids pass"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) assert_refused(*state, cases[i][0], cases[i][1]);
}

static void small_files_cannot_ask_for_too_much(void **state) {
    const char *cases[][3] = {
        {"<map " SIZE ">", "<group>", "nested too deeply"},
        {"{'layers':", "[", "nested too deeply"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Buffer text = {0};
        for (int depth = 0; depth < 10000; depth++) buffer_format(&text, "%s", cases[i][depth > 0]);
        assert_refused(*state, text.data, cases[i][2]);
        buffer_free(&text);
    }
    // Each class holds two of the next.
    Buffer project = {0};
    buffer_format(&project, "{'propertyTypes':[");
    for (int i = 0; i < 60; i++)
        buffer_format(&project,
                      "{'name':'%d', 'members':[{'name':'a', 'type':'class', 'propertyType':'%d'},"
                      "{'name':'b', 'type':'class', 'propertyType':'%d'}]},",
                      i, i + 1, i + 1);
    buffer_format(&project, "{}]}");
    write_quoted("game/a.tiled-project", project.data);
    buffer_free(&project);
    assert_refused(*state, MAP(OBJECTS("<object class='0'/>")), "limit of 1024 MiB");
}

static void a_picture_of_a_map_needs_none_of_the_engines_properties(void **state) {
    Folder *folder = *state;
    assert_refused(folder, MAP("<layer name='a'>" HAS("above", "bool", "true") HAS("ramp", "int", "3") "</layer>"),
                   "ramp");
    ImageStore *images = image_store_create(folder->files);
    TileMap *map = tilemap_load_to_view(folder->files, images, "maps/a.tmx", NULL);
    assert_numbers(map, "a=-100");
    tilemap_free(map);
    image_store_destroy(images);
}

// Together they use most of each format.
static const char *const SAMPLES[][2] = {
    {"game/maps/all.world", "{'maps':[{'fileName':'a.tmx', 'x':16, 'y':0}],"
                            "'patterns':[{'regexp':'b(\\\\d+)_([0-9]{1,2})', 'multiplierX':16, 'multiplierY':16}]}"},
    {"game/maps/a.tmx",
     MAP("<tileset firstgid='9' source='set.tsj'/><group offsetx='12' opacity='0.5'>" LAYER("1,10,2147483651,0")
             BASE64("zlib", "eJxjZIAAJgaGBg4GhgQAAzAA7A==") "</group>" OBJECTS(
                 "<object id='11' class='door' x='10' y='20' width='14' height='16' rotation='45'><capsule/>" HAS(
                     "to", "object", "12") "</object><object id='12' template='bat.tx'/>"
                                           "<object><polygon points='0,0 -4,2 8,6'/></object>"))},
    {"game/maps/b0_1.tmj",
     "{'infinite':true, " JSON_SIZE ", 'tilesets':[{'firstgid':1, 'source':'set.tsj'}], 'layers':["
     "{'type':'tilelayer', 'chunks':[{'x':-16, 'y':10, 'width':2, 'height':1, 'data':[1, 2]}]},"
     "{'type':'objectgroup', 'objects':[{'id':1, 'gid':2, 'width':10}, {'text':{'text':'hi', 'pixelsize':12}},"
     "{'polyline':[{'x':0, 'y':0}, {'x':1.5, 'y':2}], 'properties':[{'name':'l', 'type':'list', 'value':[1]}]}]}]}"},
    {"game/maps/set.tsj",
     "{'image':'../art/tiles.png', 'tilewidth':8, 'tileheight':8, 'margin':0, 'spacing':0,"
     "'tilerendersize':'grid', 'grid':{'orientation':'isometric', 'width':8, 'height':4}, 'tiles':["
     "{'id':1, 'type':'door', 'animation':[{'tileid':2, 'duration':110}, {'tileid':3, 'duration':5}],"
     "'objectgroup':{'objects':[{'width':4, 'height':3, 'ellipse':true}]}},"
     "{'id':9, 'image':'../art/tiles.png', 'x':10, 'y':2, 'width':11, 'height':5}]}"},
    {"game/maps/bat.tx", "<template><tileset firstgid='1' source='set.tsj'/><object gid='10' width='9'/></template>"},
    {"game/a.tiled-project",
     "{'propertyTypes':[{'name':'door', 'useAs':['object', 'tile'], 'members':["
     "{'name':'elevation', 'type':'int', 'value':10}, {'name':'k', 'type':'class', 'value':{'a':1}}]}]}"},
};

typedef struct Trial {
    Folder *folder;
    ImageStore *images;
    const char *path;
    int loaded, refused;
} Trial;

static void load_damaged(void *context, Bytes damaged) {
    Trial *trial = context;
    Error error = {""};
    write_bytes(trial->path, damaged.data, damaged.size);
    TileMap *map = tilemap_load(trial->folder->files, trial->images, "maps/all.world", &error);
    if (map) assert_sound(map);
    if (!map) ASSERT_SAYS(error, ": ");
    trial->loaded += map != NULL;
    trial->refused += map == NULL;
    tilemap_free(map);
}

static void damage_never_gives_a_broken_map(void **state) {
    Folder *folder = *state;
    for (size_t i = 0; i < COUNT_OF(SAMPLES); i++) write_quoted(SAMPLES[i][0], SAMPLES[i][1]);
    assert_sound(loaded(folder, try_named(folder, "all")));
    for (size_t i = 0; i < COUNT_OF(SAMPLES); i++) {
        Trial trial = {folder, image_store_create(folder->files), .path = SAMPLES[i][0]};
        Buffer text = {0};
        assert_true(files_read(folder->files, trial.path + strlen("game/"), &text, NULL));
        damage_repeatedly((Bytes){text.data, text.size}, 500, load_damaged, &trial);
        assert_true(trial.loaded > 0 && trial.refused > 0);
        write_text(trial.path, text.data);
        buffer_free(&text);
        image_store_destroy(trial.images);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(bad_maps_are_explained),
        FOLDER_TEST(small_files_cannot_ask_for_too_much),
        FOLDER_TEST(a_picture_of_a_map_needs_none_of_the_engines_properties),
        FOLDER_TEST(damage_never_gives_a_broken_map),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
