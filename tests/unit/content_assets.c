#include "content_folder.h"

static void assert_finds(Folder *folder, AssetKind kind, const char *name, const char *path) {
    AssetId id = assets_find(folder->assets, kind, name, &folder->error);
    if (!id) fail_msg("%s", folder->error.text);
    assert_string_equal(assets_path(folder->assets, id), path);
}

static void assert_unknown(Folder *folder, AssetKind kind, const char *name, const char *words) {
    assert_int_equal(assets_find(folder->assets, kind, name, &folder->error), 0);
    ASSERT_SAYS(folder->error, words);
}

static void names_find_files(void **state) {
    Folder *folder = *state;
    const char *paths[] = {"game/Sprites/cave/enemies/Bat.PNG",
                           "game/sprites/orb.png",
                           "game/sprites/items/orb.png",
                           "game/sprites/a/key.png",
                           "game/sprites/b/key.png",
                           "game/sounds/hit.wav",
                           "mod/sounds/hit.ogg",
                           "game/sounds/pop.wav",
                           "game/sounds/pop.ogg",
                           "game/music/theme.mp3",
                           "game/scenes/v1.2.lua"};
    for (size_t i = 0; i < COUNT_OF(paths); i++) write_text(paths[i], "");
    folder_open(folder, "game", "mod");
    assert_finds(folder, ASSET_SPRITE, "bat", "Sprites/cave/enemies/Bat.PNG");
    assert_finds(folder, ASSET_SPRITE, "Enemies\\bat", "Sprites/cave/enemies/Bat.PNG");
    assert_finds(folder, ASSET_SPRITE, "orb", "sprites/orb.png");
    assert_finds(folder, ASSET_SOUND, "hit", "sounds/hit.ogg");
    assert_finds(folder, ASSET_SCENE, "v1.2", "scenes/v1.2.lua");
    assert_unknown(folder, ASSET_SPRITE, "key", "ambiguous; write one of 'a/key', 'b/key'");
    assert_unknown(folder, ASSET_SPRITE, "bta", "(did you mean 'bat'?)");
    assert_unknown(folder, ASSET_SPRITE, "orb.png", "write 'orb'");
    assert_unknown(folder, ASSET_SPRITE, "sprites/items/orb.png", "write 'items/orb'");
    assert_unknown(folder, ASSET_SCENE, "scenes/v1.2", "write 'v1.2'");
    assert_unknown(folder, ASSET_SOUND, "pop", "sounds/pop.ogg: has the same name as sounds/pop.wav");
    assert_unknown(folder, ASSET_MUSIC, "theme", "music/theme.mp3, but it must be a .wav or .ogg file");
    assert_unknown(folder, ASSET_MUSIC, "hit", "under music/");
    assert_unknown(folder, ASSET_MAP, "", "no map named ''");
    assert_true(assets_exist(folder->assets, ASSET_SPRITE, "key"));
    assert_false(assets_exist(folder->assets, ASSET_MAP, "key"));

    AssetId bat = assets_find(folder->assets, ASSET_SPRITE, "bat", NULL);
    assert_string_equal(assets_name(folder->assets, bat), "cave/enemies/bat");
    assert_null(assets_map(folder->assets, bat, NULL));
    write_png("other/sprites/Cave/Enemies/bat.png", 1, 1);
    folder_open(folder, "other", NULL);
    assert_non_null(assets_sprite(folder->assets, bat, NULL));
    assert_ptr_equal(assets_sprite(folder->assets, bat, NULL), assets_sprite(folder->assets, bat, NULL));
}

static void a_disc_is_round_and_soft(void **state) {
    Folder *folder = *state;
    folder_open(folder, "game", NULL);
    const Sprite *disc = assets_disc(folder->assets, 8);
    assert_int_equal(disc->width, 16);
    const uint32_t *pixels = disc->frames[0].image->pixels;
    assert_int_equal(pixels[0], 0);
    assert_int_equal(pixels[8 * 16 + 8], 0xffffffff);
    assert_in_range(pixels[8] >> 24, 64, 192);
    for (int i = 0; i < 256; i++) assert_int_equal(pixels[i], pixels[255 - (i % 16 * 16 + i / 16)]);
}

// Single quotes stand for double ones.
static const Sprite *load_sheet(Folder *folder, const char *json) {
    char *text = memory_copy_text(json);
    for (char *quote = strchr(text, '\''); quote; quote = strchr(quote, '\'')) *quote = '"';
    write_png("game/sprites/hero.png", strstr(json, "layout") ? 48 : 32, 16);
    write_text("game/sprites/Hero.JSON", text);
    free(text);
    folder_open(folder, "game", NULL);
    return assets_sprite(folder->assets, assets_find(folder->assets, ASSET_SPRITE, "hero", NULL), &folder->error);
}

static void assert_plays(const Animation *animation, const char *frames) {
    for (uint32_t tick = 0; frames[tick]; tick++)
        assert_int_equal(animation_frame(animation, tick), frames[tick] - '0');
}

static void sheets_cut_frames_and_animations(void **state) {
    Folder *folder = *state;
    const Sprite *sprite = load_sheet(folder, "\xef\xbb\xbf{'size': [8, 6], 'margin': 1, 'spacing': 2, 'ticks': 2,\r\n"
                                              "'animations': {'walk': [0, 4], 'die': {'frames': [1, 2, 5], "
                                              "'ticks': [1, 3.0, 1], 'loop': false}}}");
    assert_int_equal(sprite->frame_count, 6);
    assert_int_equal(sprite->frames[4].x, 11);
    assert_int_equal(sprite->frames[4].y, 9);
    assert_plays(sprite_animation(sprite, "walk"), "00440044");
    assert_plays(sprite_animation(sprite, "die"), "12225555");
    assert_null(sprite_animation(sprite, "idle"));

    assert_plays(sprite_animation(load_sheet(folder, "{'size': [8, 16], 'ticks': 1}"), "idle"), "012301");
    assert_plays(load_sheet(folder, "{'size': [8, 8], 'animations': {'a': [3, 7]}}")->animations, "33333333777777773");
    sprite = load_sheet(folder, "{}");
    assert_int_equal(sprite->frame_count, 1);
    assert_int_equal(sprite->width, 32);
    assert_int_equal(sprite->animation_count, 0);
}

static void bad_sheets_are_explained(void **state) {
    Folder *folder = *state;
    const char *cases[][2] = {
        {"{\n'size': [8, 8],\n}", "sprites/Hero.JSON:3: "},
        {"", "sprites/Hero.JSON:1: "},
        {"[]", "must hold an object"},
        {"{'sise': [8, 8]}", "sprites/Hero.JSON: unknown key 'sise' (did you mean 'size'?)"},
        {"{'size': 8}", "[width, height]"},
        {"{'size': [0, 8]}", "from 1 to"},
        {"{'size': [8, 17]}", "does not fit in the 32x16 image"},
        {"{'ticks': 1.5}", "not 1.5"},
        {"{'frames': [], 'meta': {}}", "Aseprite"},
        {"{'animations': []}", "must be an object"},
        {"{'animations': {'a': [], 'a': []}}", "duplicate"},
        {"{'animations': {'a': []}}", "at least one frame"},
        {"{'animations': {'a': [1]}}", "animation 'a': a frame must be a whole number from 0 to 0, not 1"},
        {"{'animations': {'a': {'lop': true}}}", "did you mean 'loop'"},
        {"{'animations': {'a': {'loop': 1}}}", "true or false"},
        {"{'animations': {'a': {'frames': [0], 'ticks': [1, 2]}}}", "2 numbers for 1 frames"},
        {"{'animations': {'a': {'frames': [0, 0], 'ticks': 18001}}}", "limit of 36000 ticks"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_null(load_sheet(folder, cases[i][0]));
        ASSERT_SAYS(folder->error, cases[i][1]);
    }
}

static void characters_are_picked_by_number(void **state) {
    Folder *folder = *state;
    const Sprite *sheet = load_sheet(folder, "{'layout': 'rpgmaker_mv'}");
    AssetId id = assets_find(folder->assets, ASSET_SPRITE, "Hero#7", NULL);
    assert_string_equal(assets_name(folder->assets, id), "hero#7");
    assert_ptr_equal(assets_sprite(folder->assets, id, NULL), &sheet->characters[7]);
    assert_unknown(folder, ASSET_SPRITE, "hero#8", "#0 to #7");
    load_sheet(folder, "{}");
    assert_null(assets_sprite(folder->assets, id, &folder->error));
    ASSERT_SAYS(folder->error, "sprites/hero.png: has no character #7");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(names_find_files),
        FOLDER_TEST(a_disc_is_round_and_soft),
        FOLDER_TEST(sheets_cut_frames_and_animations),
        FOLDER_TEST(bad_sheets_are_explained),
        FOLDER_TEST(characters_are_picked_by_number),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
