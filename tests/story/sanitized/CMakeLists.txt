# The sample game as a desktop program under ASan and UBSan, for tests/story/soak/.
if(NOT CARTWRIGHT_GBA)
  cartwright_add_game(sanitized_story SOURCES "${PROJECT_SOURCE_DIR}/runtime/main.cpp"
    PROJECT "${PROJECT_SOURCE_DIR}/examples/harbour_lights")
  set_target_properties(sanitized_story PROPERTIES
    LINK_LIBRARIES "cartwright_engine_sanitized;cartwright::platform" EXPORT_COMPILE_COMMANDS OFF)
  target_compile_options(sanitized_story PRIVATE -O0)
endif()
