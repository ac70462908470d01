# The platform layer on SDL2.
find_package(PkgConfig REQUIRED)
pkg_check_modules(DESKTOP REQUIRED IMPORTED_TARGET sdl2 epoxy)
pkg_check_modules(ONLINE REQUIRED IMPORTED_TARGET libenet libsodium)
find_package(Threads REQUIRED)

# flite has no pkg-config file.
find_library(FLITE flite REQUIRED)
find_library(FLITE_VOICE flite_cmu_us_slt REQUIRED)

add_layer(platform FOLDERS platform/sdl USES base PkgConfig::DESKTOP ${FLITE_VOICE} ${FLITE})
