# cartwright_add_game(NAME SOURCES file... [PROJECT folder] [DEPENDS target-or-file...] [OUTPUT_DIR folder])
#
# For the GBA this makes NAME.elf and NAME.gba, and for the desktop a program called NAME. PROJECT is a folder with a
# game.toml: its assets are baked into the game, and named in "assets.hpp". DEPENDS is whatever writes that folder.
function(cartwright_add_game name)
  cmake_parse_arguments(game "" "PROJECT;OUTPUT_DIR" "SOURCES;DEPENDS" ${ARGN})
  if(NOT game_OUTPUT_DIR)
    set(game_OUTPUT_DIR "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
  endif()
  if(NOT game_OUTPUT_DIR)
    file(RELATIVE_PATH here "${CMAKE_BINARY_DIR}" "${CMAKE_CURRENT_BINARY_DIR}")
    cmake_path(APPEND CARTWRIGHT_OUTPUT_DIR ${here} OUTPUT_VARIABLE game_OUTPUT_DIR)
  endif()
  add_executable(${name} ${game_SOURCES})
  target_link_libraries(${name} PRIVATE cartwright::engine cartwright::platform)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${game_OUTPUT_DIR}")
  target_compile_options(${name} PRIVATE "-fmacro-prefix-map=${CMAKE_SOURCE_DIR}/=")  # short names in panics
  cmake_path(APPEND game_OUTPUT_DIR ${name}.gba OUTPUT_VARIABLE rom)
  set(make_rom "${CMAKE_OBJCOPY}" -O binary "$<TARGET_FILE:${name}>" "${rom}")

  if(game_PROJECT)
    cmake_path(ABSOLUTE_PATH game_PROJECT NORMALIZE)
    set(baked "${CARTWRIGHT_OUTPUT_DIR}/baked/${CMAKE_SYSTEM_NAME}/${name}")
    # The project is baked for each machine and again for the ROM, and only the first of these prints its warnings.
    # The desktop is configured first, and leaves its folder as a sign.
    file(MAKE_DIRECTORY "${baked}")
    set(quiet "")
    if(CARTWRIGHT_GBA AND EXISTS "${CARTWRIGHT_OUTPUT_DIR}/baked/${CMAKE_HOST_SYSTEM_NAME}/${name}")
      set(quiet --no-warnings)
    endif()
    add_custom_command(OUTPUT "${baked}/cartridge.bin" BYPRODUCTS "${baked}/assets.hpp"
      COMMAND "${CARTWRIGHT_TOOL}" assets "${game_PROJECT}" -o "${baked}" ${quiet}
      DEPENDS "${CARTWRIGHT_TOOL}" ${game_DEPENDS} DEPFILE "${baked}/cartridge.d" VERBATIM)
    if(TARGET cartwright_tool)
      add_dependencies(${name} cartwright_tool)
    endif()
    target_sources(${name} PRIVATE "${baked}/cartridge.bin")
    target_include_directories(${name} PRIVATE "${baked}")
    set_property(TARGET ${name} APPEND PROPERTY LINK_DEPENDS "${baked}/cartridge.bin")
    set(make_rom "${CARTWRIGHT_TOOL}" build "${game_PROJECT}" --runtime "$<TARGET_FILE:${name}>" -o "${rom}"
      --no-warnings)
    if(NOT CARTWRIGHT_GBA)
      cartwright_embed(${name} cw_cartridge "${baked}/cartridge.bin")
    endif()
  endif()

  if(CARTWRIGHT_GBA)
    set_target_properties(${name} PROPERTIES SUFFIX .elf)
    add_custom_command(TARGET ${name} POST_BUILD COMMAND ${make_rom} BYPRODUCTS "${rom}" VERBATIM)
  endif()
endfunction()

# Links a file's bytes into a desktop program, from SYMBOL to SYMBOL_end.
# It is C++, as a game may enable no other language.
function(cartwright_embed target symbol file)
  cmake_path(ABSOLUTE_PATH file)
  set(source "${CMAKE_CURRENT_BINARY_DIR}/embedded/${target}/${symbol}.cc")
  configure_file("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/embed.cc.in" "${source}" @ONLY)
  set_source_files_properties("${source}" TARGET_DIRECTORY ${target} PROPERTIES OBJECT_DEPENDS "${file}")
  target_sources(${target} PRIVATE "${source}")
endfunction()
