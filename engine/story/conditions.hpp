// Which of a map's `when` conditions hold now.
#pragma once

#include "engine/script/machine.hpp"
#include "engine/story/ground.hpp"

namespace cw::story {

// Reads them a part at a time, since all can take several frames. No script may run in between.
class ConditionReader {
public:
    void start(const format::Level& level) {
        conditions_ = level.conditions.span();
        next_ = 0;
        bits_ = {};
    }

    // Gives whether all have been read. It may overrun the budget by `overtime`, so that few maps need a second tick.
    bool read(script::Machine& machine, int32_t& budget) {
        constexpr int32_t overtime = 30'000;
        budget += overtime;
        next_ = machine.test(conditions_, next_, bits_, budget);
        budget -= overtime;
        return next_ == conditions_.size();
    }

    const ConditionBits& bits() const { return bits_; }

private:
    std::span<const ConditionId> conditions_;
    size_t next_ = 0;
    ConditionBits bits_{};
};

// All at once.
inline ConditionBits evaluate_conditions(script::Machine& machine, const format::Level& level) {
    ConditionBits bits{};
    int32_t budget = INT32_MAX;
    machine.test(level.conditions.span(), 0, bits, budget);
    return bits;
}

}  // namespace cw::story
