#include "base/hash.h"
#include "script/args.h"
#include "script/codec.h"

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
    // Of the table being written.
    size_t drafts; // where in `out` its plain entries wait to be put in order, each after its length
    int deferred;  // a list of the other keys, each followed by its value
    int deferred_count;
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
    if (writer->def.mode == CODEC_HASH) {
        put_raw(writer, prefix[0], &value, sizeof value);
        return;
    }
    put(writer, prefix);
    buffer_add_integer(writer->out, value);
}

// Most numbers in a game have few decimals, and printf is slow. Division rounds as reading the digits back will.
static bool put_short_decimal(Writer *writer, double value) {
    enum { DECIMALS = 6, SCALE = 1000000 };
    double size = fabs(value), scaled = floor(size * SCALE + 0.5);
    if (!(size < 1e9) || scaled / SCALE != size) return false;
    put_integer(writer, signbit(value) ? "-" : "", (int64_t)scaled / SCALE);
    Buffer *out = writer->out;
    buffer_add_integer(out, SCALE + (int64_t)scaled % SCALE);
    out->data[out->size - DECIMALS - 1] = '.';
    while (out->data[out->size - 1] == '0' && out->data[out->size - 2] != '.') out->size--;
    return true;
}

static void put_float(Writer *writer, double value) {
    if (isnan(value)) {
        put(writer, "nan");
    } else if (writer->def.mode == CODEC_HASH) {
        put_raw(writer, '.', &value, sizeof value);
    } else if (!put_short_decimal(writer, value)) {
        char text[32];
        snprintf(text, sizeof text, "%.17g", value);
        put(writer, text);
        if (!strpbrk(text, ".en")) put(writer, ".0");
    }
}

// The bytes of a character of UTF-8 beyond ASCII, or 0. All else is escaped, so that an editor leaves it as it is.
static size_t character_width(const unsigned char *text) {
    size_t width = text[0] < 0xc2 || text[0] > 0xf4 ? 0 : 2 + (text[0] >= 0xe0) + (size_t)(text[0] >= 0xf0);
    for (size_t i = 1; i < width; i++)
        if ((text[i] & 0xc0) != 0x80) return 0;
    int start = width ? text[0] << 8 | text[1] : 0;
    bool unused = (start >= 0xe080 && start < 0xe0a0) || (start >= 0xeda0 && start < 0xee00) ||
                  (start >= 0xf080 && start < 0xf090) || start >= 0xf490;
    return unused ? 0 : width;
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
        if (byte >= ' ' && byte < 0x7f && byte != '"' && byte != '\\') continue;
        size_t width = character_width((const unsigned char *)text + i);
        i += width - (width > 0);
        if (width) continue;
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

static bool is_plain(int type) {
    return type == LUA_TSTRING || type == LUA_TNUMBER || type == LUA_TBOOLEAN;
}

bool codec_can_save(lua_State *L, int index) {
    int type = lua_type(L, index);
    if (type != LUA_TTABLE) return is_plain(type);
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

static void put_entry(Writer *writer, int key) {
    put(writer, "  ");
    put_value(writer, key, key);
    put(writer, " = ");
    put_value(writer, key + 1, key);
    put(writer, "\n");
    writer->entries++;
    // One long string in many places is small in Lua, but not here.
    if (writer->out->size > SANDBOX_MEMORY_LIMIT)
        sandbox_fail(writer->L, "the saved state is larger than %zu MB", SANDBOX_MEMORY_LIMIT >> 20);
}

// Tables get their numbers, and mistakes their blame, in the order of the keys. All else is written while it is in the
// processor's cache. The tag is a draft's place, or below 0 a place among the deferred.
static int draft_entry(void *context, int key) {
    Writer *writer = context;
    lua_State *L = writer->L;
    if (!is_plain(lua_type(L, key)) || !is_plain(lua_type(L, key + 1))) {
        for (int part = key; part <= key + 1; part++) {
            lua_pushvalue(L, part);
            lua_rawseti(L, writer->deferred, ++writer->deferred_count);
        }
        return 1 - writer->deferred_count;
    }
    size_t start = writer->out->size;
    buffer_extend(writer->out, sizeof(uint32_t));
    put_entry(writer, key);
    uint32_t length = (uint32_t)(writer->out->size - start - sizeof length);
    memcpy(writer->out->data + start, &length, sizeof length);
    return (int)(start - writer->drafts);
}

static void put_in_turn(Writer *writer, int tag) {
    lua_State *L = writer->L;
    Buffer *out = writer->out;
    if (tag >= 0) {
        uint32_t length;
        memcpy(&length, out->data + writer->drafts + tag, sizeof length);
        char *to = buffer_extend(out, length);
        memcpy(to, out->data + writer->drafts + tag + sizeof length, length);
        return;
    }
    int key = lua_gettop(L) + 1, value = key + 1;
    lua_rawgeti(L, writer->deferred, -tag);
    lua_rawgeti(L, writer->deferred, 1 - tag);
    int culprit = !can_write(writer, key) ? key : !can_write(writer, value) ? value : 0;
    if (culprit && !writer->lenient) refuse(writer, key, culprit);
    if (!culprit) put_entry(writer, key);
    lua_settop(L, key - 1);
}

static void put_table(Writer *writer, lua_Integer number) {
    enum { AHEAD = 8 };
    lua_State *L = writer->L;
    Buffer *out = writer->out;
    writer->current = number;
    if (lua_rawgeti(L, writer->queue, 3 * number - 2) == LUA_TUSERDATA) writer->def.describe(L);
    int table = lua_gettop(L), count;
    put_integer(writer, "@", number);
    if (writer->def.mode != CODEC_VIEW && push_class(L, table) && !lua_isnil(L, -1)) {
        put(writer, " ");
        put_string(writer, -1);
    }
    lua_settop(L, table);
    put(writer, " {\n");
    writer->drafts = out->size;
    writer->deferred_count = 0;
    const int *order = sandbox_order_entries(L, table, draft_entry, writer, &count);
    size_t ordered = out->size;
    for (int i = 0; i < count; i++) {
        if (i + AHEAD < count && order[i + AHEAD] >= 0)
            __builtin_prefetch(out->data + writer->drafts + order[i + AHEAD]);
        put_in_turn(writer, order[i]);
    }
    memmove(out->data + writer->drafts, out->data + ordered, out->size - ordered);
    out->size -= ordered - writer->drafts;
    put(writer, "}\n");
    lua_settop(L, table - 1);
}

size_t codec_write(lua_State *L, int root, CodecDef def, Buffer *out) {
    luaL_checkstack(L, 2 * LUA_MINSTACK, NULL);
    int top = lua_gettop(L);
    root = lua_absindex(L, root);
    Writer writer = {L, def, out, top + 1, top + 2, .lenient = def.mode != CODEC_SAVE, .deferred = top + 3};
    lua_newtable(L);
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
