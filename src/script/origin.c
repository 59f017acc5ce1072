#include "script/origin.h"

#include <stdio.h>

static Origin origin_at(const lua_Debug *function, int line) {
    Origin origin = {.line = line};
    if (line <= 0 || function->source[0] != '@') return (Origin){0};
    snprintf(origin.file, sizeof origin.file, "%s", function->source + 1);
    return origin;
}

Origin origin_of_call(lua_State *L) {
    lua_Debug call;
    for (int level = 0; lua_getstack(L, level, &call) && lua_getinfo(L, "Sl", &call); level++)
        if (call.currentline > 0) return origin_at(&call, call.currentline);
    return (Origin){0};
}

Origin origin_of_function(lua_State *L, int index) {
    if (!lua_isfunction(L, index)) return (Origin){0};
    lua_Debug function;
    lua_pushvalue(L, index);
    lua_getinfo(L, ">S", &function);
    return origin_at(&function, function.linedefined);
}

void origin_blame(Sandbox *sandbox, const Origin *origin) {
    if (!sandbox->failed || sandbox->fault.file[0]) return;
    snprintf(sandbox->fault.file, sizeof sandbox->fault.file, "%s", origin->file);
    sandbox->fault.line = origin->line;
}
