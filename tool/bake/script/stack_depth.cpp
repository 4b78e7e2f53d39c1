#include "tool/bake/script/stack_depth.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace cw::tool::bytecode {

StackEffect stack_effect_of(const Step& step) {
    using enum format::Op;
    const auto flags = static_cast<int>(step.flags);
    const auto values = static_cast<int>(format::Halves{step.extra}.high());
    switch (step.op) {
        case push:
        case push_word:
        case load:
        case ask: return {0, 1};
        case store:
        case store_string:
        case drop:
        case jump_if:
        case select: return {1, 0};
        case add:
        case subtract:
        case multiply:
        case compare:
        case both:
        case either: return {2, 1};
        case invert: return {1, 1};
        case add_to:
        case add_to_short:
        case jump_if_variable:
        case entry: return {};
        case jump:
        case go_back:
        case stop: return {0, 0, false};
        case give_back: return {1, 0, false};
        case leave: return {flags, 0, false};
        case call:
        case function: return {flags, 1};
        case detour:
        case command: return {flags, 0};
        case builtin: return {format::arguments_of(static_cast<format::Builtin>(step.operand)), 1};
        case offer: return {3, 2};
        case pick: return {2, 0};
        case say: return {values, 0};
        case option: return {values + 1, 0};
    }
    throw StackFault("there is no such instruction");
}

namespace {

class StackMeter {
public:
    explicit StackMeter(const Listing& listing)
        : listing_(listing), depths_(listing.steps.size(), unreached), links_(listing.routines.size()) {}

    StackNeeds measure() {
        for (size_t routine = 0; routine < links_.size(); ++routine) walk(routine);
        const uint32_t deepest = deepest_call();
        return {deepest + deepest_in_routine_, deepest};
    }

private:
    static constexpr int unreached = -1;

    // One routine runs another with this many more words under it: none if it jumps there.
    struct Link {
        size_t routine;
        uint32_t words;
    };

    size_t routine_at(size_t step) const {
        const auto found = std::ranges::lower_bound(listing_.routines, step);
        if (found == listing_.routines.end() || *found != step)
            throw StackFault("code goes into the middle of another routine");
        return found - listing_.routines.begin();
    }

    void walk(size_t routine) {
        const size_t first = listing_.routines[routine];
        const size_t end = routine + 1 < links_.size() ? listing_.routines[routine + 1] : listing_.steps.size();
        std::vector<size_t> waiting;
        const auto reach = [&](size_t step, int depth) {
            if (step == end) throw StackFault("a routine runs off its end");
            if (depths_[step] == unreached) waiting.push_back(step);
            if (depths_[step] != unreached && depths_[step] != depth) {
                throw StackFault(fmt::format("an instruction is reached with {} words on the stack, and with {}",
                                             depths_[step], depth));
            }
            depths_[step] = depth;
            deepest_in_routine_ = std::max<uint32_t>(deepest_in_routine_, depth);
        };
        for (reach(first, 0); !waiting.empty();) {
            const size_t at = waiting.back();
            waiting.pop_back();
            const Step& step = listing_.steps[at];
            const StackEffect effect = stack_effect_of(step);
            const int left = depths_[at] - effect.pops;
            if (left < 0) throw StackFault("an instruction pops from an empty stack");
            if (effect.goes_on) reach(at + 1, left + effect.pushes);
            if (!step.target || step.op == format::Op::leave) continue;

            const size_t target = listing_.labels[static_cast<size_t>(*step.target)];
            if (step.op == format::Op::call || step.op == format::Op::detour) {
                links_[routine].push_back({routine_at(target), static_cast<uint32_t>(left + 1)});
            } else if (target >= first && target < end) {
                reach(target, left);
            } else if (left == 0) {
                links_[routine].push_back({routine_at(target), 0});
            } else {
                throw StackFault("code jumps to another routine with words on the stack");
            }
        }
    }

    // Jumps between routines that nothing calls put nothing on the stack, however they loop.
    void forget_outer_jumps() {
        std::vector<bool> is_called(links_.size());
        std::vector<size_t> waiting;
        const auto mark = [&](const Link& link) {
            if (!is_called[link.routine]) waiting.push_back(link.routine);
            is_called[link.routine] = true;
        };
        for (const std::vector<Link>& links : links_) {
            for (const Link& link : links) {
                if (link.words > 0) mark(link);
            }
        }
        while (!waiting.empty()) {
            const size_t routine = waiting.back();
            waiting.pop_back();
            std::ranges::for_each(links_[routine], mark);
        }
        for (size_t routine = 0; routine < links_.size(); ++routine) {
            if (!is_called[routine]) std::erase_if(links_[routine], [](const Link& link) { return link.words == 0; });
        }
    }

    uint32_t deepest_call() {
        forget_outer_jumps();
        std::vector<size_t> callers(links_.size());
        for (const std::vector<Link>& links : links_) {
            for (const Link& link : links) ++callers[link.routine];
        }
        std::vector<size_t> settled;
        for (size_t routine = 0; routine < links_.size(); ++routine) {
            if (callers[routine] == 0) settled.push_back(routine);
        }
        std::vector<uint32_t> words_under(links_.size());
        // NOLINTNEXTLINE(modernize-loop-convert): it grows
        for (size_t next = 0; next < settled.size(); ++next) {
            for (const Link& link : links_[settled[next]]) {
                words_under[link.routine] =
                    std::max(words_under[link.routine], words_under[settled[next]] + link.words);
                if (--callers[link.routine] == 0) settled.push_back(link.routine);
            }
        }
        uint32_t largest_level = 0;
        for (size_t routine = 0; routine < links_.size(); ++routine) {
            if (callers[routine] == 0) continue;
            for (const Link& link : links_[routine]) largest_level = std::max({largest_level, link.words, 1U});
        }
        return std::ranges::max(words_under) + format::levels_of_recursion * largest_level;
    }

    const Listing& listing_;
    std::vector<int> depths_;
    std::vector<std::vector<Link>> links_;
    uint32_t deepest_in_routine_ = 0;
};

}  // namespace

StackNeeds measure_stack(const Listing& listing) { return StackMeter(listing).measure(); }

}  // namespace cw::tool::bytecode
