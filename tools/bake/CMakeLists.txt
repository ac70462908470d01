# Bakes assets/ into assets.c. It is a project of its own so that it always runs on the host, and
# once for all the builds of the program.
cmake_minimum_required(VERSION 3.22)
project(bake C)

get_filename_component(ROOT ${CMAKE_CURRENT_SOURCE_DIR}/../.. ABSOLUTE)
include(${ROOT}/cmake/compiler.cmake)
include(${ROOT}/cmake/fonts.cmake)

find_package(ZLIB REQUIRED)
find_program(RSVG_CONVERT rsvg-convert REQUIRED)

# Texels to the unit: twice the size at which a sprite is seen in a 1280x720 window.
set(SPRITE_ZOOM 3.2)

file(GLOB sources CONFIGURE_DEPENDS *.c brawl/*.c rpg/*.c)
foreach(module arena bytes error fields file maths rng text)
  list(APPEND sources ${ROOT}/src/base/${module}.c)
endforeach()
add_executable(bake ${sources} ${ROOT}/src/gfx/atlas_index.c ${ROOT}/src/games/rpg/rules/land.c
               ${ROOT}/src/games/brawl/rules/island_read.c)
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
  if(step MATCHES "sprites|props|decals|figure")
    list(APPEND outputs ${OUT}/${name}.jpg)
  endif()
  add_custom_command(OUTPUT ${outputs} COMMAND bake ${step} ${OUT}/${name} ${ARGN}
                     DEPENDS bake ${ARGN} COMMENT "Packing ${name}" VERBATIM)
  set(embedded ${embedded} ${outputs} PARENT_SCOPE)
endfunction()

function(bake_painting name source)
  add_custom_command(OUTPUT ${OUT}/${name}.jpg COMMAND bake painting ${OUT}/${name}.jpg ${source}
                     DEPENDS bake ${source} COMMENT "Compressing ${name}" VERBATIM)
  set(embedded ${embedded} ${OUT}/${name}.jpg PARENT_SCOPE)
endfunction()

# Every SVG in assets/NAME goes into the atlas NAME.
macro(bake_drawings step name zoom)
  file(GLOB drawings CONFIGURE_DEPENDS ${ROOT}/assets/${name}/*.svg)
  set(pictures)
  foreach(svg ${drawings})
    get_filename_component(stem ${svg} NAME_WLE)
    render(${svg} ${OUT}/${name}/${stem}.png ${zoom})
    list(APPEND pictures ${OUT}/${name}/${stem}.png)
  endforeach()
  if(pictures)
    bake_atlas(${step} ${name} ${pictures})
  endif()
endmacro()

# A figure is NAME.ini, with its poses, and a NAME.FACING.svg for each side that it is drawn from.
macro(bake_figure poses)
  get_filename_component(figure ${poses} NAME_WE)
  string(REGEX REPLACE "ini$" "*.svg" pattern ${poses})
  file(GLOB facings CONFIGURE_DEPENDS ${pattern})
  set(pairs)
  foreach(svg ${facings})
    get_filename_component(stem ${svg} NAME_WLE)
    set(sheet ${OUT}/figures/${stem}.sheet)
    add_custom_command(OUTPUT ${sheet}.svg COMMAND bake figure-sheet ${sheet}.svg ${svg}
                       DEPENDS bake ${svg} COMMENT "Spreading out ${stem}" VERBATIM)
    render(${sheet}.svg ${sheet}.png 1)
    list(APPEND pairs ${svg} ${sheet}.png)
  endforeach()
  bake_atlas(figure figures/${figure} ${pairs})
  list(APPEND embedded ${poses})
endmacro()

bake_atlas(stroke-font fonts/neon ${ROOT}/assets/fonts/neon.strokes)
bake_atlas(outline-font fonts/plain ${PLAIN_FONT})
bake_atlas(outline-font fonts/serif ${SERIF_FONT})

file(GLOB folders CONFIGURE_DEPENDS RELATIVE ${ROOT}/assets ${ROOT}/assets/*)
foreach(folder ${folders})
  set(from ${ROOT}/assets/${folder})
  file(GLOB texts CONFIGURE_DEPENDS ${from}/*.ini ${from}/*.score ${from}/*.map)
  file(GLOB pixels CONFIGURE_DEPENDS ${from}/pixels/*.xpm)
  file(GLOB sprites CONFIGURE_DEPENDS ${from}/sprites/*.svg)
  file(GLOB figures CONFIGURE_DEPENDS ${from}/figures/*.ini)
  file(GLOB paintings CONFIGURE_DEPENDS ${from}/*.svg ${from}/*.xpm)
  file(GLOB textures CONFIGURE_DEPENDS ${from}/textures/*.svg)

  # The games with loot share its part of their tuning, and may have more parts in a folder.
  if(folder MATCHES "dungeon|lootlab")
    file(GLOB more CONFIGURE_DEPENDS ${from}/tuning/*.ini)
    set(parts ${ROOT}/assets/loot.ini ${from}/tuning.ini ${more})
    list(TRANSFORM texts REPLACE ".*/tuning.ini" ${OUT}/${folder}/tuning.ini)
    add_custom_command(OUTPUT ${OUT}/${folder}/tuning.ini
                       COMMAND cat ${parts} > ${OUT}/${folder}/tuning.ini
                       DEPENDS ${parts} COMMENT "Joining the tuning of ${folder}" VERBATIM)
  endif()
  list(APPEND embedded ${texts})

  bake_drawings(sprites ${folder}/sprites ${SPRITE_ZOOM})
  foreach(name props scenery items)
    bake_drawings(props ${folder}/${name} 1)
  endforeach()
  bake_drawings(decals ${folder}/decals 1)
  foreach(poses ${figures})
    bake_figure(${poses})
  endforeach()

  if(pixels)
    bake_atlas(pixels ${folder}/pixels ${pixels})
  endif()

  foreach(source ${paintings} ${textures})
    file(RELATIVE_PATH name ${from} ${source})
    string(REGEX REPLACE "\\.[a-z]+$" "" name ${name})
    set(base ${OUT}/${folder}/${name})
    if(source MATCHES "\\.svg$")
      # A card may show the folder's other pictures.
      set(shown)
      if(name STREQUAL card)
        set(shown ${sprites} ${paintings})
      endif()
      render(${source} ${base}.png 1 ${shown})
      set(source ${base}.png)
    endif()
    bake_painting(${folder}/${name} ${source})
  endforeach()
endforeach()

file(GLOB scenery CONFIGURE_DEPENDS ${ROOT}/assets/rpg/scenery/*.xpm)
set(world ${ROOT}/assets/rpg/world.map ${scenery})
set(layers ${OUT}/rpg/ground.png ${OUT}/rpg/canopy.png)
add_custom_command(OUTPUT ${layers} COMMAND bake rpg-world ${OUT}/rpg ${world}
                   DEPENDS bake ${world} COMMENT "Painting the world of rpg" VERBATIM)
list(APPEND embedded ${layers})

set(island ${ROOT}/assets/brawl/island.map)
set(ground ${OUT}/brawl/ground.svg)
add_custom_command(OUTPUT ${ground} COMMAND bake brawl-ground ${ground} ${island}
                   DEPENDS bake ${island} COMMENT "Painting the island of brawl" VERBATIM)
render(${ground} ${OUT}/brawl/ground.png 0.875)
render(${ground} ${OUT}/brawl/chart.png 0.0833333)
bake_painting(brawl/ground ${OUT}/brawl/ground.png)
bake_painting(brawl/chart ${OUT}/brawl/chart.png)

add_custom_command(OUTPUT assets.c COMMAND bake embed assets.c ${embedded}
                   DEPENDS bake ${embedded} COMMENT "Embedding the assets" VERBATIM)
add_custom_target(assets ALL DEPENDS assets.c)
