#include "tool/support/output.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <fstream>
#include <stdexcept>

namespace cw::tool {

void write_file(const std::filesystem::path& path, std::string_view contents) {
    namespace fs = std::filesystem;
    fs::path draft;
    try {
        const fs::path target = fs::weakly_canonical(fs::absolute(path));
        const bool is_device = fs::is_other(target);  // such as /dev/null, which must not be replaced
        fs::create_directories(target.parent_path());
        if (!is_device) draft = target.parent_path() / fmt::format(".{}.{}.tmp", target.filename().string(), getpid());

        std::ofstream stream(is_device ? target : draft, std::ios::binary);
        stream.write(contents.data(), static_cast<std::streamsize>(contents.size()));
        stream.close();
        if (!stream) throw std::system_error(errno, std::generic_category());
        if (is_device) return;

        if (fs::is_regular_file(target)) fs::permissions(draft, fs::status(target).permissions());
        fs::rename(draft, target);
    } catch (const std::system_error& error) {
        std::error_code ignored;
        fs::remove(draft, ignored);
        throw std::runtime_error(fmt::format("cannot write \"{}\": {}", path.string(), error.code().message()));
    }
}

void write_file(const std::filesystem::path& path, std::span<const std::byte> contents) {
    write_file(path, std::string_view(reinterpret_cast<const char*>(contents.data()), contents.size()));
}

}  // namespace cw::tool
