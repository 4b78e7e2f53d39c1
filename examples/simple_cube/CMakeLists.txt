cartwright_add_game(simple_cube SOURCES main.cpp PROJECT .)
