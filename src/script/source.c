#include "script/source.h"

#include <string.h>

void source_push(lua_State *L, const Files *files, const char *path, Buffer *scratch) {
    Error error;
    if (!files_read_text(files, path, scratch, &error)) sandbox_error(L, "%s", error.text);
    if (sandbox_load(L, scratch->data, scratch->size, files_find(files, path)) == LUA_OK) return;
    if (strstr(lua_tostring(L, -1), "near '<\\194>'") && strstr(scratch->data, "\xc2\xa0"))
        lua_pushfstring(L, "%s: perhaps a no-break space, pasted from a web page", lua_tostring(L, -1));
    lua_error(L);
}
