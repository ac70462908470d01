cmake_minimum_required(VERSION 3.22)
project(quarters VERSION 0.1.0 LANGUAGES C)

option(QUARTERS_TESTS "Build the tests and benchmarks" OFF)

include(cmake/compiler.cmake)
include(cmake/assets.cmake)

# One library for each folder of src/, linked only to the layers below it.
function(add_layer name)
  cmake_parse_arguments(LAYER "" "" "FOLDERS;USES" ${ARGN})
  list(TRANSFORM LAYER_FOLDERS REPLACE "(.+)" "src/\\1/*.c")
  file(GLOB sources CONFIGURE_DEPENDS ${LAYER_FOLDERS})
  list(FILTER sources EXCLUDE REGEX "/main\\.c$")
  add_library(${name} STATIC ${sources})
  target_link_libraries(${name} PUBLIC ${LAYER_USES})
endfunction()

add_layer(base FOLDERS base USES assets m)
add_layer(sim FOLDERS sim USES base)
if(EMSCRIPTEN)
  include(cmake/web.cmake)
else()
  include(cmake/desktop.cmake)
endif()
add_layer(run FOLDERS run USES sim platform)
add_layer(input FOLDERS input USES sim)
add_layer(gfx FOLDERS gfx USES platform)
add_layer(audio FOLDERS audio USES platform)
add_layer(ui FOLDERS ui USES run input gfx audio)
add_layer(app FOLDERS app app/commands app/screens USES ui)
target_compile_definitions(app PRIVATE QUARTERS_VERSION="${PROJECT_VERSION}")

# Somebody else's code, which is neither ours to warn about nor the sanitizers' to slow down.
set_source_files_properties(src/gfx/stb.c PROPERTIES COMPILE_OPTIONS "-w;-O2;-fno-sanitize=all")

file(GLOB GAMES CONFIGURE_DEPENDS RELATIVE ${CMAKE_SOURCE_DIR}/src/games src/games/*)
foreach(game ${GAMES})
  add_layer(${game}_rules FOLDERS games/${game}/rules games/${game}/bot USES sim)
  add_layer(${game}_view FOLDERS games/${game}/view USES ${game}_rules ui)
  target_link_libraries(app PUBLIC ${game}_view)
endforeach()

add_executable(quarters src/app/main.c)
target_link_libraries(quarters app)
if(EMSCRIPTEN)
  add_page(quarters "${GAMES}")
endif()

if(QUARTERS_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(bench)
endif()
