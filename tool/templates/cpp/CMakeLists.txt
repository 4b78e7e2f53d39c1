cmake_minimum_required(VERSION 3.25)
project(my_game CXX)

find_package(cartwright REQUIRED HINTS "@PREFIX@")
cartwright_add_game(game SOURCES main.cpp PROJECT .)
