# The notices of what the program embeds, taken from the very files that it is built from.
set(NOTICES ${CMAKE_BINARY_DIR}/NOTICES)
file(WRITE ${NOTICES} "Quarters embeds the following work of others.\n")

# Adds the part of the file that the pattern matches.
function(add_notice what file pattern)
  file(READ ${file} text)
  string(REGEX MATCH "${pattern}" notice "${text}")
  if(NOT notice)
    message(FATAL_ERROR "${file} lacks the notice of ${what}")
  endif()
  file(APPEND ${NOTICES} "\n== ${what} ==\n\n${notice}\n")
endfunction()

add_notice("stb_image, stb_image_write, stb_rect_pack and stb_truetype" ${HEADER_stb_image.h}
           "Copyright \\(c\\) 2017 Sean Barrett[^-]*")
add_notice(xxHash ${HEADER_xxhash.h} " \\* Copyright \\(C\\).*POSSIBILITY OF SUCH DAMAGE\\.")

# A font holds its licence as plain text, wherever the system keeps another copy.
include(cmake/fonts.cmake)
file(STRINGS ${PLAIN_FONT} licence NEWLINE_CONSUME REGEX "Bitstream Vera Fonts Copyright")
file(APPEND ${NOTICES} "\n== Letters of DejaVu Sans and DejaVu Serif ==\n\n${licence}\n")
