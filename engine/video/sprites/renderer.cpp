#include "engine/video/sprites/renderer.hpp"

#include <algorithm>
#include <utility>

#include "engine/format/assets.hpp"
#include "engine/video/sprites/attributes.hpp"

namespace cw {

CW_EWRAM std::array<SpriteRenderer::Unfinished, video::hardware_sprites> SpriteRenderer::unfinished;

namespace {

// From the screen to the frame, in 256ths.
using SpriteMatrix = std::array<int16_t, 4>;
CW_EWRAM std::array<SpriteMatrix, video::sprite_matrices> sprite_matrix_list;

constexpr uint32_t priority_bits(SpriteLayer layer) {
    const auto priority = static_cast<uint32_t>(video::Priority::actors) - static_cast<uint32_t>(layer);
    return priority << video::sprite_priority_shift;
}
static_assert(priority_bits(SpriteLayer::panel) == static_cast<uint32_t>(video::Priority::panel));

}  // namespace

SpriteRenderer::Entry* SpriteRenderer::add_changed(Sprite& sprite, Entry* entry, uint32_t attributes, int top) {
    const int bottom = top + static_cast<int>(sprite.box_ << 16 >> 24);
    // The hardware would draw the part below row 255 at the top of the screen.
    if (top > 0 && bottom > 256) return entry;
    const auto index = static_cast<int16_t>(entry - entries_.data());
    if (index == video::hardware_sprites) {
        unfinished_count_ = video::hardware_sprites + 1;
        return entry;
    }
    const Recent recent = recent_for(sprite.picture());
    if (recent.picture_plus_one == sprite.picture() + 1 && sprite.is_ordinary()) {
        sprite.tiles_ = recent.tiles;
    } else {
        unfinished[unfinished_count_++] = {&sprite, index, static_cast<int16_t>(bottom)};
    }
    *entry = {attributes, (recent.tiles & UINT16_MAX) | static_cast<uint32_t>(bottom) << Entry::depth_shift};
    return entry + 1;
}

bool SpriteRenderer::finish(bool is_from_empty) {
    const int count = std::exchange(unfinished_count_, 0);
    if (count > video::hardware_sprites) {
        panic({}, "more than the hardware's {} sprites are on screen: hide or destroy some", video::hardware_sprites);
    }
    const format::Sheet* sheets = cartridge().sheets.data();
    for (const auto [sprite, index, bottom] : std::span(unfinished).first(count)) {
        const int placed = memory_.place(sheets[index_of(sprite->sheet_)], sprite->frame_);
        if (placed == video::SpriteMemory::no_room) {
            if (is_from_empty) memory_.panic_full();
            memory_.restart();
            recent_ = {};
            return false;
        }
        const uint32_t tiles = placed | priority_bits(sprite->layer_);
        int depth = bottom;
        if ((sprite->attributes_ & video::sprite_affine) != 0) {
            finish_transformed(*sprite, entries_[index]);
            depth = std::max(depth - static_cast<int>(sprite->box_ << 16 >> 24) / 4, 0);  // its box is doubled
        } else if (sprite->is_ordinary()) {
            sprite->tiles_ = memory_.stamp() | tiles;
            recent_for(sprite->picture()) = {sprite->picture() + 1, sprite->tiles_};
        }
        // The hardware lets a sprite early in its list cut a hole in a later one of a nearer layer.
        if (sprite->layer_ != SpriteLayer::actors) depth = sprite->layer_ == SpriteLayer::panel ? 255 : 254;
        entries_[index].tiles_and_depth = tiles | static_cast<uint32_t>(depth) << Entry::depth_shift;
    }
    return true;
}

void SpriteRenderer::finish_transformed(const Sprite& sprite, Entry& entry) {
    const auto inverse = [](uint32_t scale, bool flipped) {
        return (flipped ? -0x10000 : 0x10000) / static_cast<int>(scale);
    };
    const int x = inverse(sprite.scale_x_, sprite.flip_x_);
    const int y = inverse(sprite.scale_y_, sprite.flip_y_);
    const int sine = sin(sprite.angle_).raw();
    const int cosine = cos(sprite.angle_).raw();
    const auto term = [](int product) { return static_cast<int16_t>(Fixed::from_raw(product).round()); };
    const SpriteMatrix matrix{term(x * cosine), term(x * sine), term(-y * sine), term(y * cosine)};

    const auto known = std::span(sprite_matrix_list).first(matrix_count_);
    const auto number = static_cast<int>(std::ranges::find(known, matrix) - known.begin());
    if (number == video::sprite_matrices) {
        panic({},
              "sprites on screen have more than the hardware's {} different rotations and scales: let some share one",
              video::sprite_matrices);
    }
    if (number == matrix_count_) sprite_matrix_list[matrix_count_++] = matrix;
    entry.attributes |= static_cast<uint32_t>(number) << video::sprite_matrix_shift;
}

void SpriteRenderer::hide_the_rest() {
    const bool is_first = first_hidden_plus_one_ == 0;
    const int end = is_first ? video::hardware_sprites : first_hidden_plus_one_ - 1;
    for (int index = count_; index < end; ++index) platform::oam()[2 * index] = video::sprite_hidden;
    first_hidden_plus_one_ = count_ + 1;
    constexpr uint16_t bits = video::display_sprites | video::display_linear_sprite_tiles;
    if (is_first) video::set_display_bits(bits, bits);
}

// A matrix lies in the spare halves of four hardware sprites.
void SpriteRenderer::write_matrices() const {
    platform::VideoHalf* spare = &platform::oam<platform::VideoHalf>()[3];
    for (const SpriteMatrix& matrix : std::span(sprite_matrix_list).first(matrix_count_)) {
        for (const int16_t term : matrix) {
            *spare = static_cast<uint16_t>(term);
            spare += 4;
        }
    }
}

}  // namespace cw
