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

bool check_document_size(const SourceFile& file, Diagnostics& diagnostics) {
    if (file.bytes().size() <= document_bytes) return true;
    diagnostics.error(file.whole(), fmt::format("this file is over {} MiB", document_bytes >> 20),
                      "split it; for a map, choose a compressed Tile Layer Format");
    return false;
}

}  // namespace cw::tool::limits
