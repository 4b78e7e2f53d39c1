if(NOT CARTWRIGHT_GBA)
  add_executable(bench_report report.cpp)
  target_link_libraries(bench_report PRIVATE tool_emulator)
  set_target_properties(bench_report PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CARTWRIGHT_OUTPUT_DIR}/bench")
  # Cycle counts are the same on every machine, so a missed target is a failed test.
  add_test(NAME bench.targets COMMAND bench_report "${CARTWRIGHT_OUTPUT_DIR}/bench" --require-targets)
endif()
