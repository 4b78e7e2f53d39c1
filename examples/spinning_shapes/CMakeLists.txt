cartwright_add_game(spinning_shapes SOURCES main.cpp PROJECT .)
