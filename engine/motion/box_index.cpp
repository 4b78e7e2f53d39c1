#include "engine/motion/box_index.hpp"

#include <algorithm>

#include "engine/core/bits.hpp"

namespace cw {
namespace {

// Visits the strips that hold the pixels from `begin` up to `end`, each once.
template <class Strips, class Visit>
void each_strip(Strips& strips, int begin, int end, Visit visit) {
    constexpr int strip_bits = 4;
    int strip = begin >> strip_bits;
    const int last = std::min((end - 1) >> strip_bits, strip + static_cast<int>(strips.size()) - 1);
    do {
        visit(strips[static_cast<unsigned>(strip) % strips.size()]);
    } while (++strip <= last);
}

}  // namespace

void BoxIndex::clear() {
    columns_ = {};
    rows_ = {};
    size_ = 0;
}

void BoxIndex::add(const Bounds& bounds) {
    const auto mark = [bit = 1U << size_](uint32_t& strip) { strip |= bit; };
    each_strip(columns_, bounds.left, bounds.right, mark);
    each_strip(rows_, bounds.top, bounds.bottom, mark);
    bounds_[size_++] = bounds;
}

uint32_t BoxIndex::overlapping(const Bounds& bounds) const {
    uint32_t in_rows = 0;
    each_strip(rows_, bounds.top, bounds.bottom, [&](uint32_t strip) { in_rows |= strip; });
    if (in_rows == 0) return 0;
    uint32_t found = 0;
    each_strip(columns_, bounds.left, bounds.right, [&](uint32_t strip) { found |= strip & in_rows; });
    for (uint32_t untried = found; untried != 0; untried &= untried - 1) {
        if (!bounds.overlaps(bounds_[lowest_bit(untried)])) found ^= untried & -untried;
    }
    return found;
}

}  // namespace cw
