#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "tool/support/image.hpp"

namespace cw::tool::scenario {

// A PNG if the name ends so, else a binary PPM. Throws std::runtime_error.
void write_screenshot(const std::filesystem::path& path, const Image& picture);

// How a picture differs from the one in a PNG file, in the 15 bits that a GBA has. Nothing if it does not.
std::optional<std::string> difference_from(const std::filesystem::path& expected, const Image& picture);

}  // namespace cw::tool::scenario
