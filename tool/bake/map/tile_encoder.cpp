#include "tool/bake/map/tile_encoder.hpp"

#include <algorithm>
#include <climits>

namespace cw::tool::maps {

void TileEncoder::encode(const TilePixels& pixels, std::optional<size_t> bank, std::vector<uint32_t>& words) {
    std::vector<uint8_t>& entries = entries_[bank.value_or(video::map_palette_banks)];
    entries.resize(no_colour + 1);
    const int bits = bank ? 4 : 8;
    for (int first = 0; first < tile_pixels; first += 32 / bits) {
        uint32_t word = 0;
        for (int index = 0; index < 32 / bits; ++index) {
            const Colour colour = pixels[first + index];
            if (entries[colour] == 0 && colour != no_colour) entries[colour] = nearest_entry(colour, bank);
            word |= uint32_t{entries[colour]} << index * bits;
        }
        words.push_back(word);
    }
}

uint8_t TileEncoder::nearest_entry(Colour colour, std::optional<size_t> bank) {
    const std::span<const Colour> choices =
        bank ? palette_.subspan(*bank * video::colours_per_bank, video::colours_per_bank) : palette_;
    const auto nearest = std::ranges::min_element(choices.subspan(1), {}, [&](Colour choice) {
        return choice == no_colour ? INT_MAX : colour_distance(choice, colour);
    });
    if (*nearest != colour) {
        changed_.insert(colour);
        largest_error_ = std::max(largest_error_, channel_error(*nearest, colour));
    }
    return static_cast<uint8_t>(&*nearest - choices.data());
}

}  // namespace cw::tool::maps
