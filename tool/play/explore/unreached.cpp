// The maps, nodes and options that no state comes to.
#include <fmt/core.h>

#include <algorithm>

#include "tool/play/explore/narrator.hpp"
#include "tool/play/scenario/playthrough.hpp"

namespace cw::tool::explore {

void Narrator::list_unreached(Findings& findings) const {
    const Coverage& coverage = rules_.coverage();
    for (size_t map = 0; map < coverage.maps.size(); ++map) {
        const tool::Level& level = game_.project().maps[map].level;
        if (!coverage.maps[map])
            findings.unreached.push_back({"the map " + scenario::in_quotes(level.name), level.place});
    }
    // A function's node is compiled into the function, and its own copy never runs.
    const auto is_function = [&](const std::string& name) {
        return std::ranges::any_of(game_.project().scripts.settings.externals, [&](const yarn::External& external) {
            return external.result && external.node.value == name;
        });
    };
    for (size_t id = 0; id < game_.scripts().nodes.size(); ++id) {
        const yarn::NodeOutline& node = game_.scripts().nodes[id];
        if (!coverage.addresses[game_.address_of(static_cast<NodeId>(id))] && !is_function(node.name))
            findings.unreached.push_back({"the node " + node.name, node.place});
    }

    std::set<uint32_t> chosen;
    for (const EdgeId edge : graph_.edges()) {
        const Deed& deed = graph_[edge].deed;
        if (deed.kind == Deed::Kind::option) chosen.insert(deed.subject);
    }
    bool is_in_reached_node = false;
    for (uint32_t address = 0; address < coverage.addresses.size(); address = game_.code_at(address).next) {
        const Code here = game_.code_at(address);
        if (game_.begins_node(address)) is_in_reached_node = coverage.addresses[address];
        if (here.op == format::Op::option && is_in_reached_node && !chosen.contains(here.operand) &&
            here.operand < game_.scripts().lines.size()) {
            const yarn::LineSource& line = game_.scripts().lines[here.operand];
            findings.unreached.push_back({"the option " + scenario::in_quotes(line.text), line.place});
        }
        if (here.op == format::Op::command && command_in(here) == format::Command::ending &&
            !coverage.addresses[address]) {
            const Remark node = code(address);
            findings.unreached.push_back({"the <<ending>> in " + node.value, node.place});
        }
    }
}

}  // namespace cw::tool::explore
