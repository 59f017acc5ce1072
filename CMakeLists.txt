cmake_minimum_required(VERSION 3.22)
project(rondel VERSION 0.1.0 LANGUAGES C)

option(RONDEL_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(RONDEL_WERROR "Treat warnings as errors" OFF)

set(CMAKE_C_STANDARD 17)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR})

# A fused multiply-add rounds differently, which would tie replays to one processor.
# Aligned functions keep the speed of hot loops from depending on the order of linking.
add_compile_options(-O2 -g -falign-functions=64 -ffp-contract=off -fno-math-errno)
add_compile_options(-Wall -Wextra -Wshadow -Wstrict-prototypes -Wvla)
add_compile_definitions(RONDEL_VERSION="${PROJECT_VERSION}")
include_directories(src)
if(RONDEL_WERROR)
  add_compile_options(-Werror)
endif()
if(RONDEL_SANITIZE)
  set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
  add_compile_options(-O1 ${sanitizers} -fno-omit-frame-pointer)
  add_link_options(${sanitizers})
  add_compile_definitions(RONDEL_SANITIZE)
endif()

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(SDL REQUIRED IMPORTED_TARGET sdl2)
pkg_check_modules(HASH REQUIRED IMPORTED_TARGET libxxhash)
pkg_check_modules(FORMATS REQUIRED IMPORTED_TARGET SDL2_image physfs libxml-2.0 jansson zlib libdeflate libzstd
  vorbisfile)
pkg_check_modules(TEXT REQUIRED IMPORTED_TARGET freetype2 harfbuzz fribidi libunibreak libutf8proc)
pkg_search_module(LUA REQUIRED lua5.4 lua-5.4 lua54)

set(simd_baseline "")
set(simd_avx2 -mavx2 -mbmi -mbmi2 -mpopcnt)
set(simd_avx512 ${simd_avx2} -mavx512f -mavx512bw -mavx512dq -mavx512vl)
set(simd_levels baseline)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  list(APPEND simd_levels avx2 avx512)
endif()

# One library for a folder of src/. Its *_kernel.c files are compiled once for each instruction set (base/simd.h).
function(layer name folder)
  file(GLOB sources CONFIGURE_DEPENDS src/${folder}/*.c)
  file(GLOB kernels CONFIGURE_DEPENDS src/${folder}/*_kernel.c)
  list(FILTER sources EXCLUDE REGEX "(_kernel|/main)\\.c$")
  add_library(${name} STATIC ${sources})
  target_link_libraries(${name} PUBLIC ${ARGN})
  if(kernels)
    foreach(level ${simd_levels})
      add_library(${name}_${level} OBJECT ${kernels})
      target_compile_options(${name}_${level} PRIVATE ${simd_${level}})
      target_compile_definitions(${name}_${level} PRIVATE SIMD_LEVEL=${level})
      target_sources(${name} PRIVATE $<TARGET_OBJECTS:${name}_${level}>)
    endforeach()
  endif()
endfunction()

include(src/script/sandbox/lua.cmake)

layer(base base PkgConfig::HASH m)
layer(content content base PkgConfig::FORMATS PkgConfig::TEXT)
set_source_files_properties(src/content/text.c PROPERTIES
  COMPILE_DEFINITIONS UNIBREAK_PACKAGE_VERSION="${TEXT_libunibreak_VERSION}")
layer(sim sim content)
# GCC would pair the two halves of each Point that is passed by value, through the stack, and stall on reading it back.
target_compile_options(sim PRIVATE -fno-tree-slp-vectorize)
layer(sandbox script/sandbox base lua)
layer(script script sandbox sim)
layer(compositor draw/cpu base)
layer(draw draw compositor sim)
layer(audio audio content)
layer(platform platform base PkgConfig::SDL Threads::Threads)
layer(app app script draw audio platform)

file(GLOB_RECURSE kit CONFIGURE_DEPENDS kit/*.lua)
add_custom_command(OUTPUT kit.c DEPENDS ${kit} kit/embed.cmake
                   COMMAND ${CMAKE_COMMAND} -DOUTPUT=kit.c -P ${CMAKE_SOURCE_DIR}/kit/embed.cmake)
target_sources(script PRIVATE kit.c)

add_executable(rondel src/app/main.c)
target_link_libraries(rondel app)

enable_testing()
add_subdirectory(tests EXCLUDE_FROM_ALL)
add_subdirectory(bench EXCLUDE_FROM_ALL)
