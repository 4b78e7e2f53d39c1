#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

#include "engine/format/story.hpp"
#include "engine/story/saved_part.hpp"

namespace cw::story {

// How many of each item the player has: from none to the item's `max`.
class Inventory final : public SavedPart {
public:
    void open(std::span<const format::Item> items, std::span<uint16_t> counts) {
        items_ = items;
        counts_ = counts;
        reset();
    }

    int count(ItemId item) const { return counts_[index_of(item)]; }

    int room_for(ItemId item) const { return items_[index_of(item)].most - count(item); }

    // A negative amount takes.
    void add(ItemId item, int amount) {
        const int most = items_[index_of(item)].most;
        counts_[index_of(item)] =
            static_cast<uint16_t>(std::clamp(count(item) + std::clamp(amount, -most, most), 0, most));
    }

    void reset() override { std::ranges::fill(counts_, 0); }
    int32_t get(uint32_t index) const override { return counts_[index]; }
    void set(uint32_t index, int32_t value) override {
        counts_[index] = static_cast<uint16_t>(std::clamp<int32_t>(value, 0, items_[index].most));
    }

private:
    std::span<const format::Item> items_;
    std::span<uint16_t> counts_;
};

}  // namespace cw::story
