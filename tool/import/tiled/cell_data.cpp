#include "tool/import/tiled/cell_data.hpp"

#include <fmt/core.h>

#include <array>
#include <bit>
#include <charconv>
#include <cstring>

#include "tool/import/decompress.hpp"

namespace cw::tool::tiled {
namespace {

static_assert(std::endian::native == std::endian::little, "cells are unpacked in place");

enum class Encoding { xml, csv, base64 };
enum class Compression { none, zlib, gzip, zstd };

constexpr bool is_blank(char c) { return c == ' ' || c == '\n' || c == '\r' || c == '\t'; }

Attribute contents_of(const Element& holder) {
    const Attribute* text = holder.attribute(contents);
    return text != nullptr ? *text : Attribute{contents, "", holder.place};
}

Unpacked compare_sizes(size_t found, size_t wanted) {
    if (found == wanted) return Unpacked::exactly;
    return found < wanted ? Unpacked::too_little : Unpacked::too_much;
}

// These give nothing after reporting a fault.

std::optional<Unpacked> read_xml_gids(const Element& holder, std::span<uint32_t> gids, Reader& reader) {
    size_t count = 0;
    for (const Element& tile : holder.all("tile")) {
        if (count == gids.size()) return Unpacked::too_much;
        gids[count++] = static_cast<uint32_t>(reader.integer(tile, "gid", 0, 0, UINT32_MAX));
    }
    return compare_sizes(count, gids.size());
}

std::optional<Unpacked> read_csv_gids(const Element& holder, std::span<uint32_t> gids, int width, Reader& reader) {
    const Attribute text = contents_of(holder);
    const char* at = text.value.begin();
    const char* const end = text.value.end();
    for (size_t count = 0;; ++count) {
        while (at != end && is_blank(*at)) ++at;
        if (at == end) return compare_sizes(count, gids.size());
        if (count == gids.size()) return Unpacked::too_much;
        auto [stop, error] = std::from_chars(at, end, gids[count]);
        if (std::string_view(stop, end).starts_with(".0"))
            stop += 2;  // from a program that has only one kind of number
        if (error != std::errc() || (stop != end && *stop != ',' && !is_blank(*stop))) {
            const std::string_view rest(at, end);
            reader.error(holder.place,
                         fmt::format("\"{:.20}\" in column {}, row {} is not the number of a tile",
                                     rest.substr(0, rest.find_first_of(",\r\n")), count % width, count / width));
            return std::nullopt;
        }
        for (at = stop; at != end && is_blank(*at);) ++at;
        if (at != end && *at == ',') ++at;
    }
}

std::optional<Unpacked> read_packed_gids(const Element& data, const Element& holder, std::span<uint32_t> gids,
                                         Reader& reader) {
    const auto compression = static_cast<Compression>(reader.choice(data, "compression", {"", "zlib", "gzip", "zstd"}));
    if (compression == Compression::none && !text_of(data, "compression").value.empty()) return std::nullopt;
    const std::optional<std::string> text = read_base64(holder, reader);
    if (!text) return std::nullopt;
    const auto packed = std::as_bytes(std::span(*text));
    const auto result = std::as_writable_bytes(gids);
    if (compression == Compression::zstd) return unzstd_into(packed, result);
    if (compression != Compression::none) return inflate_into(packed, result);
    if (packed.size() == result.size()) std::ranges::copy(packed, result.begin());
    return compare_sizes(packed.size(), result.size());
}

}  // namespace

std::optional<std::string> read_base64(const Element& holder, Reader& reader) {
    static constexpr auto values = [] {
        constexpr std::string_view alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
        std::array<int8_t, 256> table{};
        table.fill(-1);
        for (size_t i = 0; i < alphabet.size(); ++i) table[alphabet[i]] = static_cast<int8_t>(i);
        return table;
    }();
    const std::string_view text = contents_of(holder).value;
    std::string bytes(text.size() / 4 * 3 + 3, '\0');
    size_t size = 0;
    uint32_t bits = 0;
    int count = 0;
    for (const char c : text) {
        const int8_t value = values[static_cast<uint8_t>(c)];
        if (value < 0) {
            if (is_blank(c) || c == '=') continue;
            reader.error(holder.place, "this data is not valid base64");
            return std::nullopt;
        }
        bits = bits << 6 | value;
        count += 6;
        if (count < 8) continue;
        count -= 8;
        bytes[size++] = static_cast<char>(bits >> count);
    }
    bytes.resize(size);
    return bytes;
}

std::vector<uint32_t> read_gids(const Element& data, const Element& holder, int width, int height, Reader& reader) {
    const auto encoding = static_cast<Encoding>(reader.choice(data, "encoding", {"", "csv", "base64"}));
    if (encoding == Encoding::xml && !text_of(data, "encoding").value.empty()) return {};

    std::vector<uint32_t> gids(static_cast<size_t>(width) * height);
    const std::optional<Unpacked> result = encoding == Encoding::xml   ? read_xml_gids(holder, gids, reader)
                                           : encoding == Encoding::csv ? read_csv_gids(holder, gids, width, reader)
                                                                       : read_packed_gids(data, holder, gids, reader);
    if (result == Unpacked::exactly) return gids;
    if (result == Unpacked::damaged) {
        reader.error(holder.place, "this compressed data is damaged");
    } else if (result) {
        reader.error(holder.place, fmt::format("this data holds {} than the {}x{} cells that it should",
                                               result == Unpacked::too_much ? "more" : "fewer", width, height));
    }
    return {};
}

}  // namespace cw::tool::tiled
