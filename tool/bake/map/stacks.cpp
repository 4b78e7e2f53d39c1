#include "tool/bake/map/stacks.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "tool/bake/map/misfit.hpp"

namespace cw::tool::maps {

std::vector<Stack> Stacks::contents(uint32_t stack) const {
    std::vector<Stack> items;
    for (; stack != 0; stack = stacks_[stack].below) items.push_back(stacks_[stack]);
    std::ranges::reverse(items);
    return items;
}

uint32_t Stacks::add_guard(Guard conditions) {
    std::ranges::sort(conditions);
    conditions.erase(std::unique(conditions.begin(), conditions.end()), conditions.end());
    const auto [known, is_new] = guard_numbers_.try_emplace(conditions, guards_.size());
    if (is_new) guards_.push_back(std::move(conditions));
    return known->second;
}

void Stacks::refuse() {
    throw Misfit(fmt::format("its layers overlap in more than {} different ways", most_stacks),
                 "use fewer layers, or split the map");
}

}  // namespace cw::tool::maps
