# Lets find_package(cartwright) find the build tree, or what `cmake --install` makes of it.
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
