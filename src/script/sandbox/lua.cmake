# Lua is linked statically, so that the calls it makes to the C library can be redirected to deterministic ones.
find_library(LUA_ARCHIVE NAMES liblua5.4.a liblua54.a liblua.a HINTS ${LUA_LIBRARY_DIRS} REQUIRED)
add_library(lua INTERFACE)
target_include_directories(lua SYSTEM INTERFACE ${LUA_INCLUDE_DIRS})
target_link_libraries(lua INTERFACE ${LUA_ARCHIVE} m ${CMAKE_DL_LIBS})

# redirect.c has the stand-ins. Naming each as undefined makes the linker take it before it reaches Lua's archive.
set(redirected sin cos tan asin acos atan2 exp log log2 log10 pow strcoll snprintf __snprintf_chk luaL_tolstring
    lua_setmetatable)
# The sanitizers need to see long jumps. jump.c keeps no shadow stack, so it must not be marked as if it did.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64" AND NOT RONDEL_SANITIZE)
  list(APPEND redirected _setjmp longjmp _longjmp __longjmp_chk)
  set_source_files_properties(${CMAKE_CURRENT_LIST_DIR}/jump.c PROPERTIES COMPILE_OPTIONS -fcf-protection=none)
  target_compile_definitions(lua INTERFACE RONDEL_QUICK_JUMPS)
endif()
list(TRANSFORM redirected REPLACE ".+" "LINKER:--wrap=\\0,--undefined=__wrap_\\0" OUTPUT_VARIABLE redirections)
cmake_language(DEFER CALL target_link_options sandbox INTERFACE ${redirections})
