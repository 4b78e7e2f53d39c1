#include "engine/video/sprites/renderer.hpp"

#include <algorithm>
#include <utility>

#include "engine/format/assets.hpp"
#include "engine/video/sprites/attributes.hpp"

namespace cw {

CW_EWRAM std::array<SpriteRenderer::Unfinished, video::hardware_sprites> SpriteRenderer::unfinished;

namespace {

// From the screen to the frame, in 256ths.
using SpriteMatrix = std::array<uint32_t, 2>;  // each has two terms
CW_EWRAM std::array<SpriteMatrix, video::sprite_matrices> sprite_matrix_list;

// The matrices that were lately worked out, and where each was last in the list.
struct RecentMatrix {
    uint32_t angle_and_flips;
    uint32_t scales;
    SpriteMatrix matrix;
    int number;
    uint32_t digest;
};
CW_EWRAM std::array<RecentMatrix, 128> recent_matrices;

// For each digest, the last draw that listed a matrix with it. Most new matrices then need no search of the list.
struct MatrixDigests {
    uint8_t draw;
    std::array<uint8_t, 256> listed_in;
};
CW_EWRAM MatrixDigests matrix_digests;

SpriteMatrix work_out_matrix(Angle angle, int x, int y) {
    const int sine = sin(angle).raw();
    const int cosine = cos(angle).raw();
    const auto term = [](int product) -> uint32_t { return static_cast<uint16_t>(Fixed::from_raw(product).round()); };
    return {term(x * cosine) | term(x * sine) << 16, term(-y * sine) | term(y * cosine) << 16};
}

// Where a sprite of a layer above the actors is sorted. The hardware lets a sprite early in its list cut a hole in a
// later one of a nearer layer.
constexpr uint32_t depth_of(SpriteLayer layer) {
    return 255 - static_cast<uint32_t>(SpriteLayer::panel) + static_cast<uint32_t>(layer);
}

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
    auto [picture_plus_one, tiles] = recent_for(sprite.picture());
    auto depth = static_cast<uint32_t>(bottom);
    if (picture_plus_one == sprite.picture() + 1 && sprite.is_ordinary()) {
        sprite.tiles_ = tiles;
    } else if (tiles = unusual_tiles(sprite);
               tiles < Sprite::not_ordinary && (attributes & video::sprite_affine) == 0) {
        depth = depth_of(sprite.layer_);
    } else {
        unfinished[unfinished_count_++] = {&sprite, index, static_cast<int16_t>(bottom)};
    }
    *entry = {attributes, (tiles & UINT16_MAX) | depth << Entry::depth_shift};
    return entry + 1;
}

bool SpriteRenderer::finish(bool is_from_empty) {
    const int count = std::exchange(unfinished_count_, 0);
    if (count > video::hardware_sprites) {
        panic(no_caller, "more than the hardware's {} sprites are on screen: hide or destroy some",
              video::hardware_sprites);
    }
    const format::Sheet* sheets = cartridge().sheets.data();
    for (const auto [sprite, index, bottom] : std::span(unfinished).first(count)) {
        uint32_t tiles = unusual_tiles(*sprite);
        if (tiles >= Sprite::not_ordinary) {
            const int placed = memory_.place(sheets[index_of(sprite->sheet_)], sprite->frame_);
            if (placed == video::SpriteMemory::no_room) {
                if (is_from_empty) memory_.panic_full();
                memory_.restart();
                recent_ = {};
                return false;
            }
            tiles = placed | priority_bits(sprite->layer_);
            sprite->tiles_ = memory_.stamp() | tiles;
            if (sprite->is_ordinary()) {
                recent_for(sprite->picture()) = {sprite->picture() + 1, sprite->tiles_};
            } else {
                sprite->tiles_ |= Sprite::not_ordinary;
            }
        }
        int depth = bottom;
        if ((sprite->attributes_ & video::sprite_affine) != 0) {
            entries_[index].attributes |= matrix_for(*sprite) << video::sprite_matrix_shift;
            depth = std::max(depth - static_cast<int>(sprite->box_ << 16 >> 24) / 4, 0);  // its box is doubled
        }
        if (sprite->layer_ != SpriteLayer::actors) depth = static_cast<int>(depth_of(sprite->layer_));
        entries_[index].tiles_and_depth = tiles | static_cast<uint32_t>(depth) << Entry::depth_shift;
    }
    return true;
}

uint32_t SpriteRenderer::matrix_for(const Sprite& sprite) {
    const uint32_t angle_and_flips =
        sprite.angle_.raw() | uint32_t{sprite.flip_x_} << 16 | uint32_t{sprite.flip_y_} << 17;
    const uint32_t scales = sprite.scale_x_ | uint32_t{sprite.scale_y_} << 10;
    RecentMatrix& recent =
        recent_matrices[((angle_and_flips + scales * 97) * 0x9E37'79B1 >> 25) % recent_matrices.size()];
    if (recent.angle_and_flips != angle_and_flips || recent.scales != scales) {
        const auto inverse = [](uint32_t scale, bool flipped) {
            const int size = scale == Sprite::plain_scale ? Sprite::plain_scale : 0x10000 / static_cast<int>(scale);
            return flipped ? -size : size;
        };
        recent.angle_and_flips = angle_and_flips;
        recent.scales = scales;
        recent.matrix = work_out_matrix(sprite.angle_, inverse(sprite.scale_x_, sprite.flip_x_),
                                        inverse(sprite.scale_y_, sprite.flip_y_));
        recent.digest = (recent.matrix[0] + 31 * recent.matrix[1]) * 0x9E37'79B1 >> 24;
    }
    // Word by word, since == would call memcmp.
    const auto is_listed_at = [matrix = recent.matrix](int number) {
        return sprite_matrix_list[number][0] == matrix[0] && sprite_matrix_list[number][1] == matrix[1];
    };
    int number = recent.number;
    if (number < matrix_count_ && is_listed_at(number)) return number;
    if (matrix_count_ == 0) ++matrix_digests.draw;
    const bool may_be_listed =
        std::exchange(matrix_digests.listed_in[recent.digest], matrix_digests.draw) == matrix_digests.draw;
    for (number = may_be_listed ? 0 : matrix_count_; number < matrix_count_ && !is_listed_at(number);) ++number;
    if (number == video::sprite_matrices) {
        panic(no_caller,
              "sprites on screen have more than the hardware's {} different rotations and scales: let some share one",
              video::sprite_matrices);
    }
    if (number == matrix_count_) sprite_matrix_list[matrix_count_++] = recent.matrix;
    return recent.number = number;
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
        for (const uint32_t terms : matrix) {
            spare[0] = static_cast<uint16_t>(terms);
            spare[4] = static_cast<uint16_t>(terms >> 16);
            spare += 8;
        }
    }
}

}  // namespace cw
