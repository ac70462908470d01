# Each NAME_test.c is one cmocka program, and the other tests take the built program's path.
find_package(PkgConfig REQUIRED)
pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

file(GLOB support CONFIGURE_DEPENDS support/*.c)
add_library(support STATIC ${support})
target_include_directories(support PUBLIC .)
target_link_libraries(support PUBLIC app PkgConfig::CMOCKA)

add_subdirectory(fuzz)
if(QUARTERS_FUZZ)
  return()
endif()

add_library(keep_libraries OBJECT keep_libraries.c)
target_sources(quarters PRIVATE $<TARGET_OBJECTS:keep_libraries>)

add_executable(quarters_other ../src/app/main.c other_version.c $<TARGET_OBJECTS:keep_libraries>)
target_link_libraries(quarters_other app)

file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_test.*)
foreach(file ${files})
  string(REGEX REPLACE "_test\\.[a-z]+$" "" name ${file})
  if(file MATCHES "\\.c$")
    string(REPLACE / _ program ${name}_test)
    add_executable(${program} ${file} $<TARGET_OBJECTS:keep_libraries>)
    target_link_libraries(${program} support)
    add_test(NAME ${name} COMMAND ${program})
  elseif(file MATCHES "\\.mjs$")
    add_test(NAME ${name} COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/${file} $<TARGET_FILE:quarters>)
    # A browser that draws in software needs both cores to keep up with real time.
    set_tests_properties(${name} PROPERTIES RUN_SERIAL ON)
  else()
    add_test(NAME ${name} COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/${file} $<TARGET_FILE:quarters>)
  endif()
  set_tests_properties(${name} PROPERTIES WORKING_DIRECTORY ${CMAKE_SOURCE_DIR} TIMEOUT 900)
endforeach()

target_compile_definitions(online_processes_test PRIVATE QUARTERS="$<TARGET_FILE:quarters>"
                           OTHER_QUARTERS="$<TARGET_FILE:quarters_other>")
add_dependencies(online_processes_test quarters quarters_other)

# See support/sandbox.h.
target_link_options(app_monkey_test PRIVATE
                    LINKER:--wrap=udp_connect,--wrap=search_poll,--wrap=stretch_begin)

target_link_libraries(fuzz_edges_test fuzz)
target_link_libraries(fuzz_views_test fuzz)
