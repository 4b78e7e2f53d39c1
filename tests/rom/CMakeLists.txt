# Tests that run inside the emulator. NAME.cpp, or NAME/main.cpp with perhaps a game.toml beside it, becomes
# rom_NAME.gba and the test rom.NAME. Those in specimens/ are only built, for tests that watch them from outside.
file(GLOB tests CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.cpp */main.cpp)
file(GLOB specimens CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" specimens/*.cpp)
set(output "${CARTWRIGHT_OUTPUT_DIR}/tests/rom")

if(NOT CARTWRIGHT_GBA)
  add_executable(rom_runner runner/runner.cpp)
  target_link_libraries(rom_runner PRIVATE tool_emulator)
endif()

foreach(source IN LISTS tests specimens)
  string(REGEX REPLACE "^specimens/|(/main)?[.]cpp$" "" name "${source}")
  if(CARTWRIGHT_GBA)
    set(project "")
    if(EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/${name}/game.toml")
      set(project PROJECT "${CMAKE_CURRENT_SOURCE_DIR}/${name}")
    endif()
    cartwright_add_game(rom_${name} SOURCES ${source} OUTPUT_DIR "${output}" ${project})
  elseif(source IN_LIST tests)
    add_test(NAME rom.${name} COMMAND rom_runner "${output}/rom_${name}.gba")
  endif()
endforeach()

# Desktop programs, to compare with the ROMs of the same sources.
if(NOT CARTWRIGHT_GBA)
  cartwright_add_game(desktop_story SOURCES "${PROJECT_SOURCE_DIR}/runtime/main.cpp"
    PROJECT "${PROJECT_SOURCE_DIR}/tool/templates/story" OUTPUT_DIR "${output}")
  add_executable(desktop_test_card specimens/test_card.cpp)
  target_link_libraries(desktop_test_card PRIVATE cartwright_engine_sanitized cartwright::platform)
  set_target_properties(desktop_test_card PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${output}")
endif()
