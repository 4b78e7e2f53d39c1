#pragma once

// What the readers accept. docs/files.md states each of these.

#include <cstdint>

#include "tool/support/diagnostics.hpp"

namespace cw::tool::limits {

constexpr int64_t image_side = 16'384;
constexpr int64_t image_pixels = int64_t{4096} * 8192;

// Of a JSON or XML file.
constexpr size_t document_bytes = size_t{64} << 20;
constexpr size_t document_values = 2'000'000;
constexpr size_t nesting = 100;

// These are false after reporting that it is too large.
bool check_image_size(int64_t width, int64_t height, Place place, Diagnostics& diagnostics);
bool check_document_size(const SourceFile& file, Diagnostics& diagnostics);

}  // namespace cw::tool::limits
