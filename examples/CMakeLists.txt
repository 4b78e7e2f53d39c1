# A folder with a CMakeLists.txt is a C++ game, which describes itself. Any other with a game.toml is a story game.
# Each becomes examples/NAME.gba, and the scenarios in its tests/ become the test examples.NAME.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${CARTWRIGHT_OUTPUT_DIR}/examples")
cartwright_add_subdirectories()

file(GLOB projects CONFIGURE_DEPENDS */game.toml)
foreach(project IN LISTS projects)
  cmake_path(GET project PARENT_PATH folder)
  cmake_path(GET folder FILENAME name)
  set(output "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${name}")
  set(runtime "")
  if(EXISTS "${folder}/CMakeLists.txt")
    set(runtime --runtime "${output}.elf")
  elseif(CARTWRIGHT_GBA)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS "${folder}/*")
    add_custom_command(OUTPUT "${output}.gba" COMMAND "${CARTWRIGHT_TOOL}" build "${folder}" -o "${output}.gba"
      DEPENDS "${CARTWRIGHT_TOOL}" ${files} VERBATIM)
    add_custom_target(${name} ALL DEPENDS "${output}.gba")
  endif()
  if(NOT CARTWRIGHT_GBA AND EXISTS "${folder}/tests")
    add_test(NAME examples.${name}
      COMMAND cartwright test "${folder}" ${runtime} --screenshots "${CMAKE_CURRENT_BINARY_DIR}/failures/${name}")
  endif()
endforeach()
