#include "engine/mesh/stains.hpp"

#include <algorithm>
#include <span>
#include <utility>

namespace cw::mesh {
namespace {

constexpr int words_per_row = screen_size.width / 4;
constexpr int words_per_page = words_per_row * screen_size.height;

}  // namespace

void Stains::add(const Extent& extent) {
    constexpr int to_pixels = 16 + spot_bits;
    const int left = (extent.left >> to_pixels) / 4;
    const int width = ((extent.right >> to_pixels) + 3) / 4 - left;
    const int bottom = extent.bottom >> to_pixels;
    const int height = (bottom - (extent.top >> to_pixels) + 3) & ~3;
    if (width <= 0 || height <= 0 || words_ == words_per_page) return;
    words_ += width * height;
    if (words_ >= words_per_page) return add_everything();
    boxes_[count_++] = {static_cast<uint8_t>(left), static_cast<uint8_t>(std::max(bottom - height, 0)),
                        static_cast<uint8_t>(width), static_cast<uint8_t>(height)};
}

void Stains::add_everything() {
    boxes_[0] = {0, 0, words_per_row, screen_size.height};
    count_ = 1;
    words_ = words_per_page;
}

void Stains::clear(platform::VideoWord* page) {
    for (const Box box : std::span(boxes_).first(std::exchange(count_, 0))) clear_box(page, box);
    words_ = 0;
}

void Stains::clear_box(platform::VideoWord* page, Box box) {
    platform::VideoWord* corner = page + box.top * words_per_row + box.left;
    int width = box.width;
    for (; width >= 4; width -= 4, corner += 4) platform::clear_strip(corner, box.height);
    for (; width > 0; --width, ++corner) {
        platform::VideoWord* word = corner;
        for (int rows = box.height; rows != 0; rows -= 4) {
#pragma GCC unroll 4
            for (int row = 0; row < 4; ++row, word += words_per_row) *word = 0;
        }
    }
}

}  // namespace cw::mesh
