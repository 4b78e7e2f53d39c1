if(CARTWRIGHT_GBA)
  return()
endif()

add_executable(examples_tests)
cartwright_add_folders(examples_tests .)
cartwright_add_tests(examples_tests test_fixtures tool_play)
target_compile_definitions(examples_tests PRIVATE
  CXX_PROGRAM="${CMAKE_CXX_COMPILER}"
  CMAKE_PROGRAM="${CMAKE_COMMAND}" CPACK_PROGRAM="${CMAKE_CPACK_COMMAND}" HAS_FLECS=$<TARGET_EXISTS:cartwright_flecs>)

if(TARGET cartwright_flecs)
  foreach(name bullets custom_command)
    set(folder "${PROJECT_SOURCE_DIR}/examples/${name}")
    cartwright_add_game(${name}_on_flecs SOURCES "${folder}/main.cpp" PROJECT "${folder}"
      OUTPUT_DIR "${CARTWRIGHT_OUTPUT_DIR}/tests/examples")
    target_link_libraries(${name}_on_flecs PRIVATE cartwright_flecs)
    set_target_properties(${name}_on_flecs PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
  endforeach()
endif()

function(refuse_binding case message)
  string(TOUPPER ${case} macro)
  add_test(NAME refused.${case} COMMAND "${CMAKE_CXX_COMPILER}" -std=c++20 -fsyntax-only -Wfatal-errors
    -D${macro} "-I${PROJECT_SOURCE_DIR}" "-I${CARTWRIGHT_OUTPUT_DIR}/baked/${CMAKE_SYSTEM_NAME}/custom_command"
    "${CMAKE_CURRENT_SOURCE_DIR}/refused/bindings.cpp")
  set_tests_properties(refused.${case} PROPERTIES PASS_REGULAR_EXPRESSION "${message}")
endfunction()

refuse_binding(missing_binding "functions::verdict.*needs one Bind")
refuse_binding(wrong_parameter "commands::fish.*does not match game.toml")
refuse_binding(wrong_result "functions::verdict.*does not match game.toml")
refuse_binding(waiting_function "only a command can wait")
