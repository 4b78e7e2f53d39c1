#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>

namespace cw::tool {

class SourceFile;

// Bytes of an input file, for a message to point at. With no offset it is the whole file, and with no file nowhere.
struct Place {
    static constexpr uint32_t no_offset = UINT32_MAX;

    const SourceFile* file = nullptr;
    uint32_t offset = no_offset;  // into SourceFile::text()
    uint32_t length = 0;
};

// Both count from 1. A column is a character, not a byte.
struct LineColumn {
    size_t line = 1;
    size_t column = 1;
};

// One input file in memory. Places point at it, so it never moves.
class SourceFile {
public:
    SourceFile(std::filesystem::path path, std::string contents);
    SourceFile(const SourceFile&) = delete;
    SourceFile& operator=(const SourceFile&) = delete;

    const std::filesystem::path& path() const { return path_; }
    std::span<const uint8_t> bytes() const;
    // The contents without a byte-order mark. Line ends are as they were saved.
    std::string_view text() const;

    Place whole() const { return {this}; }
    Place at(size_t offset, size_t length = 1) const;
    // The place of a piece of text(), which `part` must point into.
    Place place_of(std::string_view part) const;

    // Scans the text, so it is for messages and not for every token.
    LineColumn position_of(size_t offset) const;

private:
    std::filesystem::path path_;
    std::string contents_;
};

// A value with the place where the author wrote it.
template <class T>
struct Placed {
    T value{};
    Place place;
};

// Characters, not bytes.
size_t count_characters(std::string_view utf8);
// How many bytes the first `count` characters take.
size_t bytes_of_characters(std::string_view utf8, size_t count);

}  // namespace cw::tool
