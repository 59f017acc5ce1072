#include "content/catalog.h"

#include "base/hash.h"
#include "content/path.h"
#include "content/tiled_json.h"

typedef struct KindInfo {
    const char *noun, *folder, *extensions[6], *formats;
} KindInfo;

static const KindInfo KINDS[] = {
    [ASSET_SPRITE] = {"sprite", "sprites", {".png"}, ".png"},
    [ASSET_MAP] = {"map", "maps", {".tmx", ".tmj", ".json", ".world"}, ".tmx, .tmj, .json or .world"},
    [ASSET_SOUND] = {"sound", "sounds", {".wav", ".ogg"}, ".wav or .ogg"},
    [ASSET_MUSIC] = {"music", "music", {".wav", ".ogg"}, ".wav or .ogg"},
    [ASSET_SCENE] = {"scene", "scenes", {".lua"}, ".lua"},
    [ASSET_TILESET] = {"tileset", "maps", {".tsx", ".tsj", ".json"}, ".tsx, .tsj or .json"},
    [ASSET_FONT] = {"font",
                    "fonts",
                    {".ttf", ".otf", ".ttc", ".fnt", ".bdf", ".json"},
                    ".ttf, .otf, .ttc, .fnt, .bdf or .json"},
};

enum { MOST_CHOICES_SHOWN = 8 };

const char *catalog_noun(AssetKind kind) {
    return KINDS[kind].noun;
}

static AssetId hash_name(AssetKind kind, const char *key) {
    uint64_t hash = hash_add(kind, hash_text(key));
    return MAX(hash, 1);
}

// What follows the kind's folder in a key, or NULL.
static char *under_folder(AssetKind kind, char *key) {
    size_t length = strlen(KINDS[kind].folder);
    return path_within(key, KINDS[kind].folder) && key[length] ? key + length + 1 : NULL;
}

static bool has_extension(AssetKind kind, const char *key) {
    const char *const *extensions = KINDS[kind].extensions;
    for (size_t i = 0; i < COUNT_OF(KINDS[kind].extensions) && extensions[i]; i++)
        if (strcmp(path_extension(key), extensions[i]) == 0) return true;
    return false;
}

// Tiled gives ".json" to maps, tilesets and templates alike. One that cannot be read is a map, and says why when used.
static const char *json_noun(const Files *files, const char *path) {
    Buffer text = {0};
    const char *noun = files_read(files, path, &text, NULL) ? tiled_json_kind(&text) : "map";
    buffer_free(&text);
    return noun ? noun : "";
}

static void cut_extension(char *key) {
    key[path_extension(key) - key] = 0;
}

static const char *shorter_name(const char *name) {
    const char *slash = strchr(name, '/');
    return slash ? slash + 1 : NULL;
}

static bool answers_to(const char *full_name, const char *key) {
    for (const char *part = full_name; part; part = shorter_name(part))
        if (strcmp(part, key) == 0) return true;
    return false;
}

static void add_file(Catalog *catalog, int index) {
    const char *path = files_path(catalog->files, index);
    Path key;
    if (!path_key(path, &key)) return;
    bool vague = under_folder(ASSET_MAP, key.text) && strcmp(path_extension(key.text), ".json") == 0;
    const char *noun = vague ? json_noun(catalog->files, path) : NULL;
    for (AssetKind kind = 0; kind < COUNT_OF(KINDS); kind++) {
        char *name = under_folder(kind, key.text);
        if (!name || !has_extension(kind, name) || (noun && strcmp(noun, KINDS[kind].noun) != 0)) continue;
        cut_extension(name);
        LIST_ADD(NULL, catalog->entries) = (CatalogEntry){.id = hash_name(kind, name),
                                                          .kind = kind,
                                                          .name = memory_copy_text(name),
                                                          .path = path,
                                                          .root = files_root(catalog->files, index)};
        return;
    }
}

static int compare_entries(const void *left, const void *right) {
    const CatalogEntry *a = left, *b = right;
    if (a->id != b->id) return COMPARE(a->id, b->id);
    return a->root != b->root ? COMPARE(b->root, a->root) : strcmp(a->path, b->path);
}

static void settle_entries(Catalog *catalog) {
    LIST_SORT(catalog->entries, compare_entries);
    CatalogEntry *items = catalog->entries.items;
    uint32_t kept = 0;
    LIST_EACH (entry, catalog->entries) {
        if (!kept || items[kept - 1].id != entry->id) {
            items[kept++] = *entry;
            continue;
        }
        if (items[kept - 1].root == entry->root) items[kept - 1].twin = entry->path;
        free(entry->name);
    }
    catalog->entries.count = kept;
}

// Only a sprite with a sheet can have characters. They rank below any file that has such a name.
static void add_characters(Catalog *catalog) {
    for (uint32_t i = 0, count = catalog->entries.count; i < count; i++) {
        CatalogEntry sheet = catalog->entries.items[i];
        if (sheet.kind != ASSET_SPRITE || !sprite_sheet_path(catalog->files, sheet.path)) continue;
        for (int character = 0; character < SPRITE_CHARACTERS; character++) {
            Buffer name = {0};
            buffer_format(&name, "%s#%d", sheet.name, character);
            LIST_ADD(NULL, catalog->entries) = (CatalogEntry){hash_name(ASSET_SPRITE, name.data),
                                                              ASSET_SPRITE,
                                                              name.data,
                                                              sheet.path,
                                                              .root = -1,
                                                              .sheet = sheet.id,
                                                              .character = character};
        }
    }
    settle_entries(catalog);
}

static int compare_aliases(const void *left, const void *right) {
    const CatalogAlias *a = left, *b = right;
    return a->hash != b->hash ? COMPARE(a->hash, b->hash) : COMPARE(a->partial, b->partial);
}

static void settle_aliases(Catalog *catalog) {
    LIST_EACH (entry, catalog->entries)
        for (const char *part = entry->name; part; part = shorter_name(part))
            LIST_ADD(NULL, catalog->aliases) =
                (CatalogAlias){hash_name(entry->kind, part), entry, part != entry->name, entry->twin != NULL};
    LIST_SORT(catalog->aliases, compare_aliases);
    CatalogAlias *items = catalog->aliases.items;
    uint32_t kept = 0;
    LIST_EACH (alias, catalog->aliases) {
        if (!kept || items[kept - 1].hash != alias->hash)
            items[kept++] = *alias;
        else if (items[kept - 1].partial)
            items[kept - 1].ambiguous = true;
    }
    catalog->aliases.count = kept;
}

void catalog_build(Catalog *catalog, const Files *files) {
    *catalog = (Catalog){.files = files};
    for (int i = 0; i < files_count(files); i++) add_file(catalog, i);
    settle_entries(catalog);
    add_characters(catalog);
    settle_aliases(catalog);
}

void catalog_free(Catalog *catalog) {
    LIST_EACH (entry, catalog->entries) free(entry->name);
    LIST_FREE(NULL, catalog->entries);
    LIST_FREE(NULL, catalog->aliases);
}

// Entries and aliases both start with the number that orders them.
static int compare_numbers(const void *a, const void *b) {
    return COMPARE(*(const uint64_t *)a, *(const uint64_t *)b);
}

CatalogEntry *catalog_entry(const Catalog *catalog, AssetId id) {
    if (!catalog->entries.count) return NULL;
    return bsearch(&id, catalog->entries.items, catalog->entries.count, sizeof(CatalogEntry), compare_numbers);
}

const CatalogAlias *catalog_alias(const Catalog *catalog, AssetKind kind, const char *name) {
    Path key;
    if (!catalog->aliases.count || !path_key(name, &key)) return NULL;
    uint64_t hash = hash_name(kind, key.text);
    return bsearch(&hash, catalog->aliases.items, catalog->aliases.count, sizeof(CatalogAlias), compare_numbers);
}

static int compare_texts(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static void list_choices(const Catalog *catalog, AssetKind kind, const char *key, Error *error) {
    LIST(const char *) names = {0};
    for (uint32_t i = 0; i < catalog->entries.count; i++) {
        const CatalogEntry *entry = &catalog->entries.items[i];
        if (entry->kind == kind && answers_to(entry->name, key)) LIST_ADD(NULL, names) = entry->name;
    }
    LIST_SORT(names, compare_texts);
    error_set(error, "the %s name '%s' is ambiguous; write one of", KINDS[kind].noun, key);
    for (uint32_t i = 0; i < MIN(names.count, MOST_CHOICES_SHOWN); i++)
        error_set(error, "%s%s '%s'", error->text, i ? "," : "", names.items[i]);
    if (names.count > MOST_CHOICES_SHOWN)
        error_set(error, "%s and %u more", error->text, names.count - MOST_CHOICES_SHOWN);
    LIST_FREE(NULL, names);
}

// The hints each add to the message, and return whether they did.

static bool hint_bare_name(const Catalog *catalog, AssetKind kind, Path key, Error *error) {
    char *name = under_folder(kind, key.text);
    if (!name) name = key.text;
    if (!catalog_alias(catalog, kind, name)) cut_extension(name);
    if (!catalog_alias(catalog, kind, name)) return false;
    error_set(error, "%s; write '%s', without %s/ or the extension", error->text, name, KINDS[kind].folder);
    return true;
}

// A file of that name may be of the wrong format, in another kind's folder, or behind a link.
static bool hint_stray_file(const Catalog *catalog, AssetKind kind, const char *key, Error *error) {
    const KindInfo *info = &KINDS[kind];
    Buffer expected = {0};
    buffer_format(&expected, "%s/%s", info->folder, key);
    const char *link = files_link_above(catalog->files, expected.data);
    buffer_free(&expected);
    if (link) error_set(error, "%s; %s is a symbolic link, and links are never followed", error->text, link);
    if (link) return true;

    for (int i = 0; i < files_count(catalog->files); i++) {
        const char *path = files_path(catalog->files, i);
        Path stem;
        if (!path_key(path, &stem)) continue;
        bool placed = under_folder(kind, stem.text), readable = has_extension(kind, stem.text);
        cut_extension(stem.text);
        if (placed == readable || !answers_to(stem.text, key)) continue;
        error_set(error, "%s; there is %s, but it must be a %s file under %s/", error->text, path, info->formats,
                  info->folder);
        return true;
    }
    return false;
}

static void hint_nearest(const Catalog *catalog, AssetKind kind, const char *key, Error *error) {
    Suggestion suggestion = {.wanted = key};
    for (uint32_t i = 0; i < catalog->entries.count; i++) {
        const CatalogEntry *entry = &catalog->entries.items[i];
        if (entry->kind != kind) continue;
        for (const char *part = entry->name; part; part = shorter_name(part)) suggestion_offer(&suggestion, part);
    }
    error_set(error, "%s in %s/%s", error->text, KINDS[kind].folder, suggestion_text(&suggestion));
}

void catalog_explain(const Catalog *catalog, AssetKind kind, const char *name, Error *error) {
    error_set(error, "there is no %s named '%.200s'", KINDS[kind].noun, name);
    Path key;
    if (!path_key(name, &key)) return;
    const CatalogAlias *alias = catalog_alias(catalog, kind, name);
    if (alias && alias->entry->twin)
        error_set(error, "%s: has the same name as %s; rename or remove one", alias->entry->path, alias->entry->twin);
    else if (alias)
        list_choices(catalog, kind, key.text, error);
    else if (kind == ASSET_SPRITE && strchr(name, '#'))
        error_set(error,
                  "%s; to show one frame of a sprite, give its number as 'frame'. Only a sprite whose sheet has a "
                  "'layout' has the characters #0 to #%d",
                  error->text, SPRITE_CHARACTERS - 1);
    else if (!hint_bare_name(catalog, kind, key, error) && !hint_stray_file(catalog, kind, key.text, error))
        hint_nearest(catalog, kind, key.text, error);
}
