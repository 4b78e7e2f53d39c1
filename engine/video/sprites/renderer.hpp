#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "engine/core/geometry.hpp"
#include "engine/motion/position.hpp"
#include "engine/platform/placement.hpp"
#include "engine/video/layout.hpp"
#include "engine/video/sprites/memory.hpp"
#include "engine/video/sprites/sprite.hpp"

namespace cw {

enum class SpriteOrder : uint8_t {
    any,        // the fastest
    by_height,  // a sprite whose bottom edge is lower is in front
};

// Owns the hardware's sprites. A game holds one as a singleton, and runs the systems of video/systems.hpp.
class SpriteRenderer {
public:
    // `add_all` calls add() for every sprite. It is run a second time if video memory fills up.
    template <class AddAll>
    void draw(Point camera, AddAll add_all) {
        camera_ = camera;
        for (bool is_from_empty = false;; is_from_empty = true) {
            count_ = 0;
            matrix_count_ = 0;
            add_all();
            if (unfinished_count_ == 0 || finish(is_from_empty)) return;
        }
    }

    // The spans are equally long.
    void add(std::span<const Position> positions, std::span<Sprite> sprites);

    // Shows what was drawn. Call it in VBlank.
    template <SpriteOrder Order>
    void commit() {
        if constexpr (Order == SpriteOrder::by_height) {
            write_sorted();
        } else {
            platform::copy_to_video(platform::oam().data(), &entries_[0].attributes, 2 * count_);
        }
        if (count_ + 1 != first_hidden_plus_one_) hide_the_rest();
        if (matrix_count_ > 0) write_matrices();
        memory_.commit();
    }

    // How many of the hardware's 128 sprites the last draw took.
    int on_screen() const { return count_; }

    // From the next draw on, keeps off so many of the first tiles and palettes. A bitmap mode needs them.
    void leave_alone(int tiles, int palettes) {
        memory_.leave_alone(tiles, palettes);
        recent_ = {};
    }

private:
    struct Entry {
        static constexpr int depth_shift = 24;

        uint32_t attributes;
        uint32_t tiles_and_depth;  // attribute 2, and in the top byte the screen row below the sprite
    };

    // A sprite whose frame is not known to be in video memory. It is only noted, to keep the loop in IWRAM small.
    struct Unfinished {
        Sprite* sprite;
        int16_t entry;
        int16_t bottom;
    };
    static std::array<Unfinished, video::hardware_sprites> unfinished;

    // Where frames lie that were lately placed, which spares most changes of frame the way through ROM.
    struct Recent {
        uint32_t picture_plus_one;
        uint32_t tiles;
    };
    Recent& recent_for(uint32_t picture) { return recent_[((picture >> 16) + 5 * picture) % recent_.size()]; }

    // Attribute 2 of a sprite that is not ordinary, or else Sprite::not_ordinary or more if it must be placed again.
    uint32_t unusual_tiles(const Sprite& sprite) const {
        return sprite.tiles_ ^ memory_.stamp() ^ Sprite::not_ordinary;
    }

    CW_IWRAM_CODE Entry* add_changed(Sprite& sprite, Entry* entry, uint32_t attributes, int top);
    bool finish(bool is_from_empty);
    uint32_t matrix_for(const Sprite& sprite);
    CW_IWRAM_CODE void write_sorted();
    CW_IWRAM_CODE void sort();
    void hide_the_rest();
    void write_matrices() const;

    Point camera_;
    int count_ = 0;
    int unfinished_count_ = 0;       // past the array's size when there are too many sprites
    int first_hidden_plus_one_ = 0;  // of the hardware's sprites; 0 before the first commit
    int sorted_count_ = 0;
    int matrix_count_ = 0;
    video::SpriteMemory memory_;
    std::array<Recent, 32> recent_{};
    std::array<Entry, video::hardware_sprites> entries_{};
    std::array<uint8_t, video::hardware_sprites> order_{};  // entries from front to back, as last sorted
};

// Inline, so that it becomes part of the loop in IWRAM that calls it.
inline void SpriteRenderer::add(std::span<const Position> positions, std::span<Sprite> sprites) {
    const Position* position = positions.data();
    const Point camera = camera_;
    const uint32_t stamp = memory_.stamp();
    const Entry* const full = entries_.data() + entries_.size();
    Entry* next = entries_.data() + count_;
    for (Sprite *sprite = sprites.data(), *end = sprite + sprites.size(); sprite != end; ++sprite, ++position) {
        const uint32_t box = sprite->box_;
        const int left = position->x.floor() - camera.x + (static_cast<int32_t>(box) >> 24);
        const int top = position->y.floor() - camera.y + (static_cast<int32_t>(box << 8) >> 24);
        const auto bottom = [&] { return top + static_cast<int>(box << 16 >> 24); };
        const bool corner_is_on_screen =
            static_cast<unsigned>(left) < screen_size.width && static_cast<unsigned>(top) < screen_size.height;
        if (!corner_is_on_screen) [[unlikely]] {
            if (left >= screen_size.width || top >= screen_size.height || left + static_cast<int>(box & 0xFF) <= 0 ||
                bottom() <= 0) {
                sprite->forget_tiles();
                continue;
            }
        }
        const uint32_t tiles = sprite->tiles_ ^ stamp;
        const uint32_t attributes =
            sprite->attributes_ | (top & video::sprite_y_mask) | static_cast<uint32_t>(left) << 23 >> 7;
        if (tiles >= Sprite::not_ordinary || next == full) [[unlikely]] {
            if (sprite->visible_) next = add_changed(*sprite, next, attributes, top);
            continue;
        }
        // The height lands in the top byte, and the width below it, where nothing reads it.
        next->tiles_and_depth = tiles + (box << 16) + (static_cast<uint32_t>(top) << Entry::depth_shift);
        next++->attributes = attributes;
    }
    count_ = static_cast<int>(next - entries_.data());
}

}  // namespace cw
