// The inner loops of 3D, which need what GCC does not use: multiple loads and stores, and computed jumps.
// On the GBA they are ARM code, so they must be inlined into a function that runs in IWRAM.
#pragma once

#include <array>
#include <cstdint>

#include "engine/platform/placement.hpp"
#include "engine/platform/video_hardware.hpp"

namespace cw::platform {

struct LinearForm {
    int32_t x, y, z, constant;
};

// It is fastest if x, y and z are small.
inline int32_t evaluate(const LinearForm& form, int32_t x, int32_t y, int32_t z) {
#if defined(CW_GBA) && defined(__OPTIMIZE__)  // nothing is inlined at -O0
    int32_t sum = 0;
    asm(R"(
        ldmia   %[form], {r0-r2, %[sum]}
        mla     %[sum], r0, %[x], %[sum]
        mla     %[sum], r1, %[y], %[sum]
        mla     %[sum], r2, %[z], %[sum])"
        : [sum] "=&r"(sum)
        : [form] "r"(&form), [x] "r"(x), [y] "r"(y), [z] "r"(z), "m"(form)
        : "r0", "r1", "r2");
    return sum;
#else
    return form.constant + form.x * x + form.y * y + form.z * z;
#endif
}

// Reads two words in one access, which from ROM saves a quarter.
template <class Pair>
inline Pair load_pair(const Pair& pair) {
#if defined(CW_GBA) && defined(__OPTIMIZE__)
    register int32_t first asm("r0") = 0;  // the lower register takes the lower word
    int32_t second = 0;
    asm("ldmia %2, {%0, %1}" : "=r"(first), "=r"(second) : "r"(&pair), "m"(pair));
    return Pair::from_words(first, second);
#else
    return pair;
#endif
}

inline constexpr int bitmap_width = 240;

// One side of a shape: a pixel's offset in the page, with 16 bits of fraction, and what a row adds to it.
struct Slope {
    uint32_t at;
    uint32_t step;
};

// Fills one or more rows from `left` up to `right`, and moves both on. `colours` is the colour in each of four bytes.
// Video memory takes no single bytes, so an odd pixel at either end is written with its neighbour.
inline void fill_rows(VideoWord* page, Slope& left, Slope& right, int rows, uint32_t colours) {
#if defined(CW_GBA) && defined(__OPTIMIZE__)
    uint32_t from = 0;
    uint32_t to = 0;
    register uint32_t pixels asm("r0") = colours;
    asm volatile(
        R"(
        adr     r2, 3f
        b       1f
    5:  tst     %[from], #2                 @ over 24 pixels: whole words, until the rest is short
        strneh  r0, [%[from]], #2
        addne   %[to], %[to], #2
        mov     r1, r0
    6:  stmia   %[from]!, {r0, r1}
        stmia   %[from]!, {r0, r1}
        stmia   %[from]!, {r0, r1}
        adds    %[to], %[to], #24
        bmi     6b
        add     pc, pc, %[to], lsl #1
        nop
    3:  .irp    offset, 22, 20, 18, 16, 14, 12, 10, 8, 6, 4, 2, 0
        strh    r0, [%[from], #\offset]
        .endr
    4:  add     %[left], %[left], %[left_step]
        add     %[right], %[right], %[right_step]
        subs    %[rows], %[rows], #1
        beq     7f
    1:  add     %[from], %[page], %[left], lsr #16
        add     %[to], %[page], %[right], lsr #16
        cmp     %[from], %[to]
        bhs     4b
        tst     %[from], #1
        ldrneb  r1, [%[from], #-1]!
        orrne   r1, r1, r0, lsl #8
        strneh  r1, [%[from]], #2
        tst     %[to], #1
        ldrneb  r1, [%[to]], #-1
        movne   r1, r1, lsl #8
        orrne   r1, r1, r0, lsr #24
        strneh  r1, [%[to]]
        sub     %[to], %[to], %[from]
        rsbs    %[to], %[to], #24
        addpl   pc, r2, %[to], lsl #1
        b       5b
    7:)"
        : [left] "+&r"(left.at), [right] "+&r"(right.at), [rows] "+&r"(rows), [from] "=&r"(from), [to] "=&r"(to)
        : [page] "r"(page), [left_step] "r"(left.step), [right_step] "r"(right.step), "r"(pixels)
        : "r1", "r2", "cc");
#else
    auto* const pairs = reinterpret_cast<VideoHalf*>(page);
    for (; rows > 0; --rows, left.at += left.step, right.at += right.step) {
        for (uint32_t at = left.at >> 16; at < right.at >> 16; ++at) {
            const uint32_t mask = at % 2 == 0 ? 0x00FF : 0xFF00;
            pairs[at / 2] = static_cast<uint16_t>((pairs[at / 2].read() & ~mask) | (colours & mask));
        }
    }
#endif
}

// Sets a strip 16 pixels wide, and a multiple of 4 high, to colour 0.
inline void clear_strip(VideoWord* corner, int rows) {
#if defined(CW_GBA) && defined(__OPTIMIZE__)
    asm volatile(R"(
        .irp    zero, r0, r1, r2, r3
        mov     \zero, #0
        .endr
    1:  .rept   4
        stmia   %[at], {r0-r3}
        add     %[at], %[at], %[width]
        .endr
        subs    %[rows], %[rows], #4
        bne     1b)"
                 : [at] "+&r"(corner), [rows] "+&r"(rows)
                 : [width] "n"(bitmap_width)
                 : "r0", "r1", "r2", "r3", "cc");
#else
    for (int row = 0; row < rows; ++row) fill_video(corner + row * bitmap_width / 4, 0, 4);
#endif
}

// The corners are cw::mesh::Spots, anticlockwise.
struct Triangle {
    uint32_t colour;
    std::array<int32_t, 3> corners;
};

// Where triangles are small, GCC's way to the rows takes as long as the rows.
extern "C" CW_KERNEL void cw_fill_triangles(VideoWord* page, const Triangle* first, const Triangle* end,
                                            const int32_t* reciprocals);
#ifdef CW_GBA
inline constexpr bool has_triangle_kernel = true;
#else
inline constexpr bool has_triangle_kernel = false;
#endif

}  // namespace cw::platform
