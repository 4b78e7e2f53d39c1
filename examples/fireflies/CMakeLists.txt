cartwright_add_game(fireflies SOURCES main.cpp PROJECT .)
