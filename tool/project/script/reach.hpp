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
    bool is_guarded = false;  // by a condition that asks about an actor, such as is_here("cat")
};

struct Reach {
    std::vector<CommandUse> commands;
    std::vector<uint32_t> parameters_set;  // the variables, by calls of commands that are nodes
    std::vector<Place> lines;
    std::vector<Place> options;
};

// One step of a node, in the order in which it is written. Branches lie between a fork and its join.
struct FlowStep {
    enum class Kind : uint8_t { start, command, jump, detour, stop, fork, end_of_branch, join };

    Kind kind;
    NodeId node = NodeId::none;  // of a jump or detour; none if it is worked out at run time
    uint32_t command = 0;        // in Reach::commands
};

// What stands in one node, or in all the nodes of a group.
struct NodeOutline {
    std::string name;
    Place place;
    Reach own;
    std::vector<NodeId> leads_to;
    bool leads_anywhere = false;  // it jumps to a name that is worked out at run time
    std::vector<FlowStep> flow;
};

enum class Jumps : bool { all, written_out };

// The starts and all that they lead to, each once. One search for many starts keeps a large game's build linear.
std::vector<const NodeOutline*> nodes_reached(std::span<const NodeOutline> nodes, std::span<const NodeId> starts,
                                              Jumps jumps = Jumps::all);

}  // namespace cw::tool::yarn
