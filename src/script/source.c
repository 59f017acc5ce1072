#include "script/source.h"

#include <string.h>

static const KitFile *kit_file(const char *path) {
    const KitFile *file = KIT_FILES;
    while (file->path && strcmp(file->path, path) != 0) file++;
    return file;
}

const char *source_find(const Files *files, const char *path) {
    const char *own = files_find(files, path);
    return own ? own : kit_file(path)->path;
}

bool source_read(const Files *files, const char *path, Buffer *out, Error *error) {
    const char *text = files_find(files, path) ? NULL : kit_file(path)->text;
    if (!text) return files_read_text(files, path, out, error);
    out->size = 0;
    buffer_add(out, text, strlen(text));
    return true;
}

void source_push(lua_State *L, const Files *files, const char *path, Buffer *scratch) {
    Error error;
    if (!source_read(files, path, scratch, &error)) sandbox_error(L, "%s", error.text);
    if (sandbox_load(L, scratch->data, scratch->size, source_find(files, path)) == LUA_OK) return;
    if (strstr(lua_tostring(L, -1), "near '<\\194>'") && strstr(scratch->data, "\xc2\xa0"))
        lua_pushfstring(L, "%s: perhaps a no-break space, pasted from a web page", lua_tostring(L, -1));
    lua_error(L);
}
