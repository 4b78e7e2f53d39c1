#include "tool/bake/map/stamp.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "tool/bake/map/blending.hpp"

namespace cw::tool::maps {
namespace {

constexpr double farthest_tile = 1 << 24;

struct Turn {
    explicit Turn(double degrees) {
        const double radians = degrees * std::numbers::pi / 180;
        const bool right_angle = std::fmod(degrees, 90) == 0;
        cos = right_angle ? std::round(std::cos(radians)) : std::cos(radians);
        sin = right_angle ? std::round(std::sin(radians)) : std::sin(radians);
    }

    double cos;
    double sin;
};

// Which of `count` pixels lies at `distance` along a box, or -1. A tie goes to the earlier one, as in Qt.
int pixel_along(double distance, double length, int count, bool repeat, bool flip) {
    double pixel = std::ceil(distance * count / length) - 1;
    if (repeat) pixel -= std::floor(pixel / count) * count;
    if (std::isnan(pixel) || pixel < 0 || pixel >= count) return -1;
    return flip ? count - 1 - static_cast<int>(pixel) : static_cast<int>(pixel);
}

class Sampler {
public:
    Sampler(const tiled::Picture& picture, const Pose& pose, Rgba tint)
        : picture_(picture), pose_(pose), turn_(pose.degrees), tint_(tint) {}

    Patch patch(int tile_x, int tile_y) const {
        const double left = tile_x * tile_side + 0.5 - pose_.pivot_x;
        const double top = tile_y * tile_side + 0.5 - pose_.pivot_y;
        return pose_.degrees == 0 ? upright_patch(left, top) : turned_patch(left, top);
    }

private:
    int across(double x) const {
        const int count = pose_.flip_diagonal ? picture_.height : picture_.width;
        return pixel_along(x - pose_.left, pose_.width, count, pose_.repeat_x, pose_.flip_horizontal);
    }

    int down(double y) const {
        const int count = pose_.flip_diagonal ? picture_.width : picture_.height;
        return pixel_along(y - pose_.top, pose_.height, count, pose_.repeat_y, pose_.flip_vertical);
    }

    Rgba pixel(int x, int y) const {
        if (x < 0 || y < 0) return {};
        return premultiplied(pose_.flip_diagonal ? picture_.at(y, x) : picture_.at(x, y), tint_);
    }

    Patch upright_patch(double left, double top) const {
        std::array<int, tile_side> columns{};
        for (int x = 0; x < tile_side; ++x) columns[x] = across(left + x);
        Patch result;
        for (int y = 0; y < tile_side; ++y) {
            const int row = down(top + y);
            for (int x = 0; x < tile_side; ++x) result[y * tile_side + x] = pixel(columns[x], row);
        }
        return result;
    }

    Patch turned_patch(double left, double top) const {
        Patch result;
        for (int row = 0; row < tile_side; ++row) {
            for (int column = 0; column < tile_side; ++column) {
                const double x = left + column;
                const double y = top + row;
                result[row * tile_side + column] =
                    pixel(across(x * turn_.cos + y * turn_.sin), down(y * turn_.cos - x * turn_.sin));
            }
        }
        return result;
    }

    const tiled::Picture& picture_;
    const Pose& pose_;
    Turn turn_;
    Rgba tint_;
};

}  // namespace

TileArea TileArea::within(TileArea other) const {
    const TileArea area{std::max(left, other.left), std::max(top, other.top), std::min(right, other.right),
                        std::min(bottom, other.bottom)};
    return area.empty() ? TileArea{} : area;
}

TileArea TileArea::with(TileArea other) const {
    if (empty() || other.empty()) return empty() ? other : *this;
    return {std::min(left, other.left), std::min(top, other.top), std::max(right, other.right),
            std::max(bottom, other.bottom)};
}

int tile_at(double pixel) {
    const double tile = std::floor(pixel / tile_side);
    return std::isnan(tile) ? 0 : static_cast<int>(std::clamp(tile, -farthest_tile, farthest_tile));
}

TileArea Pose::reach() const {
    const Turn turn(degrees);
    const auto x = [&](double along, double across) { return pivot_x + along * turn.cos - across * turn.sin; };
    const auto y = [&](double along, double across) { return pivot_y + along * turn.sin + across * turn.cos; };
    const double right = left + width;
    const double bottom = top + height;
    const auto [least_x, most_x] = std::minmax({x(left, top), x(right, top), x(left, bottom), x(right, bottom)});
    const auto [least_y, most_y] = std::minmax({y(left, top), y(right, top), y(left, bottom), y(right, bottom)});
    return {tile_at(least_x), tile_at(least_y), -tile_at(-most_x), -tile_at(-most_y)};
}

Pose pose_of_tile(const tiled::Tile& tile, tiled::Cell cell, Pose box) {
    double scale_x = box.width / tile.picture.width;
    double scale_y = box.height / tile.picture.height;
    if (tile.keeps_aspect) scale_x = scale_y = std::min(scale_x, scale_y);

    Pose pose = box;
    pose.width = tile.keeps_aspect ? tile.picture.width * scale_x : box.width;
    pose.height = tile.keeps_aspect ? tile.picture.height * scale_y : box.height;
    double centre_x = box.left + box.width / 2 + tile.offset.x * scale_x;
    double centre_y = box.top + box.height / 2 + tile.offset.y * scale_y;
    if (cell.flip_diagonal) {
        // The box turns with the picture, and keeps its bottom left corner.
        std::swap(pose.width, pose.height);
        centre_x += (box.height - box.width) / 2;
        centre_y += (box.height - box.width) / 2;
    }
    pose.left = centre_x - pose.width / 2;
    pose.top = centre_y - pose.height / 2;
    pose.flip_diagonal = cell.flip_diagonal;
    pose.flip_horizontal = cell.flip_horizontal;
    pose.flip_vertical = cell.flip_vertical;
    return pose;
}

Grid cut_into_pieces(std::span<const tiled::AnimationFrame> frames, const Pose& pose, Rgba tint, TileArea area,
                     Pieces& pieces) {
    std::vector<Sampler> samplers;
    Timing timing;
    for (const tiled::AnimationFrame& frame : frames) {
        samplers.emplace_back(frame.picture, pose, tint);
        timing.push_back(frame.milliseconds);
    }
    Grid grid(area.right - area.left, area.bottom - area.top);
    std::vector<Patch> patches(frames.size());
    for (int y = 0; y < grid.rows; ++y) {
        for (int x = 0; x < grid.columns; ++x) {
            std::ranges::transform(samplers, patches.begin(),
                                   [&](const Sampler& sampler) { return sampler.patch(area.left + x, area.top + y); });
            grid.at(x, y) = pieces.add(patches, timing);
        }
    }
    return grid;
}

}  // namespace cw::tool::maps
