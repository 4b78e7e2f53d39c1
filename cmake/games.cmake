# cartwright_add_game(NAME SOURCES file... [OUTPUT_DIR folder])
#
# For the GBA this makes NAME.elf and NAME.gba, and for the desktop a program called NAME.
function(cartwright_add_game name)
  cmake_parse_arguments(game "" "OUTPUT_DIR" "SOURCES" ${ARGN})
  if(NOT game_OUTPUT_DIR)
    set(game_OUTPUT_DIR "${CMAKE_CURRENT_BINARY_DIR}")
  endif()
  add_executable(${name} ${game_SOURCES})
  target_link_libraries(${name} PRIVATE cartwright::engine cartwright::platform)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${game_OUTPUT_DIR}")
  if(CARTWRIGHT_GBA)
    set_target_properties(${name} PROPERTIES SUFFIX .elf)
    add_custom_command(TARGET ${name} POST_BUILD
      COMMAND "${CMAKE_OBJCOPY}" -O binary "$<TARGET_FILE:${name}>" "${game_OUTPUT_DIR}/${name}.gba")
  endif()
endfunction()
