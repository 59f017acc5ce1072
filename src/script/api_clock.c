#include "script/runtime.h"

void api_clock_open(lua_State *L) {
    (void)L;
}

void clock_write_entry(lua_State *L, int entry) {
    (void)L, (void)entry;
}

void clock_read_entry(lua_State *L, int entry) {
    (void)L, (void)entry;
}
