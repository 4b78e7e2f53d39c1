#pragma once

#include <array>
#include <cstdint>
#include <type_traits>

#include "engine/core/bits.hpp"

namespace cw::ecs {

constexpr unsigned words_for(unsigned slots) { return (slots + 31) / 32; }
constexpr uint32_t bit_of(unsigned slot) { return 1U << (slot % 32); }

// A stored slot number. The compiler must assume that a uint8_t aliases every component, but not that an enum does.
enum class NarrowSlot : uint8_t {};
enum class WideSlot : uint16_t {};

template <unsigned Largest>
using SlotUpTo = std::conditional_t<(Largest < 256), NarrowSlot, WideSlot>;

// Hands out the lowest free number, which keeps those in use side by side.
template <unsigned Size>
class SlotSet {
public:
    // Size or more if there is none.
    [[nodiscard]] unsigned lowest_free() const {
        for (unsigned word = 0; word < words_.size(); ++word) {
            if (const uint32_t free = ~words_[word]) return word * 32 + lowest_bit(free);
        }
        return Size;
    }

    void insert(unsigned slot) { words_[slot / 32] |= bit_of(slot); }
    void erase(unsigned slot) { words_[slot / 32] &= ~bit_of(slot); }
    [[nodiscard]] uint32_t word(unsigned index) const { return words_[index]; }

private:
    std::array<uint32_t, words_for(Size)> words_{};
};

}  // namespace cw::ecs
