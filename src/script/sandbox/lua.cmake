# Lua is linked statically, so that the calls it makes to the C library can be redirected to deterministic ones.
find_library(LUA_ARCHIVE NAMES liblua5.4.a liblua54.a liblua.a HINTS ${LUA_LIBRARY_DIRS} REQUIRED)
add_library(lua INTERFACE)
target_include_directories(lua SYSTEM INTERFACE ${LUA_INCLUDE_DIRS})
target_link_libraries(lua INTERFACE ${LUA_ARCHIVE} m ${CMAKE_DL_LIBS})
