cartwright_add_game(lighting SOURCES main.cpp PROJECT .)
