#pragma once

#include <filesystem>

#include "tool/support/image.hpp"

namespace cw::tool {

// Writes NAME-001.png in the folder, or the next number that no file has, and gives its path. Throws
// std::runtime_error.
std::filesystem::path add_screenshot(const std::filesystem::path& folder, const std::string& name,
                                     const Image& picture);

}  // namespace cw::tool
