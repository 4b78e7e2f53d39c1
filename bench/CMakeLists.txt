# A folder with a main.cpp is the ROM of that name. One with a CMakeLists.txt describes itself.
if(CARTWRIGHT_GBA)
  cartwright_folders_with(benchmarks main.cpp)
  foreach(name IN LISTS benchmarks)
    if(NOT EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/${name}/CMakeLists.txt")
      file(GLOB project CONFIGURE_DEPENDS ${name}/game.toml)
      cartwright_add_game(${name} SOURCES ${name}/main.cpp PROJECT "${project}"
        OUTPUT_DIR "${CARTWRIGHT_OUTPUT_DIR}/bench")
    endif()
  endforeach()
endif()
cartwright_add_subdirectories()
