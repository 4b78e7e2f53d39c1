if(CARTWRIGHT_GBA)
  cartwright_add_game(mesh_or_map SOURCES mesh_or_map.cpp PROJECT "${PROJECT_SOURCE_DIR}/examples/fireflies"
    OUTPUT_DIR "${CARTWRIGHT_OUTPUT_DIR}/tests/mesh")
else()
  add_executable(mesh_tests games_test.cpp)
  cartwright_add_tests(mesh_tests test_fixtures)
endif()
