# The platform layer for browsers, and the page that holds the whole program.
add_layer(platform FOLDERS platform/web USES base)

set(WEB ${CMAKE_SOURCE_DIR}/src/platform/web)
target_link_options(platform INTERFACE --js-library=${WEB}/bridge.js -sMIN_WEBGL_VERSION=2
                    -sMAX_WEBGL_VERSION=2 -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=64MB)
set_property(TARGET platform PROPERTY INTERFACE_LINK_DEPENDS ${WEB}/bridge.js)

# Debian's Emscripten finds the modules of its optimiser only there.
set_property(GLOBAL PROPERTY RULE_LAUNCH_LINK "env NODE_PATH=/usr/share/nodejs")

add_notice("Emscripten's runtime, under the MIT terms below" ${EMSCRIPTEN_ROOT_PATH}/src/preamble.js
           "Copyright [0-9]+ The Emscripten Authors")
add_notice(musl ${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl/COPYRIGHT
           "musl as a whole.*OTHER DEALINGS IN THE SOFTWARE\\.")

function(add_page program games)
  target_link_options(${program} PRIVATE -sENVIRONMENT=web)
  find_program(NODE node REQUIRED)
  file(GLOB page CONFIGURE_DEPENDS ${WEB}/page/*)
  set(packer ${CMAKE_SOURCE_DIR}/tools/pack_page.mjs)
  add_custom_command(OUTPUT quarters.html
    COMMAND ${NODE} ${packer} quarters.html ${WEB}/page ${NOTICES} $<TARGET_FILE:${program}>
            ${games}
    DEPENDS ${program} ${packer} ${page} ${NOTICES} COMMENT "Packing the page" VERBATIM)
  add_custom_target(page ALL DEPENDS quarters.html)

  # The same code with real files, for the commands that need no window: node quarters_node.js.
  add_executable(quarters_node src/app/main.c)
  target_link_libraries(quarters_node app)
  target_link_options(quarters_node PRIVATE -sENVIRONMENT=node -sNODERAWFS -sSINGLE_FILE -sEXIT_RUNTIME)
endfunction()
