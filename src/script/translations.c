#include "script/translations.h"

#include "base/hash.h"
#include "content/path.h"
#include "script/source.h"

typedef struct Form {
    const char *text;
    size_t length;
    int plural;        // a Plural, or -1 for the form of one exact number
    lua_Integer exact; // that number
} Form;

typedef struct Plurals {
    int count;
    Form forms[];
} Plurals;

typedef struct Entry {
    uint64_t key; // a hash of the source
    Form general;
    const Plurals *plurals;
} Entry;

typedef struct Language {
    LanguageCode code;
    const char *path; // NULL for the game's own, if it has no file
    bool loaded;
    const char *name;
    FontSpec font;
    LIST(Entry) entries; // by key
} Language;

struct Translations {
    LIST(Language) languages; // the game's own, and then by code
    Hoard hoard;
    const Language *in_use[3]; // in the order of trying; the first is NULL until they are known
    const Font *font;          // theirs, or NULL until it is asked for
};

void translations_free(Translations *translations) {
    if (!translations) return;
    LIST_EACH (language, translations->languages) LIST_FREE(NULL, language->entries);
    LIST_FREE(NULL, translations->languages);
    hoard_free(&translations->hoard);
    free(translations);
}

static int compare_languages(const void *first, const void *second) {
    const Language *a = first, *b = second;
    int order = strcmp(a->code.text, b->code.text);
    return order ? order : strcmp(a->path, b->path);
}

static Translations *translations_of(lua_State *L) {
    static const char FOLDER[] = "languages/";
    Outside *outside = game_of(L)->outside;
    if (outside->translations) return outside->translations;
    Translations *all = outside->translations = memory_alloc(sizeof *all);
    LIST_ADD(NULL, all->languages) = (Language){.code = outside->def.config->language};
    const Files *files = assets_files(assets_of(L));
    for (int i = 0; i < files_count(files); i++) {
        Path key;
        Language language = {.path = files_path(files, i)};
        if (!path_key(language.path, &key) || strncmp(key.text, FOLDER, strlen(FOLDER)) != 0) continue;
        const char *stem = key.text + strlen(FOLDER), *extension = path_extension(key.text);
        if (strcmp(extension, ".lua") != 0 || !language_parse(stem, (size_t)(extension - stem), &language.code))
            continue;
        if (strcmp(language.code.text, all->languages.items->code.text) == 0)
            all->languages.items->path = language.path;
        else
            LIST_ADD(NULL, all->languages) = language;
    }
    qsort(all->languages.items + 1, all->languages.count - 1, sizeof(Language), compare_languages);
    return all;
}

// Of the value on top of the stack, in the entry whose source is at `source`.
static Form read_form(lua_State *L, const Language *language, int source) {
    if (lua_type(L, -1) != LUA_TSTRING)
        sandbox_error(L, "%s: '%.200s' must be translated to a string, or to plural forms that are strings, not %s",
                      language->path, lua_tostring(L, source), describe_value(L, -1));
    size_t length = lua_rawlen(L, -1);
    return (Form){hoard_copy(&translations_of(L)->hoard, lua_tostring(L, -1), length), length, .plural = -1};
}

static void read_plurals(lua_State *L, const Language *language, int source, Entry *entry) {
    int table = source + 1, count = 0, most_general = -1;
    for (lua_pushnil(L); lua_next(L, table); lua_pop(L, 1)) count++;
    Plurals *plurals = hoard_alloc(&translations_of(L)->hoard, sizeof *plurals + (size_t)count * sizeof(Form));
    for (lua_pushnil(L); lua_next(L, table); lua_pop(L, 1)) {
        Form *form = &plurals->forms[plurals->count++];
        *form = read_form(L, language, source);
        if (lua_isinteger(L, -2))
            form->exact = lua_tointeger(L, -2);
        else if ((form->plural = find_choice(L, -2, PLURAL_NAMES)) < 0)
            sandbox_error(
                L, "%s: '%.200s' has a form '%s'; the choices are zero, one, two, few, many, other and whole numbers",
                language->path, lua_tostring(L, source), luaL_tolstring(L, -2, NULL));
        if (form->plural > most_general) most_general = form->plural, entry->general = *form;
    }
    if (most_general < PLURAL_MANY)
        sandbox_error(L, "%s: '%.200s' needs the form 'other', as in { one = \"...\", other = \"...\" }",
                      language->path, lua_tostring(L, source));
    entry->plurals = plurals;
}

static int compare_entries(const void *a, const void *b) {
    return COMPARE(((const Entry *)a)->key, ((const Entry *)b)->key);
}

static void read_texts(lua_State *L, Language *language, int texts) {
    language->entries.count = 0;
    for (lua_pushnil(L); lua_next(L, texts); lua_pop(L, 1)) {
        int source = lua_gettop(L) - 1;
        if (lua_type(L, source) != LUA_TSTRING)
            sandbox_error(L, "%s: 'texts' must be keyed by strings, as in [\"Yes\"] = \"Ja\"", language->path);
        Entry entry = {.key = hash_bytes(lua_tostring(L, source), lua_rawlen(L, source))};
        if (lua_istable(L, -1))
            read_plurals(L, language, source, &entry);
        else
            entry.general = read_form(L, language, source);
        // Translators' tools leave what is still to be done empty.
        if (entry.general.length) LIST_ADD(NULL, language->entries) = entry;
    }
    LIST_SORT(language->entries, compare_entries);
}

static void read_language(lua_State *L, Language *language, int table) {
    static const char *const KEYS[] = {"name", "font", "texts", NULL};
    if (!lua_istable(L, table))
        sandbox_error(L, "%s: it must return a table, as in: return { texts = { [\"Yes\"] = \"Ja\" } }",
                      language->path);
    for (lua_pushnil(L); lua_next(L, table); lua_pop(L, 1))
        if (find_choice(L, -2, KEYS) < 0)
            sandbox_error(L, "%s: '%.200s' is not name, font or texts; translations go inside 'texts'", language->path,
                          luaL_tolstring(L, -2, NULL));
    const char *what = lua_pushfstring(L, "the name, font or texts of %s", language->path);
    if (lua_getfield(L, table, "name") != LUA_TNIL)
        language->name = hoard_text(&translations_of(L)->hoard, check_text(L, -1, what));
    if (lua_getfield(L, table, "font") != LUA_TNIL) font_spec_read(L, -1, what, &language->font);
    if (lua_getfield(L, table, "texts") == LUA_TNIL) return;
    check_table(L, -1, what);
    read_texts(L, language, lua_gettop(L));
}

// The file sees no globals, and its objects are not counted, so no script can tell when it was read.
static const Language *loaded(lua_State *L, Language *language) {
    if (!language || language->loaded || !language->path) return language;
    Game *game = game_of(L);
    uint64_t serial = game->sandbox.serial;
    int top = lua_gettop(L);
    luaL_checkstack(L, LUA_MINSTACK, NULL);
    source_push(L, assets_files(assets_of(L)), language->path, &game->outside->scratch);
    lua_newtable(L);
    lua_setupvalue(L, -2, 1);
    lua_call(L, 0, 1);
    read_language(L, language, lua_gettop(L));
    lua_settop(L, top);
    game->sandbox.serial = serial;
    language->loaded = true;
    return language;
}

static Language *named(Translations *all, const char *code) {
    LIST_EACH (language, all->languages)
        if (strcmp(language->code.text, code) == 0) return language;
    return NULL;
}

static void find_fallbacks(lua_State *L, Language *language, const Language *fallbacks[3]) {
    Translations *all = translations_of(L);
    LanguageCode parent = language->code;
    parent.text[strcspn(parent.text, "-")] = 0;
    fallbacks[2] = loaded(L, all->languages.items);
    fallbacks[1] = loaded(L, named(all, parent.text));
    fallbacks[0] = loaded(L, language);
}

static Translations *in_use(lua_State *L) {
    Translations *all = translations_of(L);
    const char *code = game_of(L)->world.language.text;
    if (all->in_use[0] && strcmp(all->in_use[0]->code.text, code) == 0) return all;
    all->in_use[0] = NULL, all->font = NULL;
    find_fallbacks(L, named(all, code), all->in_use);
    return all;
}

Phrase translations_find(lua_State *L, const char *source, size_t length) {
    const Translations *all = in_use(L);
    Entry wanted = {.key = hash_bytes(source, length)};
    for (size_t i = 0; i < COUNT_OF(all->in_use); i++) {
        const Language *language = all->in_use[i];
        if (!language || !language->entries.count) continue;
        const Entry *entry =
            bsearch(&wanted, language->entries.items, language->entries.count, sizeof wanted, compare_entries);
        if (entry)
            return (Phrase){entry->general.text, entry->general.length, language->code.text, language->path,
                            entry->plurals};
    }
    return (Phrase){source, length, .language = all->languages.items->code.text};
}

void phrase_choose(Phrase *phrase, double number) {
    int plural = (int)language_plural(phrase->language, number);
    for (const Form *form = phrase->plurals->forms; form < phrase->plurals->forms + phrase->plurals->count; form++) {
        bool exact = form->plural < 0 && (double)form->exact == number;
        if (exact || form->plural == plural) phrase->text = form->text, phrase->length = form->length;
        if (exact) return;
    }
}

static Language *typed_at(lua_State *L, int index) {
    LanguageCode code;
    bool sound = language_parse(lua_tostring(L, index), lua_rawlen(L, index), &code);
    return sound ? named(translations_of(L), code.text) : NULL;
}

bool translations_have(lua_State *L, int index) {
    return typed_at(L, index) != NULL;
}

void translations_switch(lua_State *L, int index) {
    Translations *all = translations_of(L);
    const char *typed = check_text(L, index, "the language");
    Language *language = typed_at(L, index);
    if (!language) {
        Suggestion nearest = {.wanted = typed};
        LIST_EACH (known, all->languages) suggestion_offer(&nearest, known->code.text);
        sandbox_error(L, "there is no languages/%.40s.lua%s", typed, suggestion_text(&nearest));
    }
    find_fallbacks(L, language, (const Language *[3]){0}); // so that a faulty file changes nothing
    game_of(L)->world.language = language->code;
}

// A font without names resizes the one that it falls back to.
static const char *find_font(lua_State *L, const Language *const fallbacks[3], FontSpec *font) {
    const char *origin = "game.lua";
    *font = game_of(L)->outside->def.config->font;
    if (!font->count) font->faces[font->count++] = (FaceSpec){.name = "builtin"};
    for (int i = 1; i >= 0; i--) {
        const FontSpec *own = fallbacks[i] ? &fallbacks[i]->font : &(FontSpec){0};
        if (own->count) *font = *own, origin = fallbacks[i]->path;
        if (own->size) font->size = own->size;
        if (own->line_height) font->line_height = own->line_height;
        if (own->edges) font->edges = own->edges;
    }
    return origin;
}

const Font *translations_font(lua_State *L) {
    Translations *all = in_use(L);
    if (all->font) return all->font;
    FontSpec spec;
    const char *origin = find_font(L, all->in_use, &spec);
    return all->font = font_spec_open(L, &spec, &(FontDef){0}, origin);
}

void translations_push_list(lua_State *L) {
    Translations *all = translations_of(L);
    lua_newtable(L);
    LIST_EACH (language, all->languages) {
        const Language *fallbacks[3];
        FontSpec font;
        find_fallbacks(L, language, fallbacks);
        find_font(L, fallbacks, &font);
        const char *name = language->name ? language->name : language_name(language->code.text);
        lua_newtable(L);
        lua_pushstring(L, language->code.text);
        lua_setfield(L, -2, "code");
        lua_pushstring(L, name ? name : language->code.text);
        lua_setfield(L, -2, "name");
        font_spec_push(L, &font);
        lua_setfield(L, -2, "font");
        lua_rawseti(L, -2, language - all->languages.items + 1);
    }
}
