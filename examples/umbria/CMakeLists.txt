cartwright_add_game(umbria SOURCES main.cpp PROJECT .)
