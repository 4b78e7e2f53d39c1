#pragma once

#include <cstddef>
#include <filesystem>
#include <span>
#include <string_view>

namespace cw::tool {

// Replaces a file in one step: whatever happens, it holds the old contents or the new, whole. Its folder is made if
// need be, and a link to it or its permissions stay. Throws std::runtime_error with the path and the cause.
void write_file(const std::filesystem::path& path, std::span<const std::byte> contents);
void write_file(const std::filesystem::path& path, std::string_view contents);

}  // namespace cw::tool
