// How StateSets makes room. A node is younger than all that it leads to, so one pass down marks and one pass up moves.
#include <algorithm>

#include "tool/play/explore/state_sets.hpp"

namespace cw::tool::explore {

size_t StateSets::bytes_since(Moment moment) const {
    const auto first = static_cast<size_t>(moment);
    if (first == nodes_.size()) return 0;
    return (nodes_.size() - first) * bytes_of_a_node + (arcs_.size() - nodes_[first].first_arc) * sizeof(Arc);
}

void StateSets::forget_since(Moment moment, std::initializer_list<std::vector<Set>*> kept) {
    const auto first = static_cast<size_t>(moment);
    const size_t bytes = bytes_since(moment);
    if (bytes == 0) return;
    std::vector<Set> new_ids(nodes_.size() - first);
    const auto keep = [&](Set set) {
        if (static_cast<size_t>(set) >= first) new_ids[static_cast<size_t>(set) - first] = set;
    };
    const auto renamed = [&](Set set) {
        return static_cast<size_t>(set) < first ? set : new_ids[static_cast<size_t>(set) - first];
    };
    for (const std::vector<Set>* sets : kept) std::ranges::for_each(*sets, keep);
    for (size_t index = new_ids.size(); index-- > 0;) {
        if (new_ids[index] != Set::empty) std::ranges::for_each(arcs_of(new_ids[index]), keep, &Arc::rest);
    }
    size_t node_count = first;
    uint32_t arc_count = nodes_[first].first_arc;
    for (Set& id : new_ids) {
        if (id == Set::empty) continue;
        const Node moved{node(id).level, arc_count, node(id).arc_count};
        for (const Arc arc : arcs_of(id)) arcs_[arc_count++] = {arc.value, renamed(arc.rest)};
        id = static_cast<Set>(node_count);
        nodes_[node_count++] = moved;
    }
    nodes_.resize(node_count);
    arcs_.resize(arc_count);
    for (std::vector<Set>* sets : kept) std::ranges::transform(*sets, sets->begin(), renamed);

    std::ranges::fill(table_, 0);
    for (uint64_t index = static_cast<size_t>(Set::all_zeros) + 1; index < nodes_.size(); ++index)
        enter_in_table(index << 32 | hash_of(nodes_[index].level, arcs_of(static_cast<Set>(index))));
    std::ranges::fill(remembered_, Remembered{});
    known_after_.clear();
    known_values_.clear();
    effort_.release(bytes - bytes_since(moment));
}

}  // namespace cw::tool::explore
