cmake_minimum_required(VERSION 3.25)
set(CMAKE_CXX_FLAGS_RELEASE "-O2" CACHE STRING "Checks stay on in every build")
project(cartwright VERSION 0.1.0 LANGUAGES C CXX ASM)

# This tree is configured twice: for the desktop, and from there for the GBA (cmake/gba-build.cmake).
if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CARTWRIGHT_OUTPUT_DIR "${PROJECT_BINARY_DIR}" CACHE PATH "Where bin/, examples/ and bench/ are made")
set(CARTWRIGHT_TOOL "${CARTWRIGHT_OUTPUT_DIR}/bin/cartwright" CACHE FILEPATH "The tool that bakes assets")

include(cmake/targets.cmake)
include(cmake/games.cmake)

add_subdirectory(engine)
if(CARTWRIGHT_GBA)
  add_subdirectory(runtime)
else()
  include(cmake/gba-build.cmake)
  add_subdirectory(tool)
  enable_testing()
endif()
add_subdirectory(bench)
add_subdirectory(tests)
