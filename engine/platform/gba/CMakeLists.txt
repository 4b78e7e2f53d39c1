# An object library, so that the header, the start-up code and memcpy are linked whether or not a game names them.
add_library(cartwright_platform OBJECT header.S start.S arithmetic.S interrupt.S memory.S mixing.S triangles.S)
cartwright_add_folders(cartwright_platform .)
target_link_libraries(cartwright_platform PUBLIC cartwright_engine)
target_compile_definitions(cartwright_engine PUBLIC CW_GBA)
# This is what keeps memcpy, which writes bytes, away from video memory.
target_compile_options(cartwright_engine INTERFACE $<$<COMPILE_LANGUAGE:CXX>:-Werror=class-memaccess>)
# `cartwright profile` finds inlined systems by this. The ROM is the same without it.
target_compile_options(cartwright_engine PUBLIC $<$<COMPILE_LANGUAGE:CXX>:-g1>)
target_link_options(cartwright_platform INTERFACE -Wl,--compress-debug-sections=zlib)

set(script "${CMAKE_CURRENT_SOURCE_DIR}/cartridge.ld")
# Without --nmagic the ELF header may become part of a segment in RAM.
target_link_options(cartwright_platform INTERFACE -nostdlib -Wl,--nmagic,--gc-sections,--no-warn-rwx-segments "-T${script}")
target_link_options(cartwright_platform INTERFACE -Wl,--wrap=__aeabi_ldivmod)  # arithmetic.S passes the rare cases on
target_link_libraries(cartwright_engine INTERFACE gcc)
set_target_properties(cartwright_platform PROPERTIES INTERFACE_LINK_DEPENDS "${script}")

# A digest of all that the tool and a program must agree on. `build --runtime` compares it with its own runtime's.
file(GLOB formats CONFIGURE_DEPENDS ../../format/*.hpp ../../video/layout.hpp)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${formats})
set(digest "")
foreach(file IN LISTS formats)
  file(READ "${file}" text)
  string(REGEX REPLACE "//[^\n]*|[ \r\n]" "" text "${text}")
  string(SHA256 digest "${digest}${text}")
endforeach()
string(SUBSTRING ${digest} 0 8 digest)
target_link_options(cartwright_platform INTERFACE -Wl,--defsym=cw_format_digest=0x${digest})
