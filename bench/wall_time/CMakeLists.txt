# No test runs this: wall times differ from machine to machine.
if(NOT CARTWRIGHT_GBA)
  find_package(fmt REQUIRED)
  add_executable(bench_wall_time)
  cartwright_add_folders(bench_wall_time .)
  target_link_libraries(bench_wall_time PRIVATE test_support fmt::fmt)
  set_target_properties(bench_wall_time PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CARTWRIGHT_OUTPUT_DIR}/bench")
endif()
