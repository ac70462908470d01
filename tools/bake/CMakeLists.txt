# Bakes assets/ into assets.c. It is a project of its own so that it always runs on the host, and
# once for all the builds of the program.
cmake_minimum_required(VERSION 3.22)
project(bake C)

get_filename_component(ROOT ${CMAKE_CURRENT_SOURCE_DIR}/../.. ABSOLUTE)
include(${ROOT}/cmake/compiler.cmake)

find_package(ZLIB REQUIRED)
find_program(RSVG_CONVERT rsvg-convert REQUIRED)
find_file(PLAIN_FONT DejaVuSans.ttf REQUIRED PATHS /usr/share/fonts
          PATH_SUFFIXES truetype/dejavu dejavu dejavu-sans-fonts TTF truetype)

# Texels to the unit: twice the size at which a sprite is seen in a 1280x720 window.
set(SPRITE_ZOOM 3.2)

file(GLOB sources CONFIGURE_DEPENDS *.c rpg/*.c)
foreach(module arena bytes error fields file maths rng text)
  list(APPEND sources ${ROOT}/src/base/${module}.c)
endforeach()
add_executable(bake ${sources} ${ROOT}/src/gfx/atlas_index.c ${ROOT}/src/games/rpg/rules/land.c)
target_include_directories(bake PRIVATE .)
target_compile_definitions(bake PRIVATE SPRITE_ZOOM=${SPRITE_ZOOM})
target_link_libraries(bake ZLIB::ZLIB m)
set_source_files_properties(stb.c PROPERTIES COMPILE_OPTIONS -w)

set(OUT ${CMAKE_CURRENT_BINARY_DIR})
set(embedded)

function(render svg png zoom)
  file(RELATIVE_PATH name ${ROOT} ${svg})
  add_custom_command(OUTPUT ${png} COMMAND ${RSVG_CONVERT} --zoom ${zoom} --output ${png} ${svg}
                     DEPENDS ${svg} ${ARGN} COMMENT "Drawing ${name}" VERBATIM)
endfunction()

function(bake_atlas step name)
  set(outputs ${OUT}/${name}.png ${OUT}/${name}.atlas)
  add_custom_command(OUTPUT ${outputs} COMMAND bake ${step} ${OUT}/${name} ${ARGN}
                     DEPENDS bake ${ARGN} COMMENT "Packing ${name}" VERBATIM)
  set(embedded ${embedded} ${outputs} PARENT_SCOPE)
endfunction()

bake_atlas(stroke-font fonts/neon ${ROOT}/assets/fonts/neon.strokes)
bake_atlas(outline-font fonts/plain ${PLAIN_FONT})

file(GLOB folders CONFIGURE_DEPENDS RELATIVE ${ROOT}/assets ${ROOT}/assets/*)
foreach(folder ${folders})
  set(from ${ROOT}/assets/${folder})
  file(GLOB texts CONFIGURE_DEPENDS ${from}/*.ini ${from}/*.score ${from}/*.map)
  file(GLOB pixels CONFIGURE_DEPENDS ${from}/pixels/*.xpm)
  file(GLOB sprites CONFIGURE_DEPENDS ${from}/sprites/*.svg)
  file(GLOB paintings CONFIGURE_DEPENDS ${from}/*.svg ${from}/*.xpm)
  list(APPEND embedded ${texts})

  set(pictures)
  foreach(svg ${sprites})
    get_filename_component(name ${svg} NAME_WLE)
    render(${svg} ${OUT}/${folder}/sprites/${name}.png ${SPRITE_ZOOM})
    list(APPEND pictures ${OUT}/${folder}/sprites/${name}.png)
  endforeach()
  if(pictures)
    bake_atlas(sprites ${folder}/sprites ${pictures})
  endif()

  if(pixels)
    bake_atlas(sprites ${folder}/pixels ${pixels})
  endif()

  foreach(source ${paintings})
    get_filename_component(name ${source} NAME_WLE)
    set(base ${OUT}/${folder}/${name})
    if(source MATCHES "\\.svg$")
      # A painting may show the folder's other pictures.
      render(${source} ${base}.png 1 ${sprites} ${paintings})
      set(source ${base}.png)
    endif()
    add_custom_command(OUTPUT ${base}.jpg COMMAND bake painting ${base}.jpg ${source}
                       DEPENDS bake ${source} COMMENT "Compressing ${folder}/${name}" VERBATIM)
    list(APPEND embedded ${base}.jpg)
  endforeach()
endforeach()

file(GLOB scenery CONFIGURE_DEPENDS ${ROOT}/assets/rpg/scenery/*.xpm)
set(world ${ROOT}/assets/rpg/world.map ${scenery})
set(layers ${OUT}/rpg/ground.png ${OUT}/rpg/canopy.png)
add_custom_command(OUTPUT ${layers} COMMAND bake rpg-world ${OUT}/rpg ${world}
                   DEPENDS bake ${world} COMMENT "Painting the world of rpg" VERBATIM)
list(APPEND embedded ${layers})

add_custom_command(OUTPUT assets.c COMMAND bake embed assets.c ${embedded}
                   DEPENDS bake ${embedded} COMMENT "Embedding the assets" VERBATIM)
add_custom_target(assets ALL DEPENDS assets.c)
