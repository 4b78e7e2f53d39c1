#include "tool/import/limits.hpp"

#include <fmt/core.h>

namespace cw::tool::limits {

bool check_image_size(int64_t width, int64_t height, Place place, Diagnostics& diagnostics) {
    if (width <= image_side && height <= image_side && width * height <= image_pixels) return true;
    diagnostics.error(place,
                      fmt::format("an image of {}x{} pixels is too large: the limit is {} on a side and {} in all",
                                  width, height, image_side, image_pixels),
                      "split it into smaller images");
    return false;
}

}  // namespace cw::tool::limits
