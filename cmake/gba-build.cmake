include(ExternalProject)

# Adds a target that builds the whole source tree again, for the GBA. Further arguments go to ExternalProject_Add.
function(cartwright_add_gba_build name folder)
  ExternalProject_Add(${name}
    SOURCE_DIR "${CMAKE_SOURCE_DIR}"
    BINARY_DIR "${folder}"
    CMAKE_ARGS
      --no-warn-unused-cli
      "-DCMAKE_TOOLCHAIN_FILE=${CMAKE_CURRENT_FUNCTION_LIST_DIR}/gba-toolchain.cmake"
      "-DCARTWRIGHT_DEVELOPER=${CARTWRIGHT_DEVELOPER}"
      "-DCARTWRIGHT_OUTPUT_DIR=${CARTWRIGHT_OUTPUT_DIR}"
      "-DCARTWRIGHT_UNITY=${CARTWRIGHT_UNITY}"
    BUILD_ALWAYS ON
    INSTALL_COMMAND ""
    ${ARGN})
endfunction()
