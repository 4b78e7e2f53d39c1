# Lets find_package(cartwright) find the build tree, or what `cmake --install` and CPack make of it.
include(CMakePackageConfigHelpers)

set(package share/cartwright)

function(write_package_file folder tool sources)
  configure_package_config_file(cmake/cartwright-config.cmake.in "${folder}/cartwright-config.cmake"
    INSTALL_DESTINATION ${package} PATH_VARS tool sources ${ARGN}
    NO_SET_AND_CHECK_MACRO NO_CHECK_REQUIRED_COMPONENTS_MACRO)
  write_basic_package_version_file("${folder}/cartwright-config-version.cmake"
    COMPATIBILITY SameMinorVersion ARCH_INDEPENDENT)
endfunction()

write_package_file("${PROJECT_BINARY_DIR}/${package}" "${CARTWRIGHT_TOOL}" "${PROJECT_SOURCE_DIR}"
  INSTALL_PREFIX "${PROJECT_BINARY_DIR}")
write_package_file("${PROJECT_BINARY_DIR}/to_install" bin/cartwright ${package})

install(TARGETS cartwright DESTINATION bin)
install(DIRECTORY cmake engine "${PROJECT_BINARY_DIR}/to_install/" DESTINATION ${package})
install(FILES CMakeLists.txt LICENSE DESTINATION ${package})
install(DIRECTORY schemas DESTINATION ${package})

set(manual share/doc/cartwright)
install(FILES README.md CHANGELOG.md LICENSE DESTINATION ${manual})
install(DIRECTORY docs examples DESTINATION ${manual} REGEX "/build$|[.](gba|sav|debug[.]json)$" EXCLUDE)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Cartwright project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Game Boy Advance engine and toolchain")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Turns Tiled maps, pixel art and Yarn dialogue into a ROM with no cross-compiler,
and carries a heap-free C++20 engine whose games build for the GBA and the desktop.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# These are loaded at run time, where dpkg-shlibdeps does not see them.
string(REPLACE ".so." "" mgba_package "${CARTWRIGHT_MGBA_NAME}")
set(CPACK_DEBIAN_PACKAGE_DEPENDS "${mgba_package}, libsdl2-2.0-0, libsndfile1, libsoxr0, libxmp4, libdw1")
# A map editor, and what a game in C++ needs.
string(JOIN ", " CPACK_DEBIAN_PACKAGE_SUGGESTS tiled cmake ninja-build g++ libmgba-dev libsdl2-dev
  gcc-arm-none-eabi libnewlib-arm-none-eabi libstdc++-arm-none-eabi-dev)
# In the C locale, CPack cannot pack a file whose name has an accent.
set(CPACK_PROJECT_CONFIG_FILE "${PROJECT_BINARY_DIR}/cpack-locale.cmake")
file(WRITE "${CPACK_PROJECT_CONFIG_FILE}" "set(ENV{LC_ALL} C.UTF-8)\n")
include(CPack)
