#pragma once

#include <cstdint>
#include <vector>

namespace cw::tool {

struct Rgba {
    uint8_t red = 0;
    uint8_t green = 0;
    uint8_t blue = 0;
    uint8_t alpha = 0;

    friend constexpr bool operator==(Rgba, Rgba) = default;
};

// The hardware's 15 bits: each channel loses its low three.
constexpr uint16_t to_gba_colour(Rgba colour) {
    return static_cast<uint16_t>(colour.red >> 3 | colour.green >> 3 << 5 | colour.blue >> 3 << 10);
}

// Pixels row by row from the top, with straight alpha.
struct Image {
    Image() = default;
    Image(int image_width, int image_height, Rgba fill = {})
        : width(image_width), height(image_height), pixels(static_cast<size_t>(width) * height, fill) {}

    Rgba& at(int x, int y) { return pixels[static_cast<size_t>(y) * width + x]; }
    const Rgba& at(int x, int y) const { return pixels[static_cast<size_t>(y) * width + x]; }

    friend bool operator==(const Image&, const Image&) = default;

    int width = 0;
    int height = 0;
    std::vector<Rgba> pixels;
};

}  // namespace cw::tool
