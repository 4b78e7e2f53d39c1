if(CARTWRIGHT_GBA)
  set(folder "${CARTWRIGHT_OUTPUT_DIR}/bench")
  cartwright_add_game(scroll SOURCES main.cpp PROJECT "${folder}/one_town" OUTPUT_DIR "${folder}")
endif()
