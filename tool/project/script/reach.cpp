#include "tool/project/script/reach.hpp"

namespace cw::tool::yarn {

std::vector<const NodeOutline*> nodes_reached(std::span<const NodeOutline> nodes, std::span<const NodeId> starts,
                                              Jumps jumps) {
    std::vector<bool> is_seen(nodes.size());
    std::vector<const NodeOutline*> found;
    const auto see = [&](size_t node) {
        if (node < nodes.size() && !is_seen[node]) {
            is_seen[node] = true;
            found.push_back(&nodes[node]);
        }
    };
    for (const NodeId start : starts) see(index_of(start));
    for (size_t next = 0; next < found.size(); ++next) {  // NOLINT(modernize-loop-convert): it grows
        const NodeOutline& node = *found[next];
        for (const NodeId other : node.leads_to) see(index_of(other));
        if (!node.leads_anywhere || jumps == Jumps::written_out) continue;
        for (size_t other = 0; found.size() < nodes.size(); ++other) see(other);
    }
    return found;
}

}  // namespace cw::tool::yarn
