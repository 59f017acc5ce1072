#include "script/source.h"

void source_push(lua_State *L, const Files *files, const char *path, Buffer *scratch) {
    Error error;
    if (!files_read_text(files, path, scratch, &error)) sandbox_error(L, "%s", error.text);
    if (sandbox_load(L, scratch->data, scratch->size, files_find(files, path)) != LUA_OK) lua_error(L);
}
