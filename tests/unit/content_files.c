#include "content_folder.h"

// `entries` holds names and contents in turn, then NULL.
static void write_zip(const char *path, const char *const *entries) {
    Buffer zip = {0}, index = {0};
    uint64_t count = 0;
    for (; *entries; entries += 2, count++) {
        size_t start = zip.size, size = strlen(entries[1]);
        buffer_add(&zip, "PK\3\4\x14\0\0\0\0\0\0\0\x21\0", 14);
        add_little(&zip, crc32(0, (const Bytef *)entries[1], (uInt)size), 4);
        add_little(&zip, size | size << 32, 8);
        add_little(&zip, strlen(entries[0]), 4);
        buffer_add(&index, "PK\1\2\x14\0", 6);
        buffer_add(&index, zip.data + start + 4, 26);
        buffer_add(&index, (char[10]){0}, 10);
        add_little(&index, start, 4);
        buffer_format(&index, "%s", entries[0]);
        buffer_format(&zip, "%s%s", entries[0], entries[1]);
    }
    size_t index_at = zip.size;
    buffer_add(&zip, index.data, index.size);
    buffer_add(&zip, "PK\5\6\0\0\0\0", 8);
    add_little(&zip, count | count << 16 | index.size << 32, 8);
    add_little(&zip, index_at, 6);
    write_bytes(path, zip.data, zip.size);
    buffer_free(&zip);
    buffer_free(&index);
}

static void assert_reads(Folder *folder, const char *path, const char *expected) {
    Buffer text = {0};
    if (!files_read_text(folder->files, path, &text, &folder->error)) fail_msg("%s", folder->error.text);
    assert_string_equal(text.data, expected);
    assert_int_equal(text.size, strlen(expected));
    buffer_free(&text);
}

static void assert_refused(Folder *folder, const char *path, const char *words) {
    Buffer text = {0};
    assert_false(files_read_text(folder->files, path, &text, &folder->error));
    ASSERT_SAYS(folder->error, words);
    buffer_free(&text);
}

static void later_roots_win(void **state) {
    Folder *folder = *state;
    write_text("game/lib/a.lua", "game");
    write_text("game/lib/B.lua", "kept");
    write_text("game/.git/config", "hidden");
    write_zip("mod.zip", (const char *[]){"LIB/A.lua", "mod", "LIB/c.lua", "", NULL});
    folder_open(folder, "game", "mod.zip");
    assert_reads(folder, "lib/a.lua", "mod");
    assert_reads(folder, "lib/b.lua", "kept");
    assert_reads(folder, "lib/c.lua", "");
    assert_int_equal(files_count(folder->files), 3);
    assert_string_equal(files_path(folder->files, 0), "LIB/A.lua");
    assert_string_equal(files_path(folder->files, 1), "lib/B.lua");
    assert_refused(folder, "lob/b.lua", "no such file (did you mean 'lib/B.lua'?)");
}

static void any_spelling_finds_a_file(void **state) {
    Folder *folder = *state;
    write_text("game/Data/Forêt Été.txt", "found");
    write_text("game/ЛЕС.txt", "found");
    folder_open(folder, "game/", NULL);
    const char *spellings[] = {"data\\FORÊT éTÉ.TXT", "./x/..//data/forêt été.txt",
                               "data/fore\u0302t E\u0301te\u0301.txt", "лес.txt"};
    for (size_t i = 0; i < COUNT_OF(spellings); i++) assert_reads(folder, spellings[i], "found");
    assert_string_equal(files_find(folder->files, spellings[0]), "Data/Forêt Été.txt");
    assert_null(files_find(folder->files, "data/foret ete.txt"));
    assert_null(files_find(folder->files, "data"));
}

static void zips_may_wrap_the_game_in_a_folder(void **state) {
    Folder *folder = *state;
    write_zip("game.zip", (const char *[]){"My Game/main.lua", "main", "My Game\\lib\\a.lua", "a",
                                           "__MACOSX/My Game/._main.lua", "", NULL});
    write_zip("mod.zip", (const char *[]){"tilesets/a.tsx", "tiles", NULL});
    folder_open(folder, "game.zip", "mod.zip");
    assert_reads(folder, "main.lua", "main");
    assert_reads(folder, "lib/a.lua", "a");
    assert_reads(folder, "tilesets/a.tsx", "tiles");
}

static void one_root_may_be_open_twice(void **state) {
    Folder *folder = *state;
    write_text("game/a", "folder");
    write_zip("mod.zip", (const char *[]){"b", "zip", NULL});
    Files *first = files_open((const char *[]){"game", "mod.zip", "game"}, 3, NULL);
    folder_open(folder, "game", "mod.zip");
    assert_int_equal(files_count(first), 2);
    files_close(first);
    assert_reads(folder, "a", "folder");
    assert_reads(folder, "b", "zip");
}

static void names_that_differ_only_in_case_are_refused(void **state) {
    Folder *folder = *state;
    write_text("game/Lib/a.lua", "1");
    write_text("game/lib/A.lua", "2");
    write_zip("mod.zip", (const char *[]){"É.lua", "1", "é.lua", "2", "fine.lua", "3", NULL});
    folder_open(folder, "game", "mod.zip");
    assert_refused(folder, "lib/a.lua", "Lib/a.lua: differs from lib/A.lua only in letter case");
    assert_refused(folder, "é.lua", "É.lua: differs from é.lua");
    assert_reads(folder, "fine.lua", "3");
}

static void nothing_outside_is_reached(void **state) {
    Folder *folder = *state;
    write_text("outside/note", "outside");
    write_text("game/swapped", "inside");
    write_zip("mod.zip", (const char *[]){"../up", "up", "fine", "fine", NULL});
    assert_int_equal(symlink("../outside/note", "game/link") | symlink("../outside", "game/sprites"), 0);
    assert_int_equal(mkfifo("game/pipe", 0600), 0);
    folder_open(folder, "game", "mod.zip");
    assert_refused(folder, "../outside/note", "outside the game");
    assert_refused(folder, "/swapped", "outside the game");
    assert_refused(folder, "C:\\swapped", "outside the game");
    assert_refused(folder, "link", "link: is a symbolic link");
    assert_refused(folder, "sprites/note", "sprites is a symbolic link");
    assert_refused(folder, "pipe", "not an ordinary file");
    assert_refused(folder, "up", "no such file");
    assert_false(assets_find(folder->assets, ASSET_SPRITE, "hero", &folder->error));
    ASSERT_SAYS(folder->error, "sprites is a symbolic link");
    assert_int_equal(rename("game/link", "game/swapped"), 0);
    assert_refused(folder, "swapped", "cannot be read");
}

static void text_is_tidied(void **state) {
    Folder *folder = *state;
    write_text("game/windows", "\xef\xbb\xbfx\r\ny\rz\r\n");
    write_bytes("game/marked", "\xff\xfex\0", 4);
    write_bytes("game/unmarked", "\0x\0y", 4);
    folder_open(folder, "game", NULL);
    assert_reads(folder, "windows", "x\ny\nz\n");
    assert_refused(folder, "marked", "marked: is saved as UTF-16");
    assert_refused(folder, "unmarked", "UTF-16");
}

static void bad_roots_and_large_files_are_refused(void **state) {
    Folder *folder = *state;
    write_text("game/huge", "");
    assert_int_equal(truncate("game/huge", FILES_MAX_SIZE + 1), 0);
    folder_open(folder, "game", NULL);
    assert_refused(folder, "huge", "limit of 512 MiB");
    assert_null(files_open((const char *[]){"game", "absent"}, 2, &folder->error));
    ASSERT_SAYS(folder->error, "absent: there is no such folder or zip");
    write_text("cut.zip", "PK\3\4 and no more");
    assert_null(files_open((const char *[]){"cut.zip"}, 1, &folder->error));
    ASSERT_SAYS(folder->error, "cut.zip: is neither a folder nor an undamaged zip");
}

static uint64_t hash_of(Folder *folder, const char *root) {
    uint64_t hash;
    folder_open(folder, root, NULL);
    assert_true(files_hash(folder->files, &hash, NULL));
    return hash;
}

static void the_hash_follows_only_what_matters(void **state) {
    Folder *folder = *state;
    write_text("game/main.lua", "a\nb\n");
    uint64_t plain = hash_of(folder, "game");
    write_zip("same.zip", (const char *[]){"Main.LUA", "\xef\xbb\xbf\x61\r\nb\r\n", "Tests/t.lua", "t", "replays/r",
                                           "r", "best.replay", "r", NULL});
    assert_int_equal(hash_of(folder, "same.zip"), plain);
    write_text("renamed/game.lua", "a\nb\n");
    assert_int_not_equal(hash_of(folder, "renamed"), plain);
    write_bytes("game/main.lua", "\0\r\n", 3);
    uint64_t binary = hash_of(folder, "game");
    write_bytes("game/main.lua", "\0\n", 2);
    assert_int_not_equal(hash_of(folder, "game"), binary);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(later_roots_win),
        FOLDER_TEST(any_spelling_finds_a_file),
        FOLDER_TEST(zips_may_wrap_the_game_in_a_folder),
        FOLDER_TEST(one_root_may_be_open_twice),
        FOLDER_TEST(names_that_differ_only_in_case_are_refused),
        FOLDER_TEST(nothing_outside_is_reached),
        FOLDER_TEST(text_is_tidied),
        FOLDER_TEST(bad_roots_and_large_files_are_refused),
        FOLDER_TEST(the_hash_follows_only_what_matters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
