// The script layer's side of the saved files. Letters go out through the outbox, and all that is known of the files
// comes in through the journal.
#pragma once

#include "script/runtime.h"

// stored.c: the profile, the settings, and what the journal has told of slots and letters.
// Pushes the table, and returns its index. Changes to it are written within a second or so.
int stored_push(lua_State *L, int which);
// Makes a table that a script has assigned to `profile` the profile.
void stored_adopt_profile(lua_State *L);
void stored_flush(lua_State *L);
void stored_receive(lua_State *L, const Journal *journal);
void stored_write_session(lua_State *L, int session);
void stored_read_session(lua_State *L, int session);
// It is in the outbox, to be filled in. `name` is as in files.
Letter *stored_post(lua_State *L, LetterKind kind, const char *name);

// save_slots.c
// Pushes the name that the slot at `index` has in files.
const char *saves_check_slot(lua_State *L, int index);
int saves_list(lua_State *L);
int saves_exists(lua_State *L);

// api_save.c
// Saves the entry that has just begun, as the slot "auto".
void saves_write_entry(lua_State *L);
// The length of the list in migrations.lua, and how much of it the running game's state has no need of.
int64_t saves_count_migrations(lua_State *L);
int64_t saves_migrated(lua_State *L);

// api_settings.c
// Acts on the settings, once they have been read.
void settings_apply(lua_State *L);
// Works out the game's PlayerSettings from the stored table.
void settings_refresh(lua_State *L);
// Takes what the journal tells of the window and the devices.
void settings_receive(lua_State *L, const Journal *journal);
