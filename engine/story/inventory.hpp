#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

#include "engine/format/story.hpp"

namespace cw::story {

// How many of each item the player has: from none to the item's `max`.
class Inventory {
public:
    void open(std::span<const format::Item> items, std::span<uint16_t> counts) {
        items_ = items;
        counts_ = counts;
        std::ranges::fill(counts, 0);
    }

    int count(ItemId item) const { return counts_[index_of(item)]; }

    // A negative amount takes.
    void add(ItemId item, int amount) {
        const int most = items_[index_of(item)].most;
        counts_[index_of(item)] =
            static_cast<uint16_t>(std::clamp(count(item) + std::clamp(amount, -most, most), 0, most));
    }

private:
    std::span<const format::Item> items_;
    std::span<uint16_t> counts_;
};

}  // namespace cw::story
