cartwright_add_game(runtime SOURCES main.cpp)
