// A stack is all the pieces that lie on one tile of the map, in the order in which Tiled draws them. A map has far
// fewer distinct stacks than tiles, and only distinct ones are ever painted.
#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "tool/bake/map/interner.hpp"

namespace cw::tool::maps {

// The conditions that must all hold for something to be there, in rising order.
using Guard = std::vector<uint16_t>;

// A piece on top of a lower stack, which always has a smaller number. Stack 0 is empty.
struct Stack {
    uint32_t below = 0;
    uint32_t piece = 0;
    uint32_t guard = 0;  // 0 is always there
    uint16_t layer = 0;  // among Scene::layers
    uint16_t opacity = 0;

    friend bool operator==(const Stack&, const Stack&) = default;
};

class Stacks {
public:
    Stacks() { add_guard({}); }

    // Throws Misfit.
    uint32_t push(uint32_t below, Stack top) {
        top.below = below;
        const uint32_t stack = stacks_(top);
        if (stack >= most_stacks) refuse();
        return stack;
    }

    Stack operator[](uint32_t stack) const { return stacks_[stack]; }
    uint32_t size() const { return stacks_.size(); }

    // From the bottom up.
    std::vector<Stack> contents(uint32_t stack) const;

    uint32_t add_guard(Guard conditions);
    const Guard& guard(uint32_t guard) const { return guards_[guard]; }

private:
    static constexpr uint32_t most_stacks = 1 << 22;

    [[noreturn]] static void refuse();

    Interner<Stack> stacks_;
    std::vector<Guard> guards_;
    std::map<Guard, uint32_t> guard_numbers_;
};

}  // namespace cw::tool::maps
