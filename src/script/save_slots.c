// Slots' names, and the list of what they hold.
#include "base/hash.h"
#include "content/save_file.h"
#include "script/codec.h"
#include "script/saves.h"

#include <inttypes.h>
#include <stdio.h>

const char *saves_check_slot(lua_State *L, int index) {
    if (lua_type(L, index) == LUA_TNUMBER)
        return lua_pushfstring(L, "%I", check_whole(L, index, "the slot", 0, 1000000000));
    if (lua_type(L, index) != LUA_TSTRING) wrong_type(L, index, "the slot", "a number or a name");
    size_t size = strlen(check_text(L, index, "the slot"));
    if (!size || size > SAVE_MAX_NAME) sandbox_error(L, "a slot's name has 1 to %d bytes", SAVE_MAX_NAME);
    Buffer *name = &game_of(L)->outside->scratch;
    name->size = 0;
    save_name_encode(lua_tostring(L, index), size, name);
    return lua_pushstring(L, name->data);
}

static void push_slot_name(lua_State *L, const char *encoded) {
    size_t digits = strspn(encoded, "0123456789");
    Buffer *name = &game_of(L)->outside->scratch;
    name->size = 0;
    save_name_decode(encoded, name);
    if (!encoded[digits] && digits <= 9 && (encoded[0] != '0' || digits == 1))
        lua_pushinteger(L, strtol(encoded, NULL, 10));
    else
        lua_pushlstring(L, name->data, name->size);
}

static int describe_head(lua_State *L) {
    SaveFile file;
    Error error;
    if (!save_file_read(lua_tostring(L, 1), lua_rawlen(L, 1), &file, &error)) sandbox_error(L, "%s", error.text);
    codec_read(L, lua_pushlstring(L, file.summary.text, file.summary.size), file.summary.size);
    lua_pushlstring(L, file.written.text, file.written.size);
    lua_setfield(L, -2, "written");
    lua_pushinteger(L, file.number);
    lua_setfield(L, -2, "number");
    Image image;
    if (!thumbnail_read(file.thumbnail, &image)) return 1;
    char name[32];
    snprintf(name, sizeof name, "thumbnail %016" PRIx64, image.key);
    assets_add_sprite(assets_of(L), name, image);
    lua_pushstring(L, name);
    lua_setfield(L, -2, "thumbnail");
    return 1;
}

// Pushes a table that describes the head under `key`, or that has only a `problem`; nil when there is no such head.
static void push_head(lua_State *L, int slot, const char *key) {
    lua_pushcfunction(L, describe_head);
    if (lua_getfield(L, slot, key) == LUA_TNIL) {
        lua_remove(L, -2);
    } else if (!sandbox_try(L, 1, 1)) {
        lua_pop(L, 1);
        lua_newtable(L);
        lua_pushliteral(L, "it is damaged: its summary cannot be read");
        lua_setfield(L, -2, "problem");
    }
}

static lua_Integer number_of(lua_State *L, int description) {
    int top = lua_gettop(L);
    if (lua_getfield(L, description, "number") == LUA_TNIL && lua_getfield(L, description, "backup") == LUA_TTABLE)
        lua_getfield(L, -1, "number");
    lua_Integer number = lua_tointeger(L, -1);
    lua_settop(L, top);
    return number;
}

int saves_list(lua_State *L) {
    enum { SLOTS = 1, NAMES, LIST, NAME, SLOT, DESCRIPTION };
    lua_settop(L, 0);
    lua_Integer count = sandbox_push_keys(L, push_game_table(L, GAME_SLOTS));
    lua_newtable(L);
    for (lua_Integer i = 1; i <= count; i++, lua_settop(L, LIST)) {
        lua_rawgeti(L, NAMES, i);
        lua_getfield(L, SLOTS, lua_tostring(L, NAME));
        push_head(L, SLOT, "head");
        if (lua_isnil(L, DESCRIPTION)) {
            lua_newtable(L);
            lua_replace(L, DESCRIPTION);
            if (lua_getfield(L, SLOT, "fault") == LUA_TNIL) lua_pushliteral(L, "its file is missing");
            lua_setfield(L, DESCRIPTION, "problem");
        }
        push_head(L, SLOT, "backup");
        lua_setfield(L, DESCRIPTION, "backup");
        push_slot_name(L, lua_tostring(L, NAME));
        lua_setfield(L, DESCRIPTION, "slot");
        lua_Integer at = i, number = number_of(L, DESCRIPTION);
        for (; at > 1 && lua_rawgeti(L, LIST, at - 1) && number_of(L, lua_gettop(L)) < number; at--)
            lua_rawseti(L, LIST, at);
        lua_pushvalue(L, DESCRIPTION);
        lua_rawseti(L, LIST, at);
    }
    return 1;
}

int saves_exists(lua_State *L) {
    const char *name = saves_check_slot(L, 1);
    lua_pushboolean(L, lua_getfield(L, push_game_table(L, GAME_SLOTS), name) != LUA_TNIL);
    return 1;
}
