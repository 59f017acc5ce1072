// What the files about the player's keys share.
#pragma once

#include "script/runtime.h"

// api_keys.c
void api_keys_open(lua_State *L);
// Works out the keymap from the stored settings. A device whose keys could not work the menus keeps the game's own.
void keys_refresh(lua_State *L);
// On the keyboard.
Control keys_check_control(lua_State *L, int action_index, int player_index);
int keys_check_key(lua_State *L, int index);

// key_labels.c
// Notes the keyboard's layout, and which device each player touched last.
void keys_receive(lua_State *L, const Journal *journal);
int keys_label(lua_State *L);
int keys_prompt(lua_State *L);
