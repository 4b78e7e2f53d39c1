# Tests mirror the sources: each folder of *_test.cpp files is one program, such as tool_import_tests.
# A folder with a CMakeLists.txt describes itself.
if(NOT CARTWRIGHT_GBA)
  find_package(fmt REQUIRED)
  find_package(GTest REQUIRED)
  find_package(rapidcheck REQUIRED)
  include(GoogleTest)

  add_library(test_paths STATIC support/paths.cpp)
  target_include_directories(test_paths PUBLIC "${PROJECT_SOURCE_DIR}")
  target_compile_definitions(test_paths PRIVATE
    "SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\"" "OUTPUT_DIR=\"${CARTWRIGHT_OUTPUT_DIR}\"")

  file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
  list(FILTER support EXCLUDE REGEX "/paths[.]cpp$")
  add_library(test_support STATIC ${support})
  set_target_properties(test_support PROPERTIES UNITY_BUILD ${CARTWRIGHT_UNITY})
  target_link_libraries(test_support PUBLIC test_paths GTest::gmock_main rapidcheck)

  # Fixtures that need the tool, such as maps and pictures made in code.
  add_library(test_fixtures INTERFACE)
  file(GLOB fixtures CONFIGURE_DEPENDS fixtures/*.cpp)
  if(fixtures)
    add_library(test_fixture_code STATIC)
    cartwright_add_folders(test_fixture_code fixtures)
    target_link_libraries(test_fixture_code PUBLIC tool_play test_support)
    target_link_libraries(test_fixtures INTERFACE test_fixture_code)
  endif()

  function(cartwright_add_tests name)
    target_link_libraries(${name} PRIVATE test_support ${ARGN})
    target_compile_options(${name} PRIVATE -O0)
    gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 TEST_PREFIX "${name}."
      PROPERTIES ENVIRONMENT RC_PARAMS=seed=1)
  endfunction()

  cartwright_folders_with(folders "*_test.cpp")
  foreach(folder IN LISTS folders)
    if(EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/${folder}/CMakeLists.txt")
      continue()
    endif()
    string(MAKE_C_IDENTIFIER "${folder}_tests" name)
    add_executable(${name})
    cartwright_add_folders(${name} ${folder})
    if(folder MATCHES "^engine/")
      cartwright_add_tests(${name} cartwright_engine_sanitized)
    else()
      cartwright_add_tests(${name} test_fixtures tool_play)
    endif()
  endforeach()
endif()

cartwright_folders_with(folders CMakeLists.txt)
foreach(folder IN LISTS folders)
  add_subdirectory(${folder})
endforeach()
