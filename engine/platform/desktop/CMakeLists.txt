# What every desktop user of the engine needs, the tool and the tests too: the hardware as plain memory.
target_sources(cartwright_engine PRIVATE cartridge.cpp hardware.cpp mixing.cpp sound.cpp sram.cpp)
target_sources(cartwright_engine_sanitized PRIVATE cartridge.cpp hardware.cpp mixing.cpp sound.cpp sram.cpp)

# The emulated console and the window, which the tool shares with desktop games. Both libraries are loaded at run time.
find_path(CARTWRIGHT_SDL2_HEADERS SDL2/SDL.h REQUIRED)
find_library(CARTWRIGHT_MGBA mgba REQUIRED)
file(REAL_PATH "${CARTWRIGHT_MGBA}" mgba_file)
# Its structs change from one minor version to the next, so only the version that was compiled against will do.
string(REGEX MATCH "libmgba[.]so[.][0-9]+[.][0-9]+" mgba_name "${mgba_file}")
set(CARTWRIGHT_MGBA_NAME "${mgba_name}" CACHE INTERNAL "")

add_library(cartwright_desktop STATIC console.cpp speaker.cpp window.cpp)
target_include_directories(cartwright_desktop PUBLIC "${PROJECT_SOURCE_DIR}")
target_include_directories(cartwright_desktop SYSTEM PRIVATE "${CARTWRIGHT_SDL2_HEADERS}")
set_target_properties(cartwright_desktop PROPERTIES UNITY_BUILD ${CARTWRIGHT_UNITY})
target_compile_features(cartwright_desktop PUBLIC cxx_std_20)
target_compile_definitions(cartwright_desktop PRIVATE CW_MGBA_LIBRARY="${mgba_name}")
target_link_libraries(cartwright_desktop PRIVATE ${CMAKE_DL_LIBS})

# What a desktop game needs besides: frames and buttons.
# An object library, since it and the engine call each other.
add_library(cartwright_platform OBJECT frames.cpp headless.cpp video_chip.cpp)
set_target_properties(cartwright_platform PROPERTIES UNITY_BUILD ${CARTWRIGHT_UNITY})
target_link_libraries(cartwright_platform PUBLIC cartwright_desktop)
