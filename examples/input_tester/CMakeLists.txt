cartwright_add_game(input_tester SOURCES main.cpp PROJECT .)
