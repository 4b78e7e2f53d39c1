#pragma once

#include <fmt/core.h>

#include <span>
#include <stdexcept>
#include <string_view>

#include "tool/import/pjgb/cartridge.hpp"

namespace cw::tool::pjgb {

struct Fault : std::runtime_error {
    Fault(size_t offset, std::string_view cause)
        : std::runtime_error(fmt::format("at byte {0} (0x{0:X}): {1}", offset, cause)) {}
};

// A part of the file. Reading outside it throws a Fault.
class Bytes {
public:
    Bytes() = default;
    Bytes(std::span<const uint8_t> data, size_t start, std::string_view name)
        : data_(data), start_(start), name_(name) {}

    size_t size() const { return data_.size(); }
    std::span<const uint8_t> data() const { return data_; }
    [[noreturn]] void refuse(size_t at, std::string_view cause) const { throw Fault(start_ + at, cause); }

    // `named_at` is the field that says where the part lies.
    Bytes part(size_t at, size_t length, std::string_view name, size_t named_at) const {
        if (at > size() || length > size() - at)
            refuse(named_at, fmt::format("{} runs past the end of {}", name, name_));
        return {data_.subspan(at, length), start_ + at, name};
    }

    uint32_t number(size_t at, size_t length) const {
        if (at + length > size()) refuse(std::min(at, size()), fmt::format("{} is cut short", name_));
        uint32_t value = 0;
        for (size_t byte = 0; byte < length; ++byte) value |= uint32_t{data_[at + byte]} << 8 * byte;
        return value;
    }
    int u8(size_t at) const { return static_cast<int>(number(at, 1)); }
    int u16(size_t at) const { return static_cast<int>(number(at, 2)); }
    int i16(size_t at) const { return static_cast<int16_t>(number(at, 2)); }
    size_t u32(size_t at) const { return number(at, 4); }

    // The number of one of `count` things of that kind.
    int index(size_t at, size_t length, size_t count, std::string_view kind) const {
        const uint32_t value = number(at, length);
        if (value >= count)
            refuse(at, fmt::format("{} {} is out of range: there are {}, counted from 0", kind, value, count));
        return static_cast<int>(value);
    }
    Direction direction(size_t at) const { return static_cast<Direction>(index(at, 1, 4, "direction")); }

    // The maps must have been read. x and y lie side by side.
    Arrival arrival(size_t map_at, size_t x_at, size_t direction_at, const Cartridge& cartridge) const {
        const auto map = cartridge.maps.find(u8(map_at));
        if (map == cartridge.maps.end()) refuse(map_at, fmt::format("there is no map {}", u8(map_at)));
        const Cell cell =
            Cell::at(index(x_at, 2, map->second.width, "column"), index(x_at + 2, 2, map->second.height, "row"));
        return {map->first, cell, direction(direction_at)};
    }

private:
    std::span<const uint8_t> data_;
    size_t start_ = 0;
    std::string_view name_;
};

}  // namespace cw::tool::pjgb
