#include "tool/support/source.hpp"

#include <algorithm>

#include "tool/support/text.hpp"

namespace cw::tool {

size_t count_characters(std::string_view utf8) { return std::ranges::count_if(utf8, starts_character); }

size_t bytes_of_characters(std::string_view utf8, size_t count) {
    size_t bytes = 0;
    for (; count > 0 && bytes < utf8.size(); --count) {
        ++bytes;
        while (bytes < utf8.size() && !starts_character(utf8[bytes])) ++bytes;
    }
    return bytes;
}

SourceFile::SourceFile(std::filesystem::path path, std::string contents)
    : path_(std::move(path)), contents_(std::move(contents)) {}

std::span<const uint8_t> SourceFile::bytes() const {
    return {reinterpret_cast<const uint8_t*>(contents_.data()), contents_.size()};
}

std::string_view SourceFile::text() const {
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    return std::string_view(contents_).substr(contents_.starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
}

Place SourceFile::at(size_t offset, size_t length) const {
    return {this, static_cast<uint32_t>(std::min(offset, text().size())), static_cast<uint32_t>(length)};
}

Place SourceFile::place_of(std::string_view part) const { return at(part.data() - text().data(), part.size()); }

LineColumn SourceFile::position_of(size_t offset) const {
    const std::string_view before = text().substr(0, offset);
    const size_t line_start = before.rfind('\n') + 1;  // 0 on the first line
    return {1 + static_cast<size_t>(std::ranges::count(before, '\n')), 1 + count_characters(before.substr(line_start))};
}

}  // namespace cw::tool
