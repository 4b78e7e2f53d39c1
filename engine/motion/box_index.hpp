// Finds which of up to 32 rectangles another one overlaps, without trying each.
//
// The plane is cut into columns and rows of 16 pixels, which repeat every 512. Each has one bit for each rectangle that
// reaches into it, so the candidates are those in one of the probe's columns and also in one of its rows.
#pragma once

#include <array>
#include <cstdint>

#include "engine/platform/placement.hpp"

namespace cw {

// In pixels. The right and bottom edges are not part of it.
struct Bounds {
    int left;
    int top;
    int right;
    int bottom;

    [[nodiscard]] constexpr bool empty() const { return left >= right || top >= bottom; }

    // For two that are not empty.
    [[nodiscard]] constexpr bool overlaps(const Bounds& other) const {
        return left < other.right && other.left < right && top < other.bottom && other.top < bottom;
    }
};

class BoxIndex {
public:
    static constexpr unsigned capacity = 32;

    [[nodiscard]] unsigned size() const { return size_; }
    void clear();

    // It must not be empty, and the index not full.
    CW_IWRAM_CODE void add(const Bounds& bounds);

    // Bit n is set if `bounds`, which must not be empty, overlaps the nth rectangle added.
    [[nodiscard]] CW_IWRAM_CODE uint32_t overlapping(const Bounds& bounds) const;

private:
    using Strips = std::array<uint32_t, 32>;

    Strips columns_{};
    Strips rows_{};
    unsigned size_ = 0;
    std::array<Bounds, capacity> bounds_;
};

}  // namespace cw
