# The language, warnings and header-only libraries of every C file in the project.
set(CMAKE_C_STANDARD 17)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# Fused multiply-adds would make a run's hash depend on the compiler and the processor.
add_compile_options(-ffp-contract=off -fno-math-errno)
add_compile_definitions(_XOPEN_SOURCE=700)

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wdouble-promotion -Wformat=2
                    -Wstrict-prototypes -Wmissing-prototypes -Wundef -Wvla -Wcast-qual)
if(CMAKE_C_COMPILER_ID STREQUAL GNU)
  # Messages are cut to their buffers on purpose.
  add_compile_options(-Wno-format-truncation)
endif()

# These headers get a folder of their own, as the host's /usr/include would break a web build.
set(headers ${CMAKE_BINARY_DIR}/headers)
file(MAKE_DIRECTORY ${headers})
foreach(header xxhash.h stb_image.h stb_image_write.h stb_rect_pack.h stb_truetype.h)
  find_file(HEADER_${header} ${header} REQUIRED NO_CMAKE_FIND_ROOT_PATH
            PATHS /usr/include /usr/local/include PATH_SUFFIXES stb)
  file(CREATE_LINK ${HEADER_${header}} ${headers}/${header} SYMBOLIC)
endforeach()
include_directories(SYSTEM ${headers})
include_directories(${CMAKE_CURRENT_LIST_DIR}/../src)
