// What a script can come to do, whatever its conditions say.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "tool/project/script/host.hpp"

namespace cw::tool::yarn {

struct CommandUse {
    HostId id{};
    Place place;
    std::vector<KnownArgument> arguments;
};

struct Reach {
    std::vector<CommandUse> commands;
    std::vector<Place> lines;
    std::vector<Place> options;
};

// What stands in one node, or in all the nodes of a group.
struct NodeOutline {
    std::string name;
    Place place;
    Reach own;
    std::vector<NodeId> leads_to;
    bool leads_anywhere = false;  // it jumps to a name that is worked out at run time
};

// All that stands in a node and in those that it leads to.
Reach reach_from(std::span<const NodeOutline> nodes, NodeId start);

}  // namespace cw::tool::yarn
