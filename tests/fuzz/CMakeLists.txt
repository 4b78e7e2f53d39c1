# Each NAME_fuzzer.cpp (see fuzzer.hpp) is a short seeded test, or with CARTWRIGHT_FUZZ a libFuzzer program.
if(CARTWRIGHT_GBA)
  return()
endif()
option(CARTWRIGHT_FUZZ "Link the fuzzers with libFuzzer; the preset \"fuzz\" also sets the compiler and its flags" OFF)

if(NOT CARTWRIGHT_FUZZ)
  add_library(fuzz_driver OBJECT seeded_run.cpp)
  target_link_libraries(fuzz_driver PUBLIC test_support)
else()
  add_library(fuzz_driver OBJECT libfuzzer_driver.cpp)
  target_link_libraries(fuzz_driver PUBLIC tool_support)
  target_link_options(fuzz_driver INTERFACE -fsanitize=fuzzer)
endif()

# These need only the readers, which spares compiling the rest under the sanitizers.
set(reader_fuzzers aseprite_fuzzer pjgb_fuzzer tiled_fuzzer)

file(GLOB sources CONFIGURE_DEPENDS *_fuzzer.cpp)
foreach(source IN LISTS sources)
  cmake_path(GET source STEM name)
  add_executable(${name} "${source}")
  target_link_libraries(${name} PRIVATE fuzz_driver "$<IF:$<IN_LIST:${name},${reader_fuzzers}>,tool_import,tool_bake>")
  if(NOT CARTWRIGHT_FUZZ)
    cartwright_add_tests(${name})
  endif()
endforeach()
