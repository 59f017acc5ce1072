#include "script/codec.h"

#include "script/values.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

#define AWAITING "codec objects" // a stand-in metatable -> the objects that wait for their class
#define SET_METATABLE "codec setmetatable"

typedef struct Reader {
    lua_State *L;
    const char *start, *at, *end;
    int tables;
} Reader;

void codec_open(lua_State *L) {
    lua_newtable(L);
    make_weak(L, "k"); // a called scene registers its classes anew, and they must go when it does
    lua_setfield(L, LUA_REGISTRYINDEX, CODEC_CLASSES);
    lua_newtable(L);
    lua_setfield(L, LUA_REGISTRYINDEX, AWAITING);
    // The sandbox's own, which defuses __gc and __mode.
    lua_getglobal(L, "setmetatable");
    lua_setfield(L, LUA_REGISTRYINDEX, SET_METATABLE);
}

static void name_class(lua_State *L, int classes, const char *name, int metatable) {
    lua_pushvalue(L, metatable);
    lua_setfield(L, classes, name);
    lua_pushvalue(L, metatable);
    lua_pushstring(L, name);
    lua_rawset(L, classes);
}

void codec_register_class(lua_State *L, const char *name, int index) {
    int classes = lua_gettop(L) + 1, awaiting = classes + 1, objects = classes + 2;
    lua_getfield(L, LUA_REGISTRYINDEX, CODEC_CLASSES);
    lua_getfield(L, LUA_REGISTRYINDEX, AWAITING);
    lua_getfield(L, classes, name);
    bool any = lua_rawget(L, awaiting) == LUA_TTABLE;
    for (lua_Integer i = 1; any && i <= (lua_Integer)lua_rawlen(L, objects); i++) {
        lua_getfield(L, LUA_REGISTRYINDEX, SET_METATABLE);
        lua_rawgeti(L, objects, i);
        lua_pushvalue(L, index);
        lua_call(L, 2, 0);
    }
    name_class(L, classes, name, index);
    lua_settop(L, classes - 1);
}

// A scene's scripts run after its `vars` are read. Until one registers the class, its objects have a stand-in
// metatable, which keeps its name through scenes that never do.
static void await_class(lua_State *L, int object, const char *name) {
    int classes = lua_gettop(L) + 1, awaiting = classes + 1, stand_in = classes + 2;
    lua_getfield(L, LUA_REGISTRYINDEX, CODEC_CLASSES);
    lua_getfield(L, LUA_REGISTRYINDEX, AWAITING);
    if (lua_getfield(L, classes, name) == LUA_TNIL) {
        lua_newtable(L);
        lua_replace(L, stand_in);
        name_class(L, classes, name, stand_in);
        lua_pushvalue(L, stand_in);
        lua_newtable(L);
        lua_rawset(L, awaiting);
    }
    lua_pushvalue(L, stand_in);
    lua_setmetatable(L, object);
    if (lua_rawget(L, awaiting) == LUA_TTABLE) {
        lua_pushvalue(L, object);
        lua_rawseti(L, -2, (lua_Integer)lua_rawlen(L, -2) + 1);
    }
    lua_settop(L, classes - 1);
}

static void damaged(const Reader *reader) {
    int line = 1;
    for (const char *at = reader->start; at < reader->at; at++) line += *at == '\n';
    sandbox_error(reader->L, "the saved state is damaged at line %d", line);
}

// The next character that is not space, or 0 at the end.
static char peek(Reader *reader) {
    while (reader->at < reader->end && isspace((unsigned char)*reader->at)) reader->at++;
    return *reader->at;
}

static void expect(Reader *reader, char wanted) {
    if (peek(reader) != wanted) damaged(reader);
    reader->at++;
}

static void push_string(Reader *reader) {
    luaL_Buffer text;
    luaL_buffinit(reader->L, &text);
    for (reader->at++;; reader->at += 3) {
        size_t plain = strcspn(reader->at, "\"\\");
        luaL_addlstring(&text, reader->at, plain);
        const char *at = reader->at += plain;
        if (*at == '"') break;
        if (!*at || !isxdigit((unsigned char)at[1]) || !isxdigit((unsigned char)at[2])) damaged(reader);
        luaL_addchar(&text, (char)strtol((char[]){at[1], at[2], 0}, NULL, 16));
    }
    reader->at++;
    luaL_pushresult(&text);
}

static void push_word(Reader *reader) {
    lua_State *L = reader->L;
    char word[40] = {0};
    size_t length = strcspn(reader->at, " \r\n");
    if (length >= sizeof word) damaged(reader);
    memcpy(word, reader->at, length);
    if (strcmp(word, "true") == 0 || strcmp(word, "false") == 0)
        lua_pushboolean(L, word[0] == 't');
    else if (strcmp(word, "nan") == 0)
        lua_pushnumber(L, NAN);
    else if (strcmp(word + (word[0] == '-'), "inf") == 0)
        lua_pushnumber(L, word[0] == '-' ? -INFINITY : INFINITY);
    else if (!lua_stringtonumber(L, word))
        damaged(reader);
    reader->at += length;
}

static void push_table(Reader *reader) {
    lua_State *L = reader->L;
    expect(reader, '@');
    push_word(reader);
    if (!lua_isinteger(L, -1)) damaged(reader);
    lua_Integer number = lua_tointeger(L, -1);
    lua_pop(L, 1);
    if (lua_rawgeti(L, reader->tables, number) != LUA_TNIL) return;
    lua_pop(L, 1);
    lua_newtable(L);
    lua_pushvalue(L, -1);
    lua_rawseti(L, reader->tables, number);
}

static void push_value(Reader *reader) {
    char first = peek(reader);
    (first == '"' ? push_string : first == '@' ? push_table : push_word)(reader);
}

void codec_read(lua_State *L, const char *text, size_t size) {
    luaL_checkstack(L, LUA_MINSTACK, NULL);
    lua_newtable(L);
    Reader reader = {L, text, text, text + size, lua_gettop(L)};
    for (int table = reader.tables + 1; peek(&reader); lua_settop(L, reader.tables)) {
        push_table(&reader);
        if (peek(&reader) == '"') {
            push_string(&reader);
            await_class(L, table, lua_tostring(L, -1));
        }
        for (expect(&reader, '{'); peek(&reader) != '}'; lua_rawset(L, table)) {
            push_value(&reader);
            if (!lua_rawequal(L, -1, -1)) damaged(&reader); // NaN is no key
            expect(&reader, '=');
            push_value(&reader);
        }
        reader.at++;
    }
    if (reader.at != reader.end || lua_rawgeti(L, reader.tables, 1) != LUA_TTABLE) damaged(&reader);
    lua_remove(L, reader.tables);
}
