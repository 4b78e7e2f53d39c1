// Puts sprites in the hardware's list from front to back. The last frame's order is usually still right, so it is
// tried first. Sprites of one depth are in the order of their drawing, so that they never flicker.
#include "engine/core/bits.hpp"
#include "engine/video/sprites/renderer.hpp"

namespace cw {

void SpriteRenderer::write_sorted() {
    if (sorted_count_ != count_) sort();
    const uint8_t* const end = order_.data() + count_;
    for (;;) {
        platform::VideoWord* to = platform::oam().data();
        uint32_t nearer = UINT32_MAX;
        const uint8_t* next = order_.data();
        for (; next != end; ++next, to += 2) {
            const Entry entry = entries_[*next];
            const uint32_t rank = (entry.tiles_and_depth & 0xFF00'0000) - *next + video::hardware_sprites;
            if (rank > nearer) break;
            nearer = rank;
            to[0] = entry.attributes;
            to[1] = entry.tiles_and_depth;
        }
        if (next == end) return;
        sort();
    }
}

// A bucket for each row. Bits tell which buckets are in use, so none is cleared or visited in vain.
void SpriteRenderer::sort() {
    constexpr uint8_t last = 0xFF;
    std::array<uint32_t, 8> in_use;
    std::array<uint8_t, 256> first;
    std::array<uint8_t, video::hardware_sprites> following;
    for (volatile uint32_t& word : in_use) word = 0;  // volatile, or GCC calls memset in ROM

    for (int index = count_ - 1; index >= 0; --index) {
        const uint32_t bucket = ~entries_[index].tiles_and_depth >> Entry::depth_shift;
        const uint32_t bit = 1U << bucket % 32;
        uint32_t& word = in_use[bucket / 32];
        following[index] = (word & bit) != 0 ? first[bucket] : last;
        word |= bit;
        first[bucket] = static_cast<uint8_t>(index);
    }

    uint8_t* to = order_.data();
    for (size_t word = 0; word < in_use.size(); ++word) {
        for (uint32_t bits = in_use[word]; bits != 0; bits &= bits - 1) {
            uint8_t index = first[32 * word + lowest_bit(bits)];
            do {
                *to++ = index;
                index = following[index];
            } while (index != last);
        }
    }
    sorted_count_ = count_;
}

}  // namespace cw
