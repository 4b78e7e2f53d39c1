# The desktop build writes the projects, and the GBA build then makes ROMs of them.
if(NOT CARTWRIGHT_GBA)
  set(folder "${CARTWRIGHT_OUTPUT_DIR}/bench")
  add_executable(bench_art write_art.cpp)
  target_link_libraries(bench_art PRIVATE tool_import)
  add_custom_command(OUTPUT "${folder}/one_town/game.toml" "${folder}/all_towns/game.toml"
    COMMAND bench_art "${folder}" DEPENDS bench_art VERBATIM)
  add_custom_target(bench_projects DEPENDS "${folder}/one_town/game.toml")
  add_dependencies(roms bench_projects)
endif()
