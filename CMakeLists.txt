cmake_minimum_required(VERSION 3.25)
set(CMAKE_CXX_FLAGS_RELEASE "-O2" CACHE STRING "Checks stay on in every build")
project(cartwright VERSION 0.1.0 LANGUAGES C CXX ASM)

# This tree is configured twice: for the desktop, and from there for the GBA (cmake/gba-build.cmake).
option(CARTWRIGHT_DEVELOPER "Build the examples, benchmarks and tests, with strict warnings" ${PROJECT_IS_TOP_LEVEL})
set(CARTWRIGHT_OUTPUT_DIR "${CMAKE_BINARY_DIR}" CACHE PATH "Where the tool and the games are made")

include(cmake/targets.cmake)
include(cmake/games.cmake)
include(cmake/gba-build.cmake)

if(NOT PROJECT_IS_TOP_LEVEL)
  include(cmake/in-a-game.cmake)
  return()
endif()

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CARTWRIGHT_TOOL "${CARTWRIGHT_OUTPUT_DIR}/bin/cartwright" CACHE FILEPATH "The tool that bakes assets")

add_subdirectory(engine)
if(CARTWRIGHT_GBA)
  add_subdirectory(runtime)
else()
  # In two steps, because the tool carries the runtime and makes the ROMs.
  set(CARTWRIGHT_GBA_DIR "${PROJECT_BINARY_DIR}/gba")
  set(CARTWRIGHT_RUNTIME_ELF "${CARTWRIGHT_GBA_DIR}/runtime/runtime.elf")
  cartwright_add_gba_build(gba_runtime "${CARTWRIGHT_GBA_DIR}"
    BUILD_COMMAND "${CMAKE_COMMAND}" --build . --target runtime BUILD_BYPRODUCTS "${CARTWRIGHT_RUNTIME_ELF}")
  add_subdirectory(tool)
  add_custom_target(roms ALL COMMAND "${CMAKE_COMMAND}" --build "${CARTWRIGHT_GBA_DIR}" USES_TERMINAL)
  add_dependencies(roms gba_runtime cartwright)
  include(cmake/package.cmake)
  enable_testing()
endif()

if(CARTWRIGHT_DEVELOPER)
  add_subdirectory(examples example_builds)  # examples/NAME is a program, not a folder
  add_subdirectory(bench)
  add_subdirectory(tests)
endif()
