# Each NAME_bench.c is one program. bench/run builds and runs them.
file(GLOB benchmarks CONFIGURE_DEPENDS *_bench.c)
foreach(file ${benchmarks})
  get_filename_component(name ${file} NAME_WE)
  add_executable(${name} ${file} measure.c doom_peer.c)
  target_link_libraries(${name} app)
endforeach()

find_library(CHIPMUNK chipmunk REQUIRED)
target_link_libraries(loot_bench ${CHIPMUNK})
target_link_libraries(coop_bench support)
target_link_libraries(input_bench support)
add_dependencies(input_bench quarters)

add_library(first_frame MODULE first_frame.c)
target_link_libraries(first_frame PkgConfig::DESKTOP)
target_compile_definitions(start_bench PRIVATE QUARTERS="$<TARGET_FILE:quarters>"
                           FIRST_FRAME="$<TARGET_FILE:first_frame>")
add_dependencies(start_bench quarters first_frame)
