# What `cmake --install` installs, and CPack's .deb and tarball of it.
include(GNUInstallDirs)

set(manual ${CMAKE_BINARY_DIR}/quarters.6)
configure_file(packaging/quarters.6 ${manual} @ONLY)
file(ARCHIVE_CREATE OUTPUT ${manual}.gz PATHS ${manual} FORMAT raw COMPRESSION GZip)

install(TARGETS quarters)
install(FILES packaging/quarters.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES assets/app/icon/quarters.svg
        DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES ${manual}.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(FILES README.md CHANGELOG.md ${NOTICES} TYPE DOC)
install(DIRECTORY docs TYPE DOC)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_FILE_NAME quarters-${PROJECT_VERSION}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_CONTACT "The Quarters project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "arcade of four games and a loot designer's lab")
set(CPACK_PACKAGE_DESCRIPTION "A neon shooter, a top-down RPG, a battle royale for four on one screen, and a
dungeon crawl with co-op. One engine gives them replays, bots and live tuning.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# These are loaded as it runs, so no tool can see that it needs them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libegl1, libgl1, libgles2, libgl1-mesa-dri")
include(CPack)
