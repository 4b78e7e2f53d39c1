// The inner loops of drawing text. GCC does not use the ARM7's multiple loads and stores, which save a third here.
// On the GBA they are ARM code, so they must be inlined into a function that runs in IWRAM.
#pragma once

#include <cstdint>
#include <utility>

#include "engine/platform/video_hardware.hpp"

namespace cw::platform {

// ORs one or more rows, shifted left by 0 to 31 bits, into `to`. With `Spill`, the bits that fall out are ORed into
// the words that lie so many further on.
template <int Spill = 0>
inline void shift_rows_into(uint32_t* to, const uint32_t* rows, int count, int shift) {
#ifdef CW_GBA
    int both = count << 8 | shift;  // a shift reads only the low byte of its register
    asm volatile(R"(
        .if     %c[spill]
        rsb     r8, %[both], #32
        .endif
        subs    %[both], %[both], #3 << 8
        bmi     2f
    1:  ldmia   %[rows]!, {r2-r4}
        .if     %c[spill]
        add     %[to], %[to], %[spill]
        ldmia   %[to], {r5-r7}
        orr     r5, r5, r2, lsr r8
        orr     r6, r6, r3, lsr r8
        orr     r7, r7, r4, lsr r8
        stmia   %[to], {r5-r7}
        sub     %[to], %[to], %[spill]
        .endif
        ldmia   %[to], {r5-r7}
        orr     r5, r5, r2, lsl %[both]
        orr     r6, r6, r3, lsl %[both]
        orr     r7, r7, r4, lsl %[both]
        stmia   %[to]!, {r5-r7}
        subs    %[both], %[both], #3 << 8
        bpl     1b
    2:  adds    %[both], %[both], #2 << 8
        bmi     4f
    3:  ldr     r2, [%[rows]], #4
        .if     %c[spill]
        movs    r3, r2, lsr r8
        ldrne   r5, [%[to], %[spill]]
        orrne   r5, r5, r3
        strne   r5, [%[to], %[spill]]
        .endif
        ldr     r5, [%[to]]
        orr     r5, r5, r2, lsl %[both]
        str     r5, [%[to]], #4
        subs    %[both], %[both], #1 << 8
        bpl     3b
    4:)"
                 : [to] "+&r"(to), [rows] "+&r"(rows), [both] "+&r"(both)
                 : [spill] "n"(Spill * 4)
                 : "r2", "r3", "r4", "r5", "r6", "r7", "r8", "cc", "memory");
#else
    for (int index = 0; index < count; ++index) {
        const uint64_t row = uint64_t{rows[index]} << shift;
        to[index] |= static_cast<uint32_t>(row);
        if (Spill != 0) to[index + Spill] |= static_cast<uint32_t>(row >> 32);
    }
#endif
}

// Writes a tile of 4-bit pixels: `ink` where a pixel's high bit is set in it, else `under`. The ink is left as zeros.
inline void move_ink_over(VideoWord* to, uint32_t* ink, const VideoWord* under) {
    constexpr uint32_t high_bits = 0x8888'8888;
#ifdef CW_GBA
    asm volatile(R"(
        .macro  cw_ink_over ink, under
        and     r10, \ink, %[high]
        sub     r10, r10, r10, lsr #3
        bic     \under, \under, r10
        orr     \under, \under, \ink
        mov     \ink, #0
        .endm

        .rept   2
        ldmia   %[ink], {r2-r5}
        ldmia   %[under]!, {r6-r9}
        cw_ink_over r2, r6
        cw_ink_over r3, r7
        cw_ink_over r4, r8
        cw_ink_over r5, r9
        stmia   %[ink]!, {r2-r5}
        stmia   %[to]!, {r6-r9}
        .endr
        .purgem cw_ink_over)"
                 : [to] "+&r"(to), [ink] "+&r"(ink), [under] "+&r"(under)
                 : [high] "r"(high_bits)
                 : "r2", "r3", "r4", "r5", "r6", "r7", "r8", "r9", "r10", "memory");
#else
    for (int row = 0; row < 8; ++row) {
        const uint32_t pixels = std::exchange(ink[row], 0);
        const uint32_t inked = pixels & high_bits;
        to[row] = (under[row].read() & ~(inked - (inked >> 3))) | pixels;
    }
#endif
}

}  // namespace cw::platform
