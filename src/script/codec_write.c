#include "base/hash.h"
#include "script/args.h"
#include "script/codec.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

// Tables are numbered as they are first met, and written in that order.
typedef struct Writer {
    lua_State *L;
    CodecDef def;
    Buffer *out;
    int numbers; // table -> number
    int queue;   // three values for each number: the table, its parent's number, and its key there
    lua_Integer count, current;
    bool lenient;
    size_t entries;
} Writer;

static void put(Writer *writer, const char *text) {
    buffer_add(writer->out, text, strlen(text));
}

static void put_raw(Writer *writer, char tag, const void *bytes, size_t size) {
    char *to = buffer_extend(writer->out, size + 1);
    to[0] = tag;
    memcpy(to + 1, bytes, size);
}

static void put_integer(Writer *writer, const char *prefix, lua_Integer value) {
    if (writer->def.mode == CODEC_HASH)
        put_raw(writer, prefix[0], &value, sizeof value);
    else
        buffer_format(writer->out, "%s%" PRId64, prefix, (int64_t)value);
}

static void put_float(Writer *writer, double value) {
    if (isnan(value)) {
        put(writer, "nan");
    } else if (writer->def.mode == CODEC_HASH) {
        put_raw(writer, '.', &value, sizeof value);
    } else {
        char text[32];
        snprintf(text, sizeof text, "%.15g", value);
        if (strtod(text, NULL) != value) snprintf(text, sizeof text, "%.17g", value);
        put(writer, text);
        if (!strpbrk(text, ".en")) put(writer, ".0");
    }
}

static void put_string(Writer *writer, int index) {
    size_t length, plain = 0;
    const char *text = lua_tolstring(writer->L, index, &length);
    if (writer->def.mode == CODEC_HASH) {
        put_integer(writer, "\"", (lua_Integer)hash_bytes(text, length));
        writer->entries += length / 4096;
        return;
    }
    put(writer, "\"");
    for (size_t i = 0; i < length; i++) {
        unsigned char byte = (unsigned char)text[i];
        if (byte >= ' ' && byte != '"' && byte != '\\') continue;
        buffer_add(writer->out, text + plain, i - plain);
        buffer_format(writer->out, "\\%02x", byte);
        plain = i + 1;
    }
    buffer_add(writer->out, text + plain, length - plain);
    put(writer, "\"");
}

// Pushes the name of the table's class, or nil. False when it has a metatable that is no class.
static bool push_class(lua_State *L, int index) {
    if (!lua_getmetatable(L, index)) {
        lua_pushnil(L);
        return true;
    }
    lua_getfield(L, LUA_REGISTRYINDEX, CODEC_CLASSES);
    lua_insert(L, -2);
    bool known = lua_rawget(L, -2) != LUA_TNIL;
    lua_remove(L, -2);
    return known;
}

bool codec_can_save(lua_State *L, int index) {
    int type = lua_type(L, index);
    if (type != LUA_TTABLE) return type == LUA_TSTRING || type == LUA_TNUMBER || type == LUA_TBOOLEAN;
    bool plain = push_class(L, index);
    lua_pop(L, 1);
    return plain;
}

static bool can_write(const Writer *writer, int index) {
    lua_State *L = writer->L;
    return (writer->def.mode != CODEC_SAVE && (lua_istable(L, index) || lua_isuserdata(L, index))) ||
           codec_can_save(L, index);
}

static void prepend_key(lua_State *L, int key, Error *path) {
    int type = lua_type(L, key);
    if (type == LUA_TSTRING)
        error_set(path, ".%.60s%s", lua_tostring(L, key), path->text);
    else
        error_set(path, "[%s]%s", type == LUA_TNUMBER ? luaL_tolstring(L, key, NULL) : luaL_typename(L, key),
                  path->text);
}

static void refuse(const Writer *writer, int key, int culprit) {
    lua_State *L = writer->L;
    Error path = {""};
    if (culprit != key) prepend_key(L, key, &path);
    for (lua_Integer number = writer->current; number > 1; lua_settop(L, key + 1)) {
        lua_rawgeti(L, writer->queue, 3 * number - 1);
        lua_rawgeti(L, writer->queue, 3 * number);
        number = lua_tointeger(L, -2);
        prepend_key(L, lua_gettop(L), &path);
    }
    const char *where = culprit == key ? "a key of " : "", *name = path.text + (path.text[0] == '.');
    if (lua_istable(L, culprit))
        sandbox_error(L, "%s%.300s has a metatable; register its class with save.class so that it can be saved", where,
                      name);
    sandbox_error(L, "%s%.300s is %s, which cannot be saved: only numbers, strings, booleans and tables of them can",
                  where, name, describe_value(L, culprit));
}

static lua_Integer number_of(Writer *writer, int index, int key) {
    lua_State *L = writer->L;
    lua_pushvalue(L, index);
    lua_Integer number = lua_rawget(L, writer->numbers) == LUA_TNIL ? 0 : lua_tointeger(L, -1);
    lua_pop(L, 1);
    if (number) return number;
    number = ++writer->count;
    lua_pushvalue(L, index);
    lua_pushinteger(L, number);
    lua_rawset(L, writer->numbers);
    lua_pushvalue(L, index);
    lua_rawseti(L, writer->queue, 3 * number - 2);
    lua_pushinteger(L, writer->current);
    lua_rawseti(L, writer->queue, 3 * number - 1);
    lua_pushvalue(L, key);
    lua_rawseti(L, writer->queue, 3 * number);
    return number;
}

static void put_value(Writer *writer, int index, int key) {
    lua_State *L = writer->L;
    int type = lua_type(L, index);
    if (type == LUA_TSTRING)
        put_string(writer, index);
    else if (type == LUA_TBOOLEAN)
        put(writer, lua_toboolean(L, index) ? "true" : "false");
    else if (lua_isinteger(L, index))
        put_integer(writer, "", lua_tointeger(L, index));
    else if (type == LUA_TNUMBER)
        put_float(writer, lua_tonumber(L, index));
    else if (type == LUA_TUSERDATA && writer->def.mode == CODEC_HASH)
        put_raw(writer, '*', lua_touserdata(L, index), MIN(lua_rawlen(L, index), 16));
    else
        put_integer(writer, "@", number_of(writer, index, key));
}

static void put_table(Writer *writer, lua_Integer number) {
    lua_State *L = writer->L;
    writer->current = number;
    if (lua_rawgeti(L, writer->queue, 3 * number - 2) == LUA_TUSERDATA) writer->def.describe(L);
    int table = lua_gettop(L), keys = table + 1, key = table + 2, value = table + 3;
    put_integer(writer, "@", number);
    if (writer->def.mode != CODEC_VIEW && push_class(L, table) && !lua_isnil(L, -1)) {
        put(writer, " ");
        put_string(writer, -1);
    }
    lua_settop(L, table);
    put(writer, " {\n");
    for (lua_Integer i = 1, count = sandbox_push_keys(L, table); i <= count; i++, lua_settop(L, keys)) {
        lua_rawgeti(L, keys, i);
        lua_pushvalue(L, key);
        lua_rawget(L, table);
        int culprit = !can_write(writer, key) ? key : !can_write(writer, value) ? value : 0;
        if (culprit && !writer->lenient) refuse(writer, key, culprit);
        if (culprit) continue;
        put(writer, "  ");
        put_value(writer, key, key);
        put(writer, " = ");
        put_value(writer, value, key);
        put(writer, "\n");
        writer->entries++;
        // One long string in many places is small in Lua, but not here.
        if (writer->out->size > SANDBOX_MEMORY_LIMIT)
            sandbox_fail(L, "the saved state is larger than %zu MB", SANDBOX_MEMORY_LIMIT >> 20);
    }
    put(writer, "}\n");
    lua_settop(L, table - 1);
}

size_t codec_write(lua_State *L, int root, CodecDef def, Buffer *out) {
    luaL_checkstack(L, 2 * LUA_MINSTACK, NULL);
    int top = lua_gettop(L);
    root = lua_absindex(L, root);
    Writer writer = {L, def, out, top + 1, top + 2, .lenient = def.mode != CODEC_SAVE};
    lua_newtable(L);
    lua_newtable(L);
    out->size = 0;
    number_of(&writer, root, root);
    // The lenient table goes after all that must be saved whole, in case the two share something.
    lua_Integer held_back = def.lenient ? number_of(&writer, def.lenient, root) : 0, number = 1;
    for (; number <= writer.count; number++)
        if (number != held_back) put_table(&writer, number);
    writer.lenient = true;
    if (held_back) put_table(&writer, held_back);
    for (; number <= writer.count; number++) put_table(&writer, number);
    lua_settop(L, top);
    return writer.entries;
}
