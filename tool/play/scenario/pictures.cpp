#include "tool/play/scenario/pictures.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "engine/core/geometry.hpp"
#include "tool/import/png.hpp"
#include "tool/support/figures.hpp"
#include "tool/support/inputs.hpp"
#include "tool/support/output.hpp"
#include "tool/support/spelling.hpp"

namespace cw::tool::scenario {

void write_screenshot(const std::filesystem::path& path, const Image& picture) {
    if (lower_case(path.extension().string()) == ".png") return write_file(path, encode_png(picture));
    std::string ppm = fmt::format("P6\n{} {}\n255\n", picture.width, picture.height);
    for (const Rgba pixel : picture.pixels) {
        for (const uint8_t channel : {pixel.red, pixel.green, pixel.blue}) ppm += static_cast<char>(channel);
    }
    write_file(path, ppm);
}

std::optional<std::string> difference_from(const std::filesystem::path& expected, const Image& picture) {
    Inputs inputs;
    const SourceFile* file = inputs.read_bytes(expected);
    const std::optional<Image> image = file != nullptr ? read_png(*file, inputs.diagnostics()) : std::nullopt;
    if (!image) return inputs.diagnostics().all().front().message;
    if (image->width != picture.width || image->height != picture.height) {
        return fmt::format("\"{}\" is {}x{} pixels, but the screen is {}x{}", expected.string(), image->width,
                           image->height, picture.width, picture.height);
    }
    int count = 0;
    Point least{picture.width, picture.height};
    Point most;
    for (int y = 0; y < picture.height; ++y) {
        for (int x = 0; x < picture.width; ++x) {
            if (to_gba_colour(image->at(x, y)) == to_gba_colour(picture.at(x, y))) continue;
            ++count;
            least = {std::min(least.x, x), std::min(least.y, y)};
            most = {std::max(most.x, x), std::max(most.y, y)};
        }
    }
    if (count == 0) return std::nullopt;
    return fmt::format("expected the picture \"{}\", but the screen differs in {}, from ({}, {}) to ({}, {})",
                       expected.string(), counted(count, "pixel"), least.x, least.y, most.x, most.y);
}

}  // namespace cw::tool::scenario
