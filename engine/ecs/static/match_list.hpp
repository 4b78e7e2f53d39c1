// What a query remembers between frames, so that a loop spends nothing on finding its entities.
#pragma once

#include <array>
#include <cstdint>
#include <functional>

#include "engine/ecs/static/slot_set.hpp"
#include "engine/platform/placement.hpp"

namespace cw::ecs {

// Names one state of one world's membership. No two are alike among worlds of a type, except 0: nothing was made yet.
// All are even.
enum class Version : uint32_t {};

// The version that a list was made for, plus one if it has entries: one load tells both.
class ListStamp {
public:
    void set(Version version, bool has_entries) {
        value_ = Version{static_cast<uint32_t>(version) + (has_entries ? 1 : 0)};
    }

    // Calls `refresh` if the list is out of date, which sets this stamp.
    template <class Refresh>
    [[gnu::always_inline]] bool has_entries_at(Version now, Refresh refresh) const {
        if (value_ == now) return false;
        if (static_cast<uint32_t>(value_) - static_cast<uint32_t>(now) == 1) [[likely]]
            return true;
        refresh();
        return value_ != now;
    }

private:
    Version value_{};
};

// Writes the places of the set bits in rising order, and returns the end. It may write one entry past that.
template <class Slot>
struct ListBits {
    Slot* operator()(const uint32_t* words, unsigned word_count, Slot* out) const {
        for (unsigned index = 0; index < word_count; ++index) {
            unsigned slot = index * 32;
            for (uint32_t word = words[index]; word != 0; word >>= 4, slot += 4) {
#pragma GCC unroll 4
                for (unsigned bit = 0; bit < 4; ++bit) {
                    *out = static_cast<Slot>(slot + bit);
                    if ((word & (1U << bit)) != 0) ++out;
                }
            }
        }
        return out;
    }
};

// A set of numbers below Size, as bits and as a sorted list.
template <unsigned Size>
struct MatchList {
    using Slot = SlotUpTo<Size - 1>;
    using Bits = std::array<uint32_t, words_for(Size)>;

    // Most changes to a world leave most of its queries as they were.
    void assign(const Bits& new_bits) {
        uint32_t differences = 0;
        for (unsigned index = 0; index < bits.size(); ++index) {
            differences |= bits[index] ^ new_bits[index];
            bits[index] = new_bits[index];
        }
        if (differences == 0) return;
        end = platform::in_iwram(ListBits<Slot>{}, bits.data(), words_for(Size), slots.data());
        const auto count = static_cast<unsigned>(end - slots.data());
        const bool is_row = count == 0 || static_cast<unsigned>(end[-1]) - static_cast<unsigned>(slots[0]) == count - 1;
        scattered_end = slots.data() + (is_row ? 0 : count / 4 * 4);
    }

    [[nodiscard]] bool has_entries() const { return std::less<>{}(slots.data(), end); }

    const Slot* end = nullptr;
    const Slot* scattered_end = nullptr;  // of the whole fours, or of none if the slots follow one another
    const Slot** reader = nullptr;        // the limit of the loop that is reading `slots`, if one is
    alignas(4) std::array<Slot, Size + 1> slots{};
    Bits bits{};
};

}  // namespace cw::ecs
