// Keeps in video memory just those tiles of a layer that its window shows. Where there is room, each place in the
// window has a slot of its own, which is fastest. Otherwise places share slots: each counts the entries that use it,
// and is free again when the last one goes. The tool has checked that no window needs more slots than there are.
#pragma once

#include <array>
#include <cstdint>

#include "engine/format/tile_map.hpp"
#include "engine/platform/placement.hpp"
#include "engine/platform/video_hardware.hpp"
#include "engine/video/map/block_grid.hpp"
#include "engine/video/map/tile_animator.hpp"
#include "engine/video/map/tile_slots.hpp"
#include "engine/video/map/time_budget.hpp"

namespace cw::video {

class TileStream {
public:
    // Forgets all that is drawn.
    void start(const format::TileMap& map, const format::MapLayer& layer, const TileAnimator& animator,
               platform::VideoWord* screen, TimeBudget& budget);

    // Erasing frees slots and leaves video memory alone, so it comes before any drawing.
    void erase(const BlockArea& area, TimeBudget& budget);

    // These two give false if the budget ran out, and go on from there when called again.
    // Erases the blocks that a change of conditions has replaced.
    bool erase_outdated(const BlockGrid& grid, const BlockArea& area, TimeBudget& budget);
    // Draws the blocks that are not drawn.
    bool draw(const BlockGrid& grid, const BlockArea& area, TimeBudget& budget);

    // Gives those of a run of tiles that are in video memory a new picture.
    void replace(unsigned first_tile, unsigned count, const uint32_t* pictures, TimeBudget& budget);

private:
    static constexpr int bucket_bits = 10;

    // Slot 0 holds the blank tile and is in no list, so 0 ends a list.
    struct Slot {
        uint16_t tile = 0;
        uint16_t uses = 0;
        uint16_t next = 0;  // in its bucket, or among the free
    };

    uint16_t& bucket(unsigned tile) { return buckets_[tile * 0x9E37'79B1U >> (32 - bucket_bits)]; }
    const uint32_t*& drawn(int x, int y) { return drawn_[y & (screen_block_side - 1)][x & (screen_block_side - 1)]; }

    unsigned find(unsigned tile);
    unsigned take_slot(unsigned tile);
    void release(unsigned slot);
    [[gnu::noinline]] const uint32_t* animated_picture(unsigned tile, unsigned animation) const;
    // These two give the cycles that they take, roughly.
    CW_IWRAM_CODE int draw_shared(const uint32_t* block, platform::VideoHalf* entry);
    [[gnu::noinline]] int draw_by_place(const uint32_t* block, platform::VideoHalf* entry, unsigned first_slot) const;
    void erase_block(int x, int y, TimeBudget& budget);
    CW_IWRAM_CODE void release_tiles(int x, int y);

    const format::TileMap* map_ = nullptr;
    const TileAnimator* animator_ = nullptr;
    const uint32_t* tiles_ = nullptr;
    platform::VideoWord* video_tiles_ = nullptr;
    platform::VideoWord* screen_ = nullptr;
    bool by_place_ = false;
    uint16_t tile_words_ = 0;
    uint16_t first_index_ = 0;
    uint16_t first_free_ = 0;
    uint16_t last_used_ = 0;  // the slots after it are free too
    std::array<uint16_t, 1 << bucket_bits> buckets_{};
    std::array<std::array<const uint32_t*, screen_block_side>, screen_block_side> drawn_{};
    std::array<Slot, window_slots> slots_{};
};

}  // namespace cw::video
