// Compiling text, for the engine and for scripts.
#include "script/sandbox/private.h"

#include <string.h>

enum { PIECE = 1024 };

typedef struct Source {
    const char *text, *name;
    size_t size;
    int status;
} Source;

// Some code takes the compiler quadratic time, so it is fed in pieces and starved when time is up.
static const char *read_piece(lua_State *L, void *context, size_t *size) {
    Source *source = context;
    const Sandbox *sandbox = sandbox_of(L);
    *size = sandbox->interrupts > 0 ? 0 : MIN(source->size, PIECE);
    source->text += *size;
    source->size -= *size;
    return source->text - *size;
}

static int compile_unprotected(lua_State *L) {
    Source *source = lua_touserdata(L, 1);
    source->status = lua_load(L, read_piece, source, source->name, "t");
    if (source->size > 0 && sandbox_of(L)->interrupts > 0) {
        source->status = LUA_ERRRUN;
        lua_pushliteral(L, "compiling took too long");
    }
    return 1;
}

// Pushes the function or a message. The call keeps the compiler's errors from any message handler further out.
static int compile(lua_State *L, const char *text, size_t size, const char *name) {
    Source source = {.text = text, .size = size, .name = name};
    lua_pushcfunction(L, compile_unprotected);
    lua_pushlightuserdata(L, &source);
    int status = lua_pcall(L, 1, 1, 0);
    return status == LUA_OK ? source.status : status;
}

static void remember_file(Sandbox *sandbox, const char *path) {
    LIST_EACH (known, sandbox->files)
        if (strcmp(*known, path) == 0) return;
    size_t size = strlen(path) + 1;
    char *copy = memcpy(arena_new(sandbox->arena, size), path, size);
    // NOLINTNEXTLINE(clang-analyzer-core.NullDereference): a list with room has items
    LIST_ADD(sandbox->arena, sandbox->files) = copy;
}

static bool starts_with(const char *text, size_t size, const char *start) {
    return size >= strlen(start) && memcmp(text, start, strlen(start)) == 0;
}

// Pushes the message on top of the stack again, starting with the whole path.
static void push_with_path(lua_State *L, int status, const char *path) {
    const char *message = lua_isstring(L, -1) ? lua_tostring(L, -1) : "stopped";
    size_t shown = MIN(strlen(path), LUA_IDSIZE - 1);
    if (status == LUA_ERRSYNTAX && strlen(message) > shown && message[shown] == ':')
        lua_pushfstring(L, "%s%s", path, message + shown);
    else
        lua_pushfstring(L, "%s: %s", path, fault_is_overflow(L) ? "the code is nested too deeply" : message);
}

int sandbox_load(lua_State *L, const char *text, size_t size, const char *path) {
    luaL_checkstack(L, 4, NULL);
    remember_file(sandbox_of(L), path);
    if (starts_with(text, size, "\xff\xfe") || starts_with(text, size, "\xfe\xff")) {
        lua_pushfstring(L, "%s:1: the file is saved as UTF-16: save it as UTF-8", path);
        return LUA_ERRSYNTAX;
    }
    if (starts_with(text, size, LUA_SIGNATURE)) {
        lua_pushfstring(L, "%s:1: the file is compiled Lua, and only source text can be run", path);
        return LUA_ERRSYNTAX;
    }
    size_t skipped = starts_with(text, size, "\xef\xbb\xbf") ? 3 : 0;
    if (skipped < size && text[skipped] == '#')
        while (skipped < size && text[skipped] != '\n' && text[skipped] != '\r') skipped++;
    int name = lua_gettop(L) + 1;
    int status = compile(L, size ? text + skipped : "", size - skipped, lua_pushfstring(L, "@%s", path));
    if (status != LUA_OK) push_with_path(L, status, path);
    lua_replace(L, name);
    lua_settop(L, name);
    return status;
}

// Calls a script's reader function to its end, and returns the whole text.
static int gather_pieces(lua_State *L) {
    luaL_Buffer text;
    luaL_buffinit(L, &text);
    for (;;) {
        lua_pushvalue(L, 1);
        lua_call(L, 0, 1);
        if (lua_isnil(L, -1) || (lua_type(L, -1) == LUA_TSTRING && lua_rawlen(L, -1) == 0)) break;
        if (!lua_isstring(L, -1)) return luaL_error(L, "reader function must return a string");
        luaL_addvalue(&text);
    }
    lua_pop(L, 1);
    luaL_pushresult(&text);
    return 1;
}

static int give_failure(lua_State *L, int status) {
    protect_caught(L, status);
    lua_pushnil(L);
    lua_insert(L, -2);
    return 2;
}

static int script_load(lua_State *L) {
    int environment = lua_isnone(L, 4) ? lua_upvalueindex(1) : 4;
    const char *name = luaL_optstring(L, 2, lua_isstring(L, 1) ? lua_tostring(L, 1) : "=(load)");
    if (!strchr(luaL_optstring(L, 3, "t"), 't')) {
        lua_pushliteral(L, "only text can be loaded");
        return give_failure(L, LUA_ERRSYNTAX);
    }
    if (!lua_isstring(L, 1)) {
        luaL_checktype(L, 1, LUA_TFUNCTION);
        lua_pushcfunction(L, protect_handler);
        lua_pushcfunction(L, gather_pieces);
        lua_pushvalue(L, 1);
        int status = lua_pcall(L, 1, 1, -3);
        if (status != LUA_OK) return give_failure(L, status);
        lua_replace(L, 1);
    }
    size_t size;
    const char *text = lua_tolstring(L, 1, &size);
    int status = compile(L, text, size, name);
    if (status == LUA_ERRRUN) fault_record_runaway(L, status, 0);
    if (status != LUA_OK) return give_failure(L, status);
    lua_pushvalue(L, environment);
    lua_setupvalue(L, -2, 1);
    return 1;
}

void sandbox_push_load(lua_State *L, int environment) {
    lua_pushvalue(L, environment);
    lua_pushcclosure(L, script_load, 1);
}
