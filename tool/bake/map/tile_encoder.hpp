#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <set>
#include <span>
#include <vector>

#include "engine/video/layout.hpp"
#include "tool/bake/map/plane.hpp"

namespace cw::tool::maps {

// Turns pixels into the nearest entries of a palette, and keeps count of those that are not exact.
class TileEncoder {
public:
    explicit TileEncoder(std::span<const Colour> palette) : palette_(palette) {}

    // Appends the tile: at 4 bits a pixel from a bank, or at 8 from the whole palette.
    void encode(const TilePixels& pixels, std::optional<size_t> bank, std::vector<uint32_t>& words);

    size_t changed_colours() const { return changed_.size(); }
    // In one channel, in steps of which there are 31.
    int largest_error() const { return largest_error_; }

private:
    uint8_t nearest_entry(Colour colour, std::optional<size_t> bank);

    std::span<const Colour> palette_;
    // For each bank and then for the whole palette, the entry of each colour that has been looked up.
    std::array<std::vector<uint8_t>, video::map_palette_banks + 1> entries_;
    std::set<Colour> changed_;
    int largest_error_ = 0;
};

}  // namespace cw::tool::maps
