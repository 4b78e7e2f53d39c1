set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR arm)
set(CMAKE_C_COMPILER arm-none-eabi-gcc)
set(CMAKE_CXX_COMPILER arm-none-eabi-g++)
set(CMAKE_ASM_COMPILER arm-none-eabi-gcc)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
set(CARTWRIGHT_GBA ON)

# These are meant for the desktop's compiler.
foreach(flags CFLAGS CXXFLAGS ASMFLAGS LDFLAGS)
  unset(ENV{${flags}})
endforeach()

# int32_t is int and char is signed, as on the desktop, so that one source means the same on both.
string(JOIN " " gba_flags -mcpu=arm7tdmi -mthumb -fsigned-char -ffunction-sections -fdata-sections
  -U__INT32_TYPE__ -D__INT32_TYPE__=int -U__UINT32_TYPE__ -D__UINT32_TYPE__=unsigned)
set(CMAKE_C_FLAGS_INIT "${gba_flags}")
set(CMAKE_ASM_FLAGS_INIT "-mcpu=arm7tdmi")
set(CMAKE_CXX_FLAGS_INIT "${gba_flags} -fno-exceptions -fno-rtti -fno-threadsafe-statics -Wno-psabi")
set(CMAKE_CXX_FLAGS_RELEASE "-O2" CACHE STRING "")
