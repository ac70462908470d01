# The system's typefaces that the bake draws letters from.
set(font_folders NO_CMAKE_FIND_ROOT_PATH PATHS /usr/share/fonts
    PATH_SUFFIXES truetype/dejavu dejavu dejavu-sans-fonts dejavu-serif-fonts TTF truetype)
find_file(PLAIN_FONT DejaVuSans.ttf REQUIRED ${font_folders})
find_file(SERIF_FONT DejaVuSerif-Bold.ttf REQUIRED ${font_folders})
