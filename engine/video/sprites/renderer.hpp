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
    void add(std::span<const Position> positions, std::span<Sprite> sprites) {
        add_run(positions.data(), sprites.data(), sprites.data() + sprites.size());
    }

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

private:
    struct Entry {
        static constexpr int depth_shift = 24;

        uint32_t attributes;
        uint32_t tiles_and_depth;  // attribute 2, and in the top byte the screen row below the sprite
    };

    // A sprite whose frame is not known to be in video memory. add_run() only notes it, and so calls nothing.
    struct Unfinished {
        Sprite* sprite;
        int16_t entry;
        int16_t bottom;
    };
    static std::array<Unfinished, video::hardware_sprites> unfinished;

    CW_IWRAM_CODE void add_run(const Position* position, Sprite* sprite, const Sprite* end);
    bool note_unfinished(Sprite& sprite, const Entry* entry, int top, int bottom);
    bool finish(bool is_from_empty);
    void finish_transformed(const Sprite& sprite, Entry& entry);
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
    std::array<Entry, video::hardware_sprites> entries_{};
    std::array<uint8_t, video::hardware_sprites> order_{};  // entries from front to back, as last sorted
};

}  // namespace cw
