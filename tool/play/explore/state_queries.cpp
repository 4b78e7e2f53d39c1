// What can be asked of a set without making another.
#include <algorithm>

#include "tool/play/explore/state_sets.hpp"

namespace cw::tool::explore {

bool StateSets::contains(Set set, const State& state) const {
    for (uint32_t block = 0; block < blocks_.size() && set != Set::empty; ++block)
        set = rest_of(set, block, blocks_[block].find_in(state));
    return set != Set::empty;
}

double StateSets::count(std::span<const Set> sets) const {
    std::unordered_map<Set, double> counts{{Set::empty, 0}, {Set::all_zeros, 1}};
    const auto count_of = [&](const auto& self, Set part) -> double {
        if (const auto known = counts.find(part); known != counts.end()) return known->second;
        double sum = 0;
        for (const Arc arc : arcs_of(part)) sum += self(self, arc.rest);
        return counts[part] = sum;
    };
    double total = 0;
    for (const Set set : sets) total += count_of(count_of, set);
    return total;
}

State StateSets::cheapest(Set set, const Cost& cost) const {
    // Costs count from that of 0, which the levels that are passed over have.
    std::unordered_map<Set, std::pair<int64_t, Arc>> best{{Set::all_zeros, {}}};
    const auto cost_of = [&](const auto& self, Set part) -> int64_t {
        if (const auto known = best.find(part); known != best.end()) return known->second.first;
        std::pair<int64_t, Arc> least{INT64_MAX, {}};
        const Block& block = blocks_[node(part).level];
        for (const Arc arc : arcs_of(part)) {
            int64_t sum = self(self, arc.rest);
            for (Level level = block.first(); const ValueId value : block[arc.value]) {
                sum += cost(level, value) - cost(level, 0);
                ++level;
            }
            if (sum < least.first) least = {sum, arc};
        }
        return (best[part] = least).first;
    };
    cost_of(cost_of, set);
    State state(block_of_.size());
    for (; set != Set::all_zeros; set = best[set].second.rest) {
        const Block& block = blocks_[node(set).level];
        std::ranges::copy(block[best[set].second.value], state.begin() + block.first());
    }
    return state;
}

}  // namespace cw::tool::explore
