cartwright_add_game(bullets SOURCES main.cpp PROJECT .)
