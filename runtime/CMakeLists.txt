cartwright_add_game(runtime SOURCES main.cpp OUTPUT_DIR "${CMAKE_CURRENT_BINARY_DIR}")
