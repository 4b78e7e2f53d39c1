#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "engine/format/tile_map.hpp"

namespace cw::video {

// Which of a map's `when` conditions hold.
class MapConditions {
public:
    bool holds(size_t condition) const { return (bits_[condition / 8] >> (condition % 8) & 1) != 0; }
    void flip(size_t condition) { bits_[condition / 8] ^= static_cast<uint8_t>(1 << (condition % 8)); }

    void clear(size_t count) {
        for (size_t byte = 0; byte * 8 < count; ++byte) bits_[byte] = 0;
    }

private:
    std::array<uint8_t, format::most_map_conditions / 8> bits_{};
};

}  // namespace cw::video
