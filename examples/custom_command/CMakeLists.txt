cartwright_add_game(custom_command SOURCES main.cpp PROJECT .)
