#include "tool/project/script/reach.hpp"

namespace cw::tool::yarn {

Reach reach_from(std::span<const NodeOutline> nodes, NodeId start) {
    std::vector<bool> is_seen(nodes.size());
    std::vector<size_t> found;
    const auto see = [&](size_t node) {
        if (node < nodes.size() && !is_seen[node]) {
            is_seen[node] = true;
            found.push_back(node);
        }
    };
    const auto append = [](auto& to, const auto& more) { to.insert(to.end(), more.begin(), more.end()); };

    Reach reach;
    see(index_of(start));
    for (size_t next = 0; next < found.size(); ++next) {  // NOLINT(modernize-loop-convert): it grows
        const NodeOutline& node = nodes[found[next]];
        append(reach.commands, node.own.commands);
        append(reach.lines, node.own.lines);
        append(reach.options, node.own.options);
        for (const NodeId other : node.leads_to) see(index_of(other));
        for (size_t other = 0; node.leads_anywhere && found.size() < nodes.size(); ++other) see(other);
    }
    return reach;
}

}  // namespace cw::tool::yarn
