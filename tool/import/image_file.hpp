#pragma once

#include <optional>

#include "tool/support/diagnostics.hpp"
#include "tool/support/image.hpp"

namespace cw::tool {

// A PNG, or the first frame of an Aseprite file, whatever the file is called. Gives nothing after reporting a fault.
std::optional<Image> read_image(const SourceFile& file, Diagnostics& diagnostics);

}  // namespace cw::tool
