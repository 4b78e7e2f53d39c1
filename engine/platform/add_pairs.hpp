// The kernels of movement. GCC does not use the ARM7's multiple loads and stores, which halve its time.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

namespace cw::platform {

// Adds a pair of words to another; sums wrap around. As one aligned 64-bit value, a pair is loaded and stored at once.
template <class Pair, class Step>
[[gnu::always_inline]] inline Pair add_pair(const Pair& to, const Step& from) {
    static_assert(sizeof(Pair) == 8 && sizeof(Step) == 8 && alignof(Pair) == 8 && alignof(Step) == 8);
#ifdef CW_GBA
    auto sum = std::bit_cast<uint64_t>(to);
    // Volatile, or the scheduler starts several at once and runs out of registers.
    asm volatile(R"(
        .syntax unified
        adds    %Q0, %Q0, %Q1
        adds    %R0, %R0, %R1)"
                 : "+l"(sum)
                 : "l"(std::bit_cast<uint64_t>(from))
                 : "cc");
#else
    auto sum = std::bit_cast<std::array<uint32_t, 2>>(to);
    const auto step = std::bit_cast<std::array<uint32_t, 2>>(from);
    sum[0] += step[0];
    sum[1] += step[1];
#endif
    return std::bit_cast<Pair>(sum);
}

// The same for `count` pairs.
// On the GBA this is ARM code, so it must be inlined into a function that runs in IWRAM.
template <class Pair, class Step>
inline void add_pairs(Pair* to, const Step* from, size_t count) {
    static_assert(sizeof(Pair) == 8 && sizeof(Step) == 8);
#if defined(CW_GBA) && defined(__OPTIMIZE__)  // nothing is inlined at -O0
    asm volatile(R"(
        .macro  cw_add_two_pairs
        ldmia   %[to], {r2-r5}
        ldmia   %[from]!, {r6-r9}
        add     r2, r2, r6
        add     r3, r3, r7
        add     r4, r4, r8
        add     r5, r5, r9
        stmia   %[to]!, {r2-r5}
        .endm

        movs    r2, %[count], lsl #31   @ negative: one pair is odd; carry: two are
        bpl     1f
        ldmia   %[to], {r2-r3}
        ldmia   %[from]!, {r6-r7}
        add     r2, r2, r6
        add     r3, r3, r7
        stmia   %[to]!, {r2-r3}
    1:  bcc     2f
        cw_add_two_pairs
    2:  movs    %[count], %[count], lsr #3
        bcs     4f
        beq     5f
    3:  sub     %[count], %[count], #1
        cw_add_two_pairs
        cw_add_two_pairs
    4:  cw_add_two_pairs
        cw_add_two_pairs
        cmp     %[count], #0
        bne     3b
    5:
        .purgem cw_add_two_pairs)"
                 : [to] "+r"(to), [from] "+r"(from), [count] "+r"(count)
                 :
                 : "r2", "r3", "r4", "r5", "r6", "r7", "r8", "r9", "cc", "memory");
#else
    for (size_t index = 0; index < count; ++index) to[index] = add_pair(to[index], from[index]);
#endif
}

}  // namespace cw::platform
