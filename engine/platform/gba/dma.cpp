#include <algorithm>

#include "engine/platform/gba/registers.hpp"
#include "engine/platform/video_hardware.hpp"

namespace cw::platform {
namespace {

// A DMA stops the CPU, so this bounds how late an interrupt can be: about 1,500 cycles from ROM.
constexpr size_t longest_transfer = 256;

[[gnu::always_inline]] inline void transfer(VideoWord* to, const volatile uint32_t* from, size_t words, bool advance) {
    asm volatile("" ::: "memory");
    while (words > 0) {
        const size_t count = std::min(words, longest_transfer);
        // One instruction sets all three registers, since the mixer's interrupt uses this channel too.
        register const volatile uint32_t* source asm("r1") = from;
        register VideoWord* target asm("r2") = to;
        register uint32_t control asm("r3") =
            gba::dma_enable | gba::dma_words | (advance ? 0 : gba::dma_fixed_source) | count;
        volatile gba::DmaChannel* channel = &gba::dma(3);
        asm volatile("stmia %0!, {%1, %2, %3}" : "+l"(channel) : "l"(source), "l"(target), "l"(control));
        to += count;
        if (advance) from += count;
        words -= count;
    }
    asm volatile("" ::: "memory");
}

}  // namespace

void copy_to_video(VideoWord* to, const uint32_t* from, size_t words) { transfer(to, from, words, true); }

void fill_video(VideoWord* to, uint32_t value, size_t words) {
    const volatile uint32_t source = value;
    transfer(to, &source, words, false);
}

}  // namespace cw::platform
