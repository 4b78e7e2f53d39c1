#include "engine/video/map/tile_stream.hpp"

namespace cw::video {
namespace {

constexpr int cycles_to_restart = 7000;
constexpr int cycles_to_forget_block = 60;
constexpr int cycles_to_check_block = 50;
constexpr int cycles_to_check_choice = 170;
constexpr int cycles_to_draw_block = 560;
constexpr int cycles_to_share_tiles = 260;
constexpr int cycles_to_release_tiles = 380;
constexpr int cycles_to_find_tile = 70;
constexpr int cycles_per_loaded_word = 16;

// For so few words the CPU beats a DMA. Whole, aligned words are never copied as bytes.
inline void copy_tile(platform::VideoWord* to, const uint32_t* from, unsigned words) {
    using Words = std::array<uint32_t, words_per_tile>;
    const uint32_t* end = from + words;
    do {
        *reinterpret_cast<Words*>(to) = *reinterpret_cast<const Words*>(from);
        to += words_per_tile;
        from += words_per_tile;
    } while (from != end);
}

// From one of a block's entries in the screen block to the next, in halves of words.
constexpr int next_entry(int corner) { return corner == 1 ? 2 * lower_entries - 1 : 1; }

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
    by_place_ = layer.slots_by_place;
    first_free_ = 0;
    last_used_ = 0;
    if (!by_place_) buckets_ = {};
    drawn_ = {};
    platform::fill_video(video_tiles_, 0, tile_words_);
    budget.spend(cycles_to_restart);
}

inline unsigned TileStream::find(unsigned tile) {
    unsigned slot = bucket(tile);
    while (slot != 0 && slots_[slot].tile != tile) slot = slots_[slot].next;
    return slot;
}

const uint32_t* TileStream::animated_picture(unsigned tile, unsigned animation) const {
    return animator_->picture(animation) + (tile - map_->animations[animation].first_tile) * tile_words_;
}

inline unsigned TileStream::take_slot(unsigned tile) {
    unsigned slot = first_free_;
    if (slot != 0) {
        first_free_ = slots_[slot].next;
    } else {
        slot = ++last_used_;
    }
    slots_[slot] = {static_cast<uint16_t>(tile), 1, bucket(tile)};
    bucket(tile) = static_cast<uint16_t>(slot);
    return slot;
}

inline void TileStream::release(unsigned slot) {
    if (slot == 0) return;
    Slot& released = slots_[slot];
    if (released.uses > 1) {
        --released.uses;
        return;
    }
    uint16_t* link = &bucket(released.tile);
    while (*link != slot) link = &slots_[*link].next;
    *link = released.next;
    released.next = first_free_;
    first_free_ = static_cast<uint16_t>(slot);
}

void TileStream::release_tiles(int x, int y) {
    const auto* entry = reinterpret_cast<const platform::VideoHalf*>(screen_ + screen_word(x, y));
    const unsigned first_index = first_index_;
#pragma GCC unroll 1
    for (int corner = 0; corner < 4; entry += next_entry(corner++)) {
        release((entry->read() & format::entry_index_mask) - first_index);
    }
}

inline void TileStream::erase_block(int x, int y, TimeBudget& budget) {
    if (!by_place_ && drawn(x, y) != nullptr) {
        release_tiles(x, y);
        budget.spend(cycles_to_release_tiles);
    }
    drawn(x, y) = nullptr;
    budget.spend(cycles_to_forget_block);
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
            if (!grid.is_alternative(drawn(x, y))) continue;
            budget.spend(cycles_to_check_choice);
            if (drawn(x, y) != grid.block(x, y)) erase_block(x, y, budget);
        }
        budget.spend((area.right - area.left) * cycles_to_check_block);
    }
    return true;
}

int TileStream::draw_shared(const uint32_t* block, platform::VideoHalf* entry) {
    int cycles = cycles_to_share_tiles;
#pragma GCC unroll 1
    for (int corner = 0; corner < 4; entry += next_entry(corner++)) {
        const uint32_t wanted = block[corner];
        const unsigned tile = wanted >> format::streamed_tile_shift;
        unsigned slot = tile == 0 ? 0 : find(tile);
        if (slot != 0) {
            ++slots_[slot].uses;
        } else if (tile != 0) {
            slot = take_slot(tile);
            const unsigned animation = wanted & format::entry_index_mask;
            const unsigned words = tile_words_;
            copy_tile(video_tiles_ + slot * words,
                      animation == 0 ? tiles_ + tile * words : animated_picture(tile, animation - 1), words);
            cycles += static_cast<int>(words) * cycles_per_loaded_word;
        }
        *entry = static_cast<uint16_t>((wanted & ~format::entry_index_mask) + first_index_ + slot);
    }
    return cycles;
}

int TileStream::draw_by_place(const uint32_t* block, platform::VideoHalf* entry, unsigned first_slot) const {
    const unsigned words = tile_words_;
    const unsigned first_index = first_index_;
    platform::VideoWord* video_tiles = video_tiles_ + first_slot * words;
    const auto tile = [block](int corner) { return block[corner] >> format::streamed_tile_shift; };
    // Tiles are numbered as they first come, so a block's four mostly lie together.
    const unsigned first = tile(0);
    const bool together = first != 0 && tile(1) == first + 1 && tile(2) == first + 2 && tile(3) == first + 3;
    if (together) platform::copy_to_video(video_tiles, tiles_ + first * words, 4 * words);
    int cycles = 0;
#pragma GCC unroll 4
    for (int corner = 0; corner < 4; entry += next_entry(corner++)) {
        uint32_t wanted = block[corner];
        if (tile(corner) != 0) {
            if (!together) copy_tile(video_tiles + corner * words, tiles_ + tile(corner) * words, words);
            wanted += first_slot + corner;
            cycles += static_cast<int>(words) * (together ? cycles_per_copied_word + 2 : cycles_per_loaded_word);
        }
        *entry = static_cast<uint16_t>(wanted + first_index);
    }
    return cycles;
}

bool TileStream::draw(const BlockGrid& grid, const BlockArea& area, TimeBudget& budget) {
    const bool by_place = by_place_;
    const int first_row = by_place ? area.top % window_size.height : 0;
    unsigned row = first_row < 0 ? first_row + window_size.height : first_row;
    for (int y = area.top; y < area.bottom; ++y, row = row + 1 == window_size.height ? 0 : row + 1) {
        for (int x = area.left; x < area.right; ++x) {
            if (drawn(x, y) != nullptr) continue;
            if (budget.spent()) return false;
            const uint32_t* block = drawn(x, y) = grid.block(x, y);
            auto* entries = reinterpret_cast<platform::VideoHalf*>(screen_ + screen_word(x, y));
            const unsigned place = row * screen_block_side + (x & (screen_block_side - 1));
            budget.spend(cycles_to_draw_block +
                         (by_place ? draw_by_place(block, entries, 1 + place * 4) : draw_shared(block, entries)));
        }
    }
    return true;
}

void TileStream::replace(unsigned first_tile, unsigned count, const uint32_t* pictures, TimeBudget& budget) {
    const unsigned words = tile_words_;
    for (unsigned index = 0; index < count; ++index) {
        const unsigned slot = find(first_tile + index);
        if (slot == 0) continue;
        copy_tile(video_tiles_ + slot * words, pictures + index * words, words);
        budget.spend(static_cast<int>(words) * cycles_per_loaded_word);
    }
    budget.spend(static_cast<int>(count) * cycles_to_find_tile);
}

}  // namespace cw::video
