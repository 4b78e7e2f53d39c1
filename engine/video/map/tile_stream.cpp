#include "engine/video/map/tile_stream.hpp"

namespace cw::video {
namespace {

constexpr int cycles_to_restart = 4000;
constexpr int cycles_to_pass_block = 50;
constexpr int cycles_to_check_block = 150;
constexpr int cycles_to_draw_block = 300;
constexpr int cycles_to_erase_block = 280;
constexpr int cycles_to_find_tile = 35;
constexpr int cycles_to_start_load = 120;

}  // namespace

void TileStream::start(const format::TileMap& map, const format::MapLayer& layer, const TileAnimator& animator,
                       platform::VideoWord* screen, TimeBudget& budget) {
    map_ = &map;
    animator_ = &animator;
    tiles_ = layer.tiles.data();
    video_tiles_ = tile_slot(layer, 0);
    screen_ = screen;
    tile_words_ = static_cast<uint16_t>(layer.words_per_tile());
    first_index_ = static_cast<uint16_t>(first_tile_index(layer.first_slot, layer.deep));
    first_free_ = 0;
    last_used_ = 0;
    buckets_ = {};
    drawn_ = {};
    load(0, tiles_, budget);
    budget.spend(cycles_to_restart);
}

inline unsigned TileStream::find(unsigned tile) {
    unsigned slot = bucket(tile);
    while (slot != 0 && slots_[slot].tile != tile) slot = slots_[slot].next;
    return slot;
}

inline void TileStream::load(unsigned slot, const uint32_t* picture, TimeBudget& budget) {
    const unsigned words = tile_words_;
    platform::copy_to_video(video_tiles_ + slot * words, picture, words);
    budget.spend(cycles_to_start_load + static_cast<int>(words) * cycles_per_copied_word);
}

const uint32_t* TileStream::animated_picture(unsigned tile, unsigned animation) const {
    return animator_->picture(animation) + (tile - map_->animations[animation].first_tile) * tile_words_;
}

inline unsigned TileStream::acquire(uint32_t entry, TimeBudget& budget) {
    const unsigned tile = entry >> format::streamed_tile_shift;
    if (tile == 0) return 0;
    unsigned slot = find(tile);
    if (slot != 0) {
        ++slots_[slot].uses;
        return slot;
    }
    slot = first_free_;
    if (slot != 0) {
        first_free_ = slots_[slot].next;
    } else {
        slot = ++last_used_;
    }
    slots_[slot] = {static_cast<uint16_t>(tile), 1, bucket(tile)};
    bucket(tile) = static_cast<uint16_t>(slot);
    const unsigned animation = entry & format::entry_index_mask;
    load(slot, animation == 0 ? tiles_ + tile * tile_words_ : animated_picture(tile, animation - 1), budget);
    return slot;
}

inline void TileStream::release(unsigned slot) {
    Slot& released = slots_[slot];
    if (slot == 0 || --released.uses != 0) return;
    uint16_t* link = &bucket(released.tile);
    while (*link != slot) link = &slots_[*link].next;
    *link = released.next;
    released.next = first_free_;
    first_free_ = static_cast<uint16_t>(slot);
}

void TileStream::erase_block(int x, int y, TimeBudget& budget) {
    if (drawn(x, y) == nullptr) return;
    drawn(x, y) = nullptr;
    const auto* entries = reinterpret_cast<const platform::VideoHalf*>(screen_ + screen_word(x, y));
#pragma GCC unroll 1
    for (int corner = 0; corner < 4; ++corner) {
        release((entries[(corner & 1) + (corner & 2) * lower_entries].read() & format::entry_index_mask) -
                first_index_);
    }
    budget.spend(cycles_to_erase_block);
}

void TileStream::erase(const BlockArea& area, TimeBudget& budget) {
    for (int y = area.top; y < area.bottom; ++y) {
        for (int x = area.left; x < area.right; ++x) erase_block(x, y, budget);
    }
}

bool TileStream::erase_outdated(const BlockGrid& grid, const BlockArea& area, TimeBudget& budget) {
    for (int y = area.top; y < area.bottom; ++y) {
        if (budget.spent()) return false;
        for (int x = area.left; x < area.right; ++x) {
            if (drawn(x, y) != grid.block(x, y)) erase_block(x, y, budget);
        }
        budget.spend((area.right - area.left) * cycles_to_check_block);
    }
    return true;
}

void TileStream::draw_block(int x, int y, const uint32_t* block, TimeBudget& budget) {
    drawn(x, y) = block;
    auto* entries = reinterpret_cast<platform::VideoHalf*>(screen_ + screen_word(x, y));
#pragma GCC unroll 1
    for (int corner = 0; corner < 4; ++corner) {
        const uint32_t entry = block[corner];
        entries[(corner & 1) + (corner & 2) * lower_entries] =
            static_cast<uint16_t>((entry & ~format::entry_index_mask) + first_index_ + acquire(entry, budget));
    }
    budget.spend(cycles_to_draw_block);
}

bool TileStream::draw(const BlockGrid& grid, const BlockArea& area, TimeBudget& budget) {
    for (int y = area.top; y < area.bottom; ++y) {
        for (int x = area.left; x < area.right; ++x) {
            if (drawn(x, y) != nullptr) continue;
            if (budget.spent()) return false;
            draw_block(x, y, grid.block(x, y), budget);
        }
        budget.spend((area.right - area.left) * cycles_to_pass_block);
    }
    return true;
}

void TileStream::replace(unsigned first_tile, unsigned count, const uint32_t* pictures, TimeBudget& budget) {
    for (unsigned index = 0; index < count; ++index) {
        const unsigned slot = find(first_tile + index);
        if (slot != 0) load(slot, pictures + index * tile_words_, budget);
    }
    budget.spend(static_cast<int>(count) * cycles_to_find_tile);
}

}  // namespace cw::video
