#pragma once

// What the readers accept. docs/files.md states each of these.

#include <cstdint>

#include "tool/support/diagnostics.hpp"

namespace cw::tool::limits {

constexpr int64_t image_side = 16'384;
constexpr int64_t image_pixels = int64_t{4096} * 8192;
constexpr int nesting = 100;

// False after reporting that an image is too large.
bool check_image_size(int64_t width, int64_t height, Place place, Diagnostics& diagnostics);

}  // namespace cw::tool::limits
