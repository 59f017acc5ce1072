#include "content_folder.h"

enum { INDEXED = 3 };

// Loads game/sprites/NAME.png with this sheet, in which single quotes stand for double ones.
static const Sprite *load(Folder *folder, const char *name, const char *json) {
    Buffer path = {0}, text = {0};
    for (const char *at = json; *at; at++) buffer_add(&text, *at == '\'' ? "\"" : at, 1);
    buffer_format(&path, "game/sprites/%s.json", name);
    write_text(path.data, text.data);
    buffer_free(&path);
    buffer_free(&text);
    folder_open(folder, "game", NULL);
    return assets_sprite(folder->assets, assets_find(folder->assets, ASSET_SPRITE, name, NULL), &folder->error);
}

static uint32_t pixel_of(Region region, int x, int y) {
    return region.image->pixels[(region.y + y) * region.image->width + region.x + x];
}

// What write_png puts there.
static uint32_t pixel_from(int x, int y) {
    return COLOR_BLACK | (uint32_t)x << 16 | (uint32_t)y << 8;
}

static void assert_frames(const Sprite *sprite, const char *name, const char *frames, bool loop) {
    const Animation *animation = sprite_animation(sprite, name);
    assert_non_null(animation);
    char played[64] = "";
    for (int i = 0; i < animation->count; i++) played[i] = "0123456789ab"[animation->frames[i]];
    assert_string_equal(played, frames);
    assert_int_equal(animation->loop, loop);
}

#define PLAIN_FRAME(x) "{'frame': {'x': " #x ", 'y': 0, 'w': 4, 'h': 4}, 'duration': 110}"
#define FOUR_FRAMES                                                                                                    \
    "{'frames': [" PLAIN_FRAME(0) "," PLAIN_FRAME(4) "," PLAIN_FRAME(8) "," PLAIN_FRAME(12) "], 'meta': "

static const char TAGGED[] =
    FOUR_FRAMES "{'frameTags': [{'name': 'Walk Down', 'from': 1, 'to': 3, 'direction': 'forward'},"
                "{'name': 'walk-up', 'from': 1, 'to': 3, 'direction': 'reverse', 'repeat': '2'},"
                "{'name': 'WalkLeft', 'from': 0, 'to': 3, 'direction': 'pingpong'},"
                "{'name': 'HURT', 'from': 0, 'to': 2, 'direction': 'pingpong_reverse', 'repeat': '3'},"
                "{'name': 'hurt', 'from': 0, 'to': 2, 'direction': 'pingpong', 'repeat': 1},"
                "{'name': ' \xc3\xa9t\xc3\xa9  2 ', 'from': 3, 'to': 3, 'direction': 'pingpong'},"
                "{'name': 'long', 'from': 0, 'to': 3, 'repeat': '250'}]}}";

static void tags_are_animations(void **state) {
    Folder *folder = *state;
    write_png("game/sprites/a.png", 16, 4);
    const Sprite *sprite = load(folder, "a", TAGGED);
    assert_frames(sprite, "walk_down", "123", true);
    assert_frames(sprite, "Walk Down", "123", true);
    assert_frames(sprite, "walk_up", "321321", false);
    assert_frames(sprite, "walk_left", "012321", true);
    assert_frames(sprite, "hurt", "2101210", false);
    assert_frames(sprite, "hurt~2", "012", false);
    assert_frames(sprite, "\xc3\xa9t\xc3\xa9_2", "3", true);
    assert_null(sprite_animation(sprite, "Idle"));
    assert_memory_equal(sprite_animation(sprite, "walk_down")->ends, ((int[]){7, 13, 20}), 3 * sizeof(int));
    assert_int_equal(animation_length(sprite_animation(sprite, "long")), 110 * TICKS_PER_SECOND);
    assert_frames(load(folder, "a", FOUR_FRAMES "{'frameTags': []}}"), "idle", "0123", true);
}

// In the order of the file, not of the names. The second has inner padding, and the third hangs off the canvas.
static const char TRIMMED[] =
    "{'meta': {'size': {'w': 16, 'h': 4}}, 'frames': {"
    "'a 9': {'frame': {'x': 1, 'y': 1, 'w': 2, 'h': 3}, 'spriteSourceSize': {'x': 5, 'y': 2, 'w': 2, 'h': 3},"
    "        'sourceSize': {'w': 7, 'h': 5}},"
    "'a 10': {'frame': {'x': 4, 'y': 0, 'w': 4, 'h': 3}, 'spriteSourceSize': {'x': 0, 'y': 1, 'w': 2, 'h': 1},"
    "         'sourceSize': {'w': 7, 'h': 5}},"
    "'a 11': {'frame': {'x': 8, 'y': 0, 'w': 8, 'h': 4}, 'spriteSourceSize': {'x': -1, 'y': 3, 'w': 8, 'h': 4},"
    "         'sourceSize': {'w': 7, 'h': 5}}}}";

static void trimmed_frames_show_in_their_places(void **state) {
    Folder *folder = *state;
    write_png("game/sprites/a.png", 16, 4);
    write_png("game/sprites/a_night.png", 16, 4);
    const Sprite *sprite = load(folder, "a", TRIMMED);
    const struct {
        int left, top, right, bottom, x, y;
    } shown[] = {{5, 2, 7, 5, 1, 1}, {0, 1, 2, 2, 5, 1}, {0, 3, 7, 5, 9, 0}};
    for (int i = 0; i < 3 * 35; i++) {
        int frame = i / 35, x = i % 7, y = i % 35 / 7;
        assert_int_equal(sprite->frames[frame].width * 10 + sprite->frames[frame].height, 75);
        bool inside =
            x >= shown[frame].left && x < shown[frame].right && y >= shown[frame].top && y < shown[frame].bottom;
        uint32_t pixel = pixel_from(shown[frame].x + x - shown[frame].left, shown[frame].y + y - shown[frame].top);
        assert_int_equal(pixel_of(sprite->frames[frame], x, y), inside ? pixel : 0);
    }
    assert_int_equal(sprite->image.night->key, sprite->image.key);
}

// Of index 1, but for the top row.
static void write_indexed(const char *path, uint32_t width, uint32_t height) {
    Buffer rows = {0};
    for (uint32_t i = 0; i < (width + 1) * height; i++) add_little(&rows, i > width && i % (width + 1), 1);
    Buffer png = png_bytes((Png){width, height, 8, INDEXED, .rows = {rows.data, rows.size}, BYTES("\7\7\7\7\7\7")});
    write_bytes(path, png.data, png.size);
    buffer_free(&png);
    buffer_free(&rows);
}

static void trimmed_frames_keep_their_palette(void **state) {
    Folder *folder = *state;
    write_indexed("game/sprites/a.png", 16, 4);
    const Image *image = &load(folder, "a", TRIMMED)->image;
    assert_int_equal(image->indices[2 * image->width + 5], 1);
    for (size_t i = 0; i < image_area(image); i++)
        assert_int_equal(image->pixels[i], pixel_from_color(image->palette[image->indices[i]]));
}

static void real_exports_load(void **state) {
    (void)state;
    Files *files = files_open((const char *[]){"../shared/data/aseprite"}, 1, NULL);
    if (!files) skip();
    Sprite *beetle = sprite_load(files, "excalibur-aseprite/example/beetle.png", NULL);
    Sprite *boonga = sprite_load(files, "ggez-aseprite/boonga.png", NULL);
    assert_frames(beetle, "loop", "0121", true);
    assert_frames(beetle, "Animation 2", "21", true);
    assert_int_equal(beetle->frames[2].y, 64);
    assert_int_equal(animation_length(sprite_animation(boonga, "idle")), 30);
    sprite_free(beetle);
    sprite_free(boonga);
    files_close(files);
}

static void rpg_maker_sheets_have_eight_characters(void **state) {
    Folder *folder = *state;
    write_png("game/sprites/folk.png", 48, 48);
    const Sprite *sheet = load(folder, "folk", "{'layout': 'rpgmaker_mv', 'animations': {'idle_up': [9]}}");
    assert_int_equal(sheet->frame_count, 12);
    assert_frames(sheet, "idle", "1", true);
    assert_frames(sheet, "walk_down", "2101", true);
    assert_frames(sheet, "idle_left", "4", true);
    assert_frames(sheet, "idle_right", "7", true);
    assert_frames(sheet, "idle_up", "9", true);
    assert_int_equal(pixel_of(sheet->frames[0], 0, 0), pixel_from(0, 0));
    assert_int_equal(pixel_of(sheet->characters[6].frames[5], 0, 0), pixel_from(8 * 4, 5 * 6));
    assert_frames(&sheet->characters[6], "walk_up", "ba9a", true);

    write_png("game/sprites/!$door.png", 49, 48);
    assert_null(load(folder, "!$door", "{'layout': 'rpgmaker_mv'}"));
    ASSERT_SAYS(folder->error, "the 49x48 image does not divide into the 3x4 frames");
    write_png("game/sprites/!$door.png", 48, 48);
    sheet = load(folder, "!$door", "{'layout': 'rpgmaker_mv'}");
    assert_int_equal(sheet->width * 100 + sheet->height, 1612);
    assert_null(sheet->characters);
}

static void rpg_maker_2003_has_its_own_rows_and_background(void **state) {
    Folder *folder = *state;
    write_indexed("game/sprites/a.png", 288, 256);
    const Sprite *sheet = load(folder, "a", "{'layout': 'rpgmaker_2003', 'ticks': 5}");
    assert_int_equal(sheet->width * 100 + sheet->height, 2432);
    assert_frames(sheet, "idle_up", "1", true);
    assert_frames(sheet, "idle_right", "4", true);
    assert_frames(sheet, "idle", "7", true);
    assert_int_equal(animation_length(sprite_animation(sheet, "walk_left")), 20);
    // By index: the other colour is the same.
    assert_int_equal(pixel_of(sheet->frames[0], 0, 0), 0);
    assert_int_equal(pixel_of(sheet->frames[0], 0, 1), 0xff070707);
    write_png("game/sprites/a.png", 24, 16);
    sheet = load(folder, "a", "{'layout': 'rpgmaker_2003'}");
    assert_int_equal(pixel_of(sheet->frames[0], 0, 0), 0);
    assert_int_equal(pixel_of(sheet->frames[0], 1, 0), pixel_from(1, 0));
}

static void load_damaged(void *context, Bytes damaged) {
    Folder *folder = context;
    Buffer text = {0};
    buffer_add(&text, "\n", 1);
    buffer_add(&text, damaged.data, damaged.size);
    if (!load(folder, "a", text.data)) ASSERT_SAYS(folder->error, "sprites/a.json:");
    buffer_free(&text);
}

static void bad_sheets_are_explained(void **state) {
    Folder *folder = *state;
    write_png("game/sprites/a.png", 16, 4);
    const char *cases[][2] = {
        {"{'frames': [7], 'meta': {}}", "sprites/a.json: frame 0: it has no 'frame'"},
        {"{'frames': [" PLAIN_FRAME(13) "], 'meta': {}}", "outside the 16x4 image"},
        {"{'frames': [" PLAIN_FRAME(0.5) "], 'meta': {}}", "in 'frame', 'x' must be a whole number"},
        {"{'frames': [{'frame': {}, 'rotated': true}], 'meta': {}}", "without rotation"},
        {"{'frames': [{'frame': {}, 'spriteSourceSize': {'w': 1}}], 'meta': {}}", "larger than its 'frame'"},
        {"{'frames': [{'frame': {}, 'sourceSize': {'w': 9000, 'h': 9000}}], 'meta': {}}", "past the limit"},
        {FOUR_FRAMES "{'size': {'w': 8, 'h': 4}}}", "describes a 8x4 image, but the image is 16x4"},
        {FOUR_FRAMES "{'frameTags': [{}]}}", "no 'name'"},
        {FOUR_FRAMES "{'frameTags': [{'name': 'A', 'to': 4}]}}", "tag 'A': 'to' must be a whole number from 0 to 3"},
        {FOUR_FRAMES "{'frameTags': [{'name': 'A', 'direction': 'up'}]}}", "unknown direction 'up'"},
        {FOUR_FRAMES "{'frameTags': [{'name': 'A', 'repeat': 'x'}]}}", "'repeat' must be"},
        {FOUR_FRAMES "{'frameTags': [{'name': 'A', 'repeat': '6000'}]}}", "limit of 36000 ticks"},
        {FOUR_FRAMES "{'frameTags': [{'name': 'A', 'repeat': '60000'}]}}", "limit of 36000 frames"},
        {"{'layout': 'mv'}", "must be \"rpgmaker_2003\" or \"rpgmaker_mv\""},
        {"{'layout': 'rpgmaker_mv', 'size': [1, 1]}", "leave out 'size'"},
        {"{'layout': 'rpgmaker_mv'}", "too small for 12x8 frames"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_null(load(folder, "a", cases[i][0]));
        ASSERT_SAYS(folder->error, cases[i][1]);
    }
    damage_repeatedly((Bytes)BYTES(TRIMMED), 500, load_damaged, folder);
    damage_repeatedly((Bytes)BYTES(TAGGED), 500, load_damaged, folder);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(tags_are_animations),
        FOLDER_TEST(trimmed_frames_show_in_their_places),
        FOLDER_TEST(trimmed_frames_keep_their_palette),
        cmocka_unit_test(real_exports_load),
        FOLDER_TEST(rpg_maker_sheets_have_eight_characters),
        FOLDER_TEST(rpg_maker_2003_has_its_own_rows_and_background),
        FOLDER_TEST(bad_sheets_are_explained),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
