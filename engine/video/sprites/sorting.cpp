// Puts sprites in the hardware's list from front to back. The last frame's order is usually still right, so it is
// tried first. Sprites of one depth are in the order of their drawing, so that they never flicker.
#include "engine/core/bits.hpp"
#include "engine/video/sprites/renderer.hpp"

namespace cw {

void SpriteRenderer::write_sorted() {
    if (count_ == 0) return;
    const auto write_while_in_order = [this] {
        const uint8_t* const end = order_.data() + count_;
        const uint8_t* next = order_.data();
        platform::VideoWord* to = platform::oam().data();
        uint32_t nearer = UINT32_MAX;
        do {
            const uint32_t index = *next++;
            const Entry& entry = entries_[index];
            const uint32_t attributes = entry.attributes;
            const uint32_t tiles_and_depth = entry.tiles_and_depth;
            const uint32_t rank = (tiles_and_depth | 0x00FF'FFFF) - index;
            if (rank > nearer) return false;
            nearer = rank;
            *to++ = attributes;
            *to++ = tiles_and_depth;
        } while (next != end);
        return true;
    };
    while (sorted_count_ != count_ || !write_while_in_order()) sort();
}

// A bucket for each row. Bits tell which buckets are in use, so none is cleared or visited in vain.
void SpriteRenderer::sort() {
    constexpr uint8_t last = 0xFF;
    struct {
        std::array<uint32_t, 8> in_use;
        std::array<uint8_t, 256> first;
        std::array<uint8_t, video::hardware_sprites> following;
    } storage;
    auto* buckets = &storage;
    asm("" : "+r"(buckets));  // or GCC works out each address from the stack pointer again
    for (volatile uint32_t& word : buckets->in_use) word = 0;  // volatile, or GCC calls memset in ROM

    for (int index = count_ - 1; index >= 0; --index) {
        const uint32_t bucket = ~entries_[index].tiles_and_depth >> Entry::depth_shift;
        const uint32_t bit = 1U << bucket % 32;
        const uint32_t used = buckets->in_use[bucket / 32];
        buckets->in_use[bucket / 32] = used | bit;
        buckets->following[index] = (used & bit) != 0 ? buckets->first[bucket] : last;
        buckets->first[bucket] = static_cast<uint8_t>(index);
    }

    uint8_t* to = order_.data();
    for (size_t word = 0; word < buckets->in_use.size(); ++word) {
        const uint8_t* first = &buckets->first[32 * word];
        for (uint32_t bits = buckets->in_use[word]; bits != 0; bits &= bits - 1) {
            uint8_t index = first[lowest_bit(bits)];
            do {
                *to++ = index;
                index = buckets->following[index];
            } while (index != last);
        }
    }
    sorted_count_ = count_;
}

}  // namespace cw
