# The embedded assets. Every build of the program shares one bake, in build/baked.
set(BAKED ${CMAKE_SOURCE_DIR}/build/baked)
add_custom_target(bake
  COMMAND ${CMAKE_COMMAND} -S ${CMAKE_SOURCE_DIR}/tools/bake -B ${BAKED} -G Ninja
          -DCMAKE_BUILD_TYPE=Release --log-level=WARNING
  COMMAND ${CMAKE_COMMAND} --build ${BAKED}
  BYPRODUCTS ${BAKED}/assets.c
  COMMENT "Baking the assets" USES_TERMINAL VERBATIM)

add_library(assets STATIC ${BAKED}/assets.c)
target_compile_options(assets PRIVATE -Wno-overlength-strings -g0)
