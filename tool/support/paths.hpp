#pragma once

#include <filesystem>
#include <string_view>

namespace cw::tool {

inline std::filesystem::path with_extension(std::filesystem::path path, std::string_view extension) {
    return path.replace_extension(extension);
}

}  // namespace cw::tool
