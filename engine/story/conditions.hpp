#pragma once

#include "engine/script/machine.hpp"
#include "engine/story/ground.hpp"

namespace cw::story {

// Which of a map's `when` conditions hold now.
inline ConditionBits evaluate_conditions(script::Machine& machine, const format::Level& level) {
    ConditionBits bits{};
    for (size_t when = 0; const ConditionId condition : level.conditions) {
        if (machine.holds(condition)) bits[when / 32] |= 1U << when % 32;
        ++when;
    }
    return bits;
}

}  // namespace cw::story
