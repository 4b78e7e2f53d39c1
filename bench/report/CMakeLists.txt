if(NOT CARTWRIGHT_GBA)
  add_executable(bench_report)
  cartwright_add_folders(bench_report .)
  target_link_libraries(bench_report PRIVATE tool_play test_fixtures)
  set_target_properties(bench_report PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CARTWRIGHT_OUTPUT_DIR}/bench")
  # Cycle counts are the same on every machine, so they can be a test.
  add_test(NAME bench.cycles COMMAND bench_report)
  set_tests_properties(bench.cycles PROPERTIES PROCESSORS 2)
endif()
