# The desktop build drives the GBA build in two steps, because the tool carries the runtime and makes the ROMs.
include(ExternalProject)

set(CARTWRIGHT_GBA_DIR "${PROJECT_BINARY_DIR}/gba")
set(CARTWRIGHT_RUNTIME_ELF "${CARTWRIGHT_GBA_DIR}/runtime/runtime.elf")

ExternalProject_Add(gba_runtime
  SOURCE_DIR "${PROJECT_SOURCE_DIR}"
  BINARY_DIR "${CARTWRIGHT_GBA_DIR}"
  CMAKE_ARGS
    "-DCMAKE_TOOLCHAIN_FILE=${PROJECT_SOURCE_DIR}/cmake/gba-toolchain.cmake"
    "-DCARTWRIGHT_OUTPUT_DIR=${CARTWRIGHT_OUTPUT_DIR}"
    "-DCARTWRIGHT_UNITY=${CARTWRIGHT_UNITY}"
  BUILD_COMMAND "${CMAKE_COMMAND}" --build . --target runtime
  BUILD_ALWAYS ON
  BUILD_BYPRODUCTS "${CARTWRIGHT_RUNTIME_ELF}"
  INSTALL_COMMAND "")

add_custom_target(roms ALL COMMAND "${CMAKE_COMMAND}" --build "${CARTWRIGHT_GBA_DIR}" USES_TERMINAL)
add_dependencies(roms gba_runtime cartwright)
