# How Cartwright's own targets are compiled.

option(CARTWRIGHT_UNITY "Compile each folder as one unit: a full build is much faster, a small edit slower" ON)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CARTWRIGHT_SANITIZERS -fsanitize=address,undefined -fno-sanitize-recover=all)

if(CARTWRIGHT_DEVELOPER)
  add_compile_options(
    "$<$<COMPILE_LANGUAGE:CXX>:-Wall;-Wextra;-Wpedantic;-Wshadow;-Wconversion;-Wno-sign-conversion;-Werror>"
    "$<$<COMPILE_LANGUAGE:CXX>:-Wno-missing-field-initializers>"
    "-ffile-prefix-map=${PROJECT_SOURCE_DIR}/=")
else()
  add_compile_options("-fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=")
endif()

# Adds the C++ files of each folder, not of its subfolders, to a target.
function(cartwright_add_folders target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${CARTWRIGHT_UNITY} UNITY_BUILD_MODE GROUP)
  foreach(folder IN LISTS ARGN)
    cmake_path(ABSOLUTE_PATH folder NORMALIZE)
    file(GLOB sources CONFIGURE_DEPENDS "${folder}/*.cpp")
    file(RELATIVE_PATH group "${PROJECT_SOURCE_DIR}" "${folder}")
    string(MAKE_C_IDENTIFIER "${group}" group)
    target_sources(${target} PRIVATE ${sources})
    set_source_files_properties(${sources} TARGET_DIRECTORY ${target} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()

# Gives the folders in the current one that hold a file of this name, or matching this pattern.
function(cartwright_folders_with result pattern)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" "${pattern}")
  list(FILTER files INCLUDE REGEX "/")
  list(TRANSFORM files REPLACE "/[^/]*$" "")
  list(REMOVE_DUPLICATES files)
  set(${result} ${files} PARENT_SCOPE)
endfunction()

# Adds each folder directly below the current one that has a CMakeLists.txt.
function(cartwright_add_subdirectories)
  file(GLOB lists CONFIGURE_DEPENDS "*/CMakeLists.txt")
  foreach(list IN LISTS lists)
    cmake_path(GET list PARENT_PATH folder)
    add_subdirectory("${folder}")
  endforeach()
endfunction()
