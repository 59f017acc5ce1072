#include "script/font_spec.h"

#include "script/runtime.h"

#include <string.h>

enum { SIZE, SMOOTH, LINE_HEIGHT };
static const char *const OPTIONS[] = {"size", "smooth", "line_height", NULL};

static Options read_style(lua_State *L, int index, int *size, FontEdges *edges) {
    Options options = options_read_beside_list(L, index, OPTIONS);
    *size = (int)option_whole(&options, SIZE, 0, 1, TYPEFACE_LARGEST);
    if (option_given(&options, SMOOTH)) *edges = option_flag(&options, SMOOTH, false) ? EDGES_SMOOTH : EDGES_CRISP;
    return options;
}

static void read_face(lua_State *L, int index, FaceSpec *face) {
    face->size = 0, face->edges = EDGES_NATURAL;
    if (lua_istable(L, index)) {
        read_style(L, index, &face->size, &face->edges);
        lua_rawgeti(L, index, 1);
        index = lua_gettop(L);
    }
    const char *name = check_text(L, index, "a font's name");
    if (strlen(name) >= sizeof face->name)
        sandbox_error(L, "a font's name is at most %zu bytes", sizeof face->name - 1);
    memcpy(face->name, name, strlen(name) + 1);
}

void font_spec_read(lua_State *L, int index, const char *what, FontSpec *spec) {
    int top = lua_gettop(L);
    index = lua_absindex(L, index);
    spec->count = spec->size = spec->line_height = 0, spec->edges = EDGES_NATURAL;
    if (lua_type(L, index) == LUA_TSTRING) {
        read_face(L, index, &spec->faces[spec->count++]);
        return;
    }
    if (!lua_istable(L, index)) wrong_type(L, index, what, "a name, or a table such as { \"serif\", size = 16 }");
    Options options = read_style(L, index, &spec->size, &spec->edges);
    spec->line_height = (int)option_whole(&options, LINE_HEIGHT, 0, 1, 4 * TYPEFACE_LARGEST);
    for (lua_settop(L, top); lua_rawgeti(L, index, spec->count + 1) != LUA_TNIL; lua_settop(L, top)) {
        if (spec->count == FONT_MAX_FACES) sandbox_error(L, "a font lists at most %d names", FONT_MAX_FACES);
        read_face(L, top + 1, &spec->faces[spec->count++]);
    }
    lua_settop(L, top);
}

static void push_style(lua_State *L, int size, FontEdges edges) {
    lua_newtable(L);
    if (size) set_number_field(L, OPTIONS[SIZE], size);
    if (!edges) return;
    lua_pushboolean(L, edges == EDGES_SMOOTH);
    lua_setfield(L, -2, OPTIONS[SMOOTH]);
}

void font_spec_push(lua_State *L, const FontSpec *spec) {
    push_style(L, spec->size, spec->edges);
    if (spec->line_height) set_number_field(L, OPTIONS[LINE_HEIGHT], spec->line_height);
    for (int i = 0; i < spec->count; i++) {
        push_style(L, spec->faces[i].size, spec->faces[i].edges);
        lua_pushstring(L, spec->faces[i].name);
        lua_rawseti(L, -2, 1);
        lua_rawseti(L, -2, i + 1);
    }
}

static const Typeface *find_typeface(lua_State *L, const char *name, const char *origin) {
    if (strcmp(name, "builtin") == 0) return NULL;
    Error error;
    AssetId id = assets_find(assets_of(L), ASSET_FONT, name, &error);
    const Typeface *typeface = id ? assets_typeface(assets_of(L), id, &error) : NULL;
    if (!typeface) sandbox_error(L, "%s%s%s", id ? "" : origin, *origin && !id ? ": " : "", error.text);
    return typeface;
}

const Font *font_spec_open(lua_State *L, const FontSpec *spec, const FontDef *usual, const char *origin) {
    FontDef def = spec->count ? (FontDef){.count = spec->count} : *usual;
    def.count = MAX(def.count, 1);
    if (spec->size || spec->line_height) def.line_height = spec->line_height;
    for (int i = 0; i < def.count; i++) {
        FaceDef *face = &def.faces[i];
        if (spec->size) face->size = spec->size;
        if (spec->edges) face->edges = spec->edges;
        if (!spec->count) continue;
        face->typeface = find_typeface(L, spec->faces[i].name, origin);
        if (spec->faces[i].size) face->size = spec->faces[i].size;
        if (spec->faces[i].edges) face->edges = spec->faces[i].edges;
    }
    return fonts_get(assets_fonts(assets_of(L)), &def);
}
