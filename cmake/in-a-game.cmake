# Cartwright as a part of a game's own project, through find_package, FetchContent or add_subdirectory.

set(CARTWRIGHT_TOOL "" CACHE FILEPATH "A cartwright program of this version; without one, it is built")
option(CARTWRIGHT_BUILD_ROM "Build the project for the GBA too, in the folder gba" ON)

add_subdirectory(engine)
if(CARTWRIGHT_GBA)
  return()
endif()

# The tool has a build of its own, so that the game's flags do not slow it down.
set(tool_folder "${PROJECT_BINARY_DIR}/tool")
if(NOT CARTWRIGHT_TOOL)
  set(CARTWRIGHT_TOOL "${tool_folder}/bin/cartwright" CACHE FILEPATH "" FORCE)
endif()
if(CARTWRIGHT_TOOL STREQUAL "${tool_folder}/bin/cartwright")
  ExternalProject_Add(cartwright_tool
    SOURCE_DIR "${PROJECT_SOURCE_DIR}"
    BINARY_DIR "${tool_folder}"
    CMAKE_ARGS -DCARTWRIGHT_DEVELOPER=OFF
    BUILD_ALWAYS ON
    BUILD_BYPRODUCTS "${CARTWRIGHT_TOOL}"
    USES_TERMINAL_BUILD ON
    INSTALL_COMMAND "")
else()
  add_custom_target(cartwright_tool)
endif()

if(CARTWRIGHT_BUILD_ROM)
  find_program(CARTWRIGHT_ARM_COMPILER arm-none-eabi-g++)
  if(NOT CARTWRIGHT_ARM_COMPILER)
    message(FATAL_ERROR "A ROM needs arm-none-eabi-g++: install gcc-arm-none-eabi, libnewlib-arm-none-eabi and "
      "libstdc++-arm-none-eabi-dev, or set CARTWRIGHT_BUILD_ROM to OFF")
  endif()
  cartwright_add_gba_build(cartwright_roms "${CMAKE_BINARY_DIR}/gba"
    CMAKE_CACHE_ARGS
      "-DCMAKE_BUILD_TYPE:STRING=Release"
      "-DCARTWRIGHT_TOOL:FILEPATH=${CARTWRIGHT_TOOL}"
      "-Dcartwright_DIR:PATH=${cartwright_DIR}"
      "-DFETCHCONTENT_SOURCE_DIR_CARTWRIGHT:PATH=${PROJECT_SOURCE_DIR}"
    USES_TERMINAL_BUILD ON
    DEPENDS cartwright_tool)
endif()
