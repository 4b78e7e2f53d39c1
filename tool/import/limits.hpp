#pragma once

// What the readers accept. docs/files.md states each of these.

#include <cstdint>

#include "tool/support/diagnostics.hpp"

namespace cw::tool::limits {

constexpr int64_t image_side = 65'535;
constexpr int64_t image_pixels = int64_t{4096} * 8192;

// Of a JSON or XML file.
constexpr size_t document_bytes = size_t{64} << 20;
constexpr size_t document_values = 2'000'000;
constexpr size_t nesting = 100;

// Of a Tiled map.
constexpr int map_side = 4096;                     // in cells
constexpr int64_t map_cells = int64_t{32} << 20;   // over all its layers
constexpr size_t map_tiles = size_t{1} << 17;      // different ones
constexpr size_t object_bytes = size_t{64} << 20;  // objects and properties, with what they inherit
constexpr int map_layers = 4096;
constexpr int map_tile_side = 1024;
constexpr int coordinate = 10'000'000;
constexpr int parallax = 64;
// Of the images of all maps together.
constexpr int64_t library_pixels = 2 * image_pixels;

// Of an Aseprite file, whose frames together count as one image.
constexpr uint64_t aseprite_chunks = 1'000'000;
constexpr int64_t aseprite_drawn_pixels = 4 * image_pixels;

// These are false after reporting that it is too large.
bool check_image_size(int64_t width, int64_t height, Place place, Diagnostics& diagnostics);
bool check_document_size(const SourceFile& file, Diagnostics& diagnostics);

}  // namespace cw::tool::limits
