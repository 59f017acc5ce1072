// Turns errors into a Fault: the file and line to blame, the cause and the traceback.
#include "script/sandbox/private.h"

#include <stdio.h>
#include <string.h>

enum {
    HEAD_LINES = 10, // a long traceback keeps these, then GAP, then its last lines
    HEAD_BYTES = 1000,
    MOST_LINES = 16,
    FIRST_LEVELS = 60, // of a deep stack only the ends are read, as reaching a level takes time in proportion to it
    LAST_LEVELS = 16,
};

static const char GAP[] = "...\n";

// Lua's short_src is cut to 60 bytes.
static const char *source_name(const lua_Debug *call) {
    return call->source[0] == '@' ? call->source + 1 : call->short_src;
}

static char *after_line(char *text) {
    return strchr(text, '\n') + 1;
}

static int count_lines(const char *text) {
    int lines = 0;
    for (; *text; text++) lines += *text == '\n';
    return lines;
}

static void drop_middle_line(char *traceback) {
    char *line = traceback;
    for (int i = 0; i < HEAD_LINES && strncmp(line, GAP, strlen(GAP)) != 0 && after_line(line) - traceback < HEAD_BYTES;
         i++)
        line = after_line(line);
    char *rest = after_line(line);
    if (strncmp(line, GAP, strlen(GAP)) == 0) rest = after_line(rest);
    memcpy(line, GAP, sizeof GAP - 1);
    memmove(line + strlen(GAP), rest, strlen(rest) + 1);
}

static void add_call(Fault *fault, const lua_Debug *call) {
    char what[100], line[400];
    if (call->name && strcmp(call->namewhat, "hook") != 0)
        (void)snprintf(what, sizeof what, "function '%.80s'", call->name);
    else if (strcmp(call->what, "main") == 0)
        (void)snprintf(what, sizeof what, "the main chunk");
    else
        (void)snprintf(what, sizeof what, "the function from line %d", call->linedefined);
    size_t size = (size_t)snprintf(line, sizeof line, "%.255s:%d: in %s\n", source_name(call), call->currentline, what);
    while (count_lines(fault->traceback) >= MOST_LINES || strlen(fault->traceback) + size >= sizeof fault->traceback)
        drop_middle_line(fault->traceback);
    // Names come from scripts, and the shortening relies on one line for each call.
    for (size_t i = 0; i + 1 < size; i++)
        if (line[i] == '\n') line[i] = ' ';
    memcpy(fault->traceback + strlen(fault->traceback), line, size + 1);
}

static int count_levels(lua_State *thread) {
    lua_Debug call;
    int present = 0, absent = 1;
    for (; lua_getstack(thread, absent, &call); absent *= 2) present = absent;
    while (absent - present > 1) {
        int middle = (present + absent) / 2;
        *(lua_getstack(thread, middle, &call) ? &present : &absent) = middle;
    }
    return absent;
}

void fault_trace(lua_State *thread) {
    Sandbox *sandbox = sandbox_of(thread);
    Fault *fault = &sandbox->fault;
    if (sandbox->traced_into != thread) {
        if (sandbox->failed) return;
        *fault = (Fault){0};
    }
    lua_Debug call;
    for (int level = 0; lua_getstack(thread, level, &call); level++) {
        if (level == FIRST_LEVELS) {
            int last = count_levels(thread) - LAST_LEVELS;
            level = MAX(level, last);
        }
        lua_getinfo(thread, "Sln", &call);
        if (call.currentline < 0) continue;
        add_call(fault, &call);
        if (fault->file[0] || call.source[0] != '@') continue;
        (void)snprintf(fault->file, sizeof fault->file, "%s", source_name(&call));
        fault->line = call.currentline;
    }
    sandbox->traced_into = thread;
}

// Whether Lua would write `path` as the `size` bytes of `name`.
static bool names_file(const char *name, size_t size, const char *path) {
    size_t whole = strlen(path);
    if (size == LUA_IDSIZE - 1 && whole > size && memcmp(name, "...", 3) == 0)
        return memcmp(name + 3, path + whole - (size - 3), size - 3) == 0;
    return whole > 0 && whole == size && memcmp(name, path, size) == 0;
}

static const char *find_file(const Sandbox *sandbox, const char *name, size_t size) {
    if (names_file(name, size, sandbox->fault.file)) return sandbox->fault.file;
    for (uint32_t i = sandbox->files.count; i-- > 0;)
        if (names_file(name, size, sandbox->files.items[i])) return sandbox->files.items[i];
    return NULL;
}

// If the message starts with a script's "file:line: " or "file: ", blames that and returns the rest.
static const char *take_place(Sandbox *sandbox, const char *message) {
    Fault *fault = &sandbox->fault;
    for (size_t size = 0; size < sizeof fault->cause && message[size]; size++) {
        if (message[size] != ':') continue;
        const char *number = message + size + 1;
        size_t digits = strspn(number, "0123456789");
        const char *rest = digits ? number + digits : message + size;
        const char *file = digits < 10 && strncmp(rest, ": ", 2) == 0 ? find_file(sandbox, message, size) : NULL;
        if (!file) continue;
        if (digits || file != fault->file) fault->line = digits ? (int)strtol(number, NULL, 10) : 0;
        if (file != fault->file) (void)snprintf(fault->file, sizeof fault->file, "%s", file);
        return rest + 2;
    }
    return NULL;
}

void fault_record(lua_State *thread, const char *message) {
    Sandbox *sandbox = sandbox_of(thread);
    if (sandbox->failed) return;
    fault_trace(thread);
    // An error that was passed on has gathered places, of which the last is where it began.
    for (const char *rest; (rest = take_place(sandbox, message));) message = rest;
    (void)snprintf(sandbox->fault.cause, sizeof sandbox->fault.cause, "%s",
                   message[0] ? message : "an error with no message");
    sandbox->failed = true;
    halt_begin(sandbox);
}

static int describe_error(lua_State *L) {
    if (lua_isstring(L, 1) || luaL_getmetafield(L, 1, "__tostring") != LUA_TNIL) {
        luaL_tolstring(L, 1, NULL);
        return 1;
    }
    lua_pushliteral(L, "message");
    return lua_istable(L, 1) && lua_rawget(L, 1) == LUA_TSTRING;
}

void fault_record_error(lua_State *thread) {
    if (lua_type(thread, -1) == LUA_TSTRING) {
        fault_record(thread, lua_tostring(thread, -1));
        return;
    }
    char plain[80];
    (void)snprintf(plain, sizeof plain, "an error was raised with a %s value in place of a message",
                   luaL_typename(thread, -1));
    // A thread that has died can call nothing.
    Sandbox *sandbox = sandbox_of(thread);
    lua_State *L = sandbox->running, *traced_into = sandbox->traced_into;
    if (!lua_checkstack(thread, 1) || !lua_checkstack(L, 2)) {
        fault_record(thread, plain);
        return;
    }
    lua_pushvalue(thread, -1);
    lua_xmove(thread, L, 1);
    lua_pushcfunction(L, describe_error);
    lua_insert(L, -2);
    sandbox->traced_into = NULL;
    bool described = lua_pcall(L, 1, 1, 0) == LUA_OK && lua_type(L, -1) == LUA_TSTRING;
    if (!sandbox->failed) sandbox->traced_into = traced_into;
    fault_record(thread, described ? lua_tostring(L, -1) : plain);
    lua_pop(L, 1);
}

static bool ends_with(lua_State *L, const char *ending) {
    size_t size, wanted = strlen(ending);
    const char *text = lua_tolstring(L, -1, &size);
    return size >= wanted && memcmp(text + size - wanted, ending, wanted) == 0;
}

bool fault_is_overflow(lua_State *L) {
    return lua_type(L, -1) == LUA_TSTRING && ends_with(L, "stack overflow");
}

static bool raised_by_script(lua_State *thread, int level) {
    lua_Debug call;
    if (!lua_getstack(thread, level, &call) || !lua_checkstack(thread, 1)) return false;
    lua_getinfo(thread, "f", &call);
    lua_CFunction raiser = lua_tocfunction(thread, -1);
    lua_pop(thread, 1);
    const Sandbox *sandbox = sandbox_of(thread);
    for (size_t i = 0; i < COUNT_OF(sandbox->raisers); i++)
        if (raiser == sandbox->raisers[i]) return true;
    return false;
}

void fault_record_runaway(lua_State *thread, int status, int level) {
    Sandbox *sandbox = sandbox_of(thread);
    if (sandbox->alarm) halt_check_limits(thread);
    if (sandbox->halted) return;
    if (status != LUA_ERRERR && (!fault_is_overflow(thread) || raised_by_script(thread, level))) return;
    if (status == LUA_ERRERR || ends_with(thread, "C stack overflow"))
        fault_record(thread, "endless recursion: coroutines, pcalls, metamethods or callbacks are nested too deeply");
    else
        fault_record(thread, "endless recursion: the stack is full (does a function call itself without end?)");
}

void sandbox_report(lua_State *L) {
    fault_record_error(L);
    lua_pop(L, 1);
}

int sandbox_fail(lua_State *L, const char *format, ...) {
    char cause[sizeof(Fault){0}.cause];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    fault_record(L, cause);
    sandbox_halt(L);
}

int sandbox_error(lua_State *L, const char *format, ...) {
    char cause[sizeof(Fault){0}.cause];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    luaL_checkstack(L, 2, NULL);
    lua_Debug call;
    for (int level = 0; lua_getstack(L, level, &call); level++) {
        lua_getinfo(L, "Sl", &call);
        if (call.currentline < 0) continue;
        lua_pushfstring(L, "%s:%d: %s", source_name(&call), call.currentline, cause);
        lua_error(L);
        __builtin_unreachable();
    }
    lua_pushstring(L, cause);
    lua_error(L);
    __builtin_unreachable();
}
