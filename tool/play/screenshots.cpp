#include "tool/play/screenshots.hpp"

#include <fmt/core.h>

#include <cstdio>

#include "tool/play/scenario/pictures.hpp"

namespace cw::tool {

std::filesystem::path add_screenshot(const std::filesystem::path& folder, const std::string& name,
                                     const Image& picture) {
    std::error_code shows_below;
    std::filesystem::create_directories(folder, shows_below);
    for (int number = 1;; ++number) {
        std::filesystem::path path = folder / fmt::format("{}-{:03}.png", name, number);
        // Making the file claims the name, also against a second window.
        std::FILE* claim = std::fopen(path.c_str(), "wx");
        if (claim == nullptr && errno == EEXIST) continue;
        if (claim == nullptr)
            throw std::system_error(errno, std::generic_category(), fmt::format("cannot write \"{}\"", path.string()));
        std::fclose(claim);
        try {
            scenario::write_screenshot(path, picture);
        } catch (const std::runtime_error&) {
            std::filesystem::remove(path, shows_below);
            throw;
        }
        return path;
    }
}

}  // namespace cw::tool
