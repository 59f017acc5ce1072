#include "content/path.h"

#include <physfs.h>
#include <string.h>
#include <wchar.h>

bool path_clean(const char *from, const char *path, Path *clean) {
    bool on_disk = from[0] == '/', absolute = path[0] == '/' || path[0] == '\\';
    if (!on_disk && (absolute || (path[0] && path[1] == ':'))) return false;
    const char *slash = absolute ? NULL : strrchr(from, '/');
    size_t size = slash ? (size_t)(slash - from) : 0;
    memcpy(clean->text, from, size);
    while (*path) {
        size_t length = 0;
        while (path[length] && path[length] != '/' && path[length] != '\\') length++;
        if (length == 2 && path[0] == '.' && path[1] == '.') {
            if (size == 0 && !on_disk) return false;
            while (size > 0 && clean->text[--size] != '/') {
            }
        } else if (length > 1 || (length == 1 && path[0] != '.')) {
            if (size + length + 2 > PATH_SIZE) return false;
            if (size || on_disk) clean->text[size++] = '/';
            memcpy(clean->text + size, path, length);
            size += length;
        }
        path += length + (path[length] != 0);
    }
    clean->text[size] = 0;
    return true;
}

// macOS stores an accented letter as a plain one and a combining mark. Returns the single letter, or 0.
static uint32_t join_accent(uint32_t letter, uint32_t mark) {
    static const struct {
        uint32_t mark;
        const wchar_t *plain, *accented;
    } ACCENTS[] = {
        {0x300, L"aeiou", L"àèìòù"},
        {0x301, L"acelnorsuyzi", L"áćéĺńóŕśúýźí"},
        {0x302, L"aeiou", L"âêîôû"},
        {0x303, L"ano", L"ãñõ"},
        {0x304, L"aeiou", L"āēīōū"},
        {0x306, L"agи", L"ăğй"},
        {0x307, L"ez", L"ėż"},
        {0x308, L"aeiouyе", L"äëïöüÿё"},
        {0x30a, L"au", L"åů"},
        {0x30b, L"ou", L"őű"},
        {0x30c, L"cdenrstz", L"čďěňřšťž"},
        {0x327, L"cst", L"çşţ"},
        {0x328, L"aeiu", L"ąęįų"},
    };
    for (size_t i = 0; i < COUNT_OF(ACCENTS); i++) {
        const wchar_t *found = ACCENTS[i].mark == mark ? wcschr(ACCENTS[i].plain, (wchar_t)letter) : NULL;
        if (found) return (uint32_t)ACCENTS[i].accented[found - ACCENTS[i].plain];
    }
    return 0;
}

static bool fold_unicode(Path *key) {
    // One letter folds to three at most.
    PHYSFS_uint32 letters[PATH_SIZE], folded[3 * PATH_SIZE];
    PHYSFS_utf8ToUcs4(key->text, letters, sizeof letters);
    int count = 0;
    for (const PHYSFS_uint32 *letter = letters; *letter; letter++) {
        uint32_t joined = count ? join_accent(folded[count - 1], *letter) : 0;
        if (joined)
            folded[count - 1] = joined;
        else
            count += PHYSFS_caseFold(*letter, folded + count);
    }
    folded[count] = 0;
    PHYSFS_utf8FromUcs4(folded, key->text, PATH_SIZE);
    // Within one character of the end, some may have been left off.
    return strlen(key->text) < PATH_SIZE - 4;
}

bool path_key(const char *path, Path *key) {
    if (!path_clean("", path, key)) return false;
    for (char *letter = key->text; *letter; letter++) {
        if (*letter & 0x80) return fold_unicode(key);
        if (*letter >= 'A' && *letter <= 'Z') *letter += 'a' - 'A';
    }
    return true;
}

const char *path_extension(const char *path) {
    const char *dot = strrchr(path, '.');
    return dot && !strchr(dot, '/') ? dot : path + strlen(path);
}

bool path_within(const char *path, const char *folder) {
    size_t length = strlen(folder);
    return strncmp(path, folder, length) == 0 && (path[length] == '/' || path[length] == 0);
}
