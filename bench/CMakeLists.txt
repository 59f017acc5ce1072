add_executable(measure measure.c)
target_link_libraries(measure app)

add_executable(launch launch.c)
target_link_libraries(launch platform)

# The same Lua archive as the engine's, without the sandbox.
add_executable(bare_resume peers/bare_resume.c)
target_link_libraries(bare_resume lua platform)

set_target_properties(measure launch bare_resume PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
add_custom_target(benchmarks DEPENDS measure launch bare_resume)

pkg_check_modules(PIXMAN IMPORTED_TARGET pixman-1)
if(PIXMAN_FOUND)
  add_executable(pixman_tiles peers/pixman_tiles.c)
  target_link_libraries(pixman_tiles content platform PkgConfig::PIXMAN)
  set_target_properties(pixman_tiles PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  add_dependencies(benchmarks pixman_tiles)
endif()

pkg_check_modules(TCOD IMPORTED_TARGET libtcod)
if(TCOD_FOUND)
  foreach(peer tcod_paths tcod_sight)
    add_executable(${peer} peers/${peer}.c)
    target_link_libraries(${peer} platform PkgConfig::TCOD)
    set_target_properties(${peer} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    add_dependencies(benchmarks ${peer})
  endforeach()
endif()
