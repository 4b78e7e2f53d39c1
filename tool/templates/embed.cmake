# Builds every file of the folders here into the tool, with the table that cli/new.cpp reads.
file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_LIST_DIR}" "${CMAKE_CURRENT_LIST_DIR}/*")
list(FILTER files INCLUDE REGEX "/")
list(FILTER files EXCLUDE REGEX "[.](gba|sav|debug[.]json|tiled-session)$|/build/")

set(declarations "")
set(rows "")
foreach(file IN LISTS files)
  string(MAKE_C_IDENTIFIER "cw_template_${file}" symbol)
  cartwright_embed(cartwright ${symbol} "${CMAKE_CURRENT_LIST_DIR}/${file}")
  string(APPEND declarations "extern const char ${symbol}[], ${symbol}_end[];\n")
  string(APPEND rows "  {\"${file}\", ${symbol}, ${symbol}_end},\n")
endforeach()
file(CONFIGURE OUTPUT template_files.c
  CONTENT "${declarations}const char* const cw_template_files[][3] = {\n${rows}  {0}};\n")
target_sources(cartwright PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/template_files.c")
