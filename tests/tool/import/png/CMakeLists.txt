# libpng gives the independent answers.
if(NOT CARTWRIGHT_GBA)
  find_package(PNG REQUIRED)
  add_executable(tool_import_png_tests png_test.cpp)
  cartwright_add_tests(tool_import_png_tests tool_import PNG::PNG)
endif()
