#include "engine/mesh/raster.hpp"

#include <algorithm>

namespace cw::mesh {
namespace {

constexpr int row_of(Spot spot) { return spot >> (16 + spot_bits); }

// `from` is in an earlier row than `to`.
inline platform::Slope slope_between(Spot from, Spot to) {
    const int32_t across = (to - from) << 18;
    const int32_t step = high_product(across, reciprocals[(to >> 16) - (from >> 16)]);
    const int to_first_centre = ~from >> 16 & 15;
    const uint32_t row_start = static_cast<uint32_t>(row_of(from)) * (platform::bitmap_width << 16);
    return {row_start + (static_cast<uint32_t>(from) << 16 >> spot_bits) + (step * to_first_centre >> spot_bits),
            static_cast<uint32_t>(step + (platform::bitmap_width << 16))};
}

[[gnu::noinline]] void fill_as_fan(platform::VideoWord* page, uint32_t colour, const Spot* corners, int count) {
    for (int last = 2; last < count; ++last)
        fill_polygon(page, colour, std::array{corners[0], corners[last - 1], corners[last]}.data(), 3);
}

}  // namespace

void fill_any_polygon(platform::VideoWord* page, uint32_t colour, const Spot* corners, int count) {
    const Spot* const last = corners + count - 1;
    const Spot* left_end = corners;
    Spot bottom = *corners;
    for (const Spot* corner = last; corner != corners; --corner) {
        if (*corner < *left_end) left_end = corner;
        bottom = std::max(bottom, *corner);
    }
    const Spot* right_end = left_end;
    platform::Slope left{};
    platform::Slope right{};
    for (int row = row_of(*left_end); row != row_of(bottom);) {
        while (row_of(*left_end) == row) {
            const Spot from = *left_end;
            left_end = left_end == last ? corners : left_end + 1;
            if (row_of(*left_end) > row) left = slope_between(from, *left_end);
        }
        while (row_of(*right_end) == row) {
            const Spot from = *right_end;
            right_end = right_end == corners ? last : right_end - 1;
            if (row_of(*right_end) > row) right = slope_between(from, *right_end);
        }
        const int rows = row_of(std::min(*left_end, *right_end)) - row;
        // Rounding can make a side turn upwards.
        if (rows < 0) return fill_as_fan(page, colour, corners, count);
        row += rows;
        platform::fill_rows(page, left, right, rows, colour * 0x0101'0101);
    }
}

}  // namespace cw::mesh
