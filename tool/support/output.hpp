#pragma once

#include <cstddef>
#include <filesystem>
#include <span>
#include <string_view>
#include <vector>

namespace cw::tool {

// It does not own the contents.
struct OutputFile {
    OutputFile(std::filesystem::path file, std::string_view text) : path(std::move(file)), contents(text) {}
    OutputFile(std::filesystem::path file, std::span<const std::byte> bytes)
        : OutputFile(std::move(file), {reinterpret_cast<const char*>(bytes.data()), bytes.size()}) {}

    std::filesystem::path path;
    std::string_view contents;
};

// Replaces all the files or none, and each in one step: whatever happens, it holds the old contents or the new, whole.
// Folders are made if need be, and a link to a file or its permissions stay. Throws std::runtime_error with the path
// and the cause.
void write_files(const std::vector<OutputFile>& files);

inline void write_file(const std::filesystem::path& path, std::span<const std::byte> contents) {
    write_files({{path, contents}});
}
inline void write_file(const std::filesystem::path& path, std::string_view contents) {
    write_files({{path, contents}});
}

}  // namespace cw::tool
