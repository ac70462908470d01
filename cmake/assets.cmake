# The embedded assets. Every build of the program shares one bake, in build/baked.
include(ExternalProject)

set(BAKED ${CMAKE_SOURCE_DIR}/build/baked)
ExternalProject_Add(bake
  SOURCE_DIR ${CMAKE_SOURCE_DIR}/tools/bake
  BINARY_DIR ${BAKED}
  CMAKE_ARGS -DCMAKE_BUILD_TYPE=Release --log-level=WARNING
  BUILD_ALWAYS ON
  BUILD_BYPRODUCTS ${BAKED}/assets.c
  USES_TERMINAL_BUILD ON
  INSTALL_COMMAND "")

add_library(assets STATIC ${BAKED}/assets.c)
target_compile_options(assets PRIVATE -Wno-overlength-strings -g0)
