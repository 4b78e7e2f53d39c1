#pragma once

#include <optional>
#include <string>

#include "tool/support/diagnostics.hpp"
#include "tool/support/image.hpp"

namespace cw::tool {

// Gives the stored samples at 8 bits a channel, with no gamma applied. A pixel with alpha 0 is all zeros.
// Gives nothing after reporting a fault.
std::optional<Image> read_png(const SourceFile& file, Diagnostics& diagnostics);

// The bytes of a PNG file. The image must not be empty.
std::string encode_png(const Image& image);

}  // namespace cw::tool
