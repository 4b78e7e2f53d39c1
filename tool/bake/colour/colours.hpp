// Colours as the hardware has them, and the nearest that a palette can offer.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace cw::tool {

// 5 bits a channel, as to_gba_colour gives them.
using Colour = uint16_t;

// Distinct colours, in rising order.
using ColourSet = std::vector<Colour>;

struct ColourUse {
    Colour colour = 0;
    uint32_t pixels = 0;
};

// Distinct colours in rising order, each with how much it is used.
using Histogram = std::vector<ColourUse>;

Histogram histogram_of(std::span<const Colour> pixels);
Histogram sum_of(std::span<const Histogram> histograms);
ColourSet colours_of(const Histogram& histogram);

// The square of a distance that weighs green most, as the eye does.
int colour_distance(Colour a, Colour b);

// The largest difference in one channel, in steps of which there are 31.
int channel_error(Colour a, Colour b);

// The index of the nearest colour. The palette must not be empty.
size_t nearest_colour(std::span<const Colour> palette, Colour colour);

// At most `count` colours that stand well for these: the colours themselves if they are so few.
ColourSet reduce_colours(const Histogram& histogram, size_t count);

}  // namespace cw::tool
