// The names of nodes and of lines.
#include <fmt/core.h>

#include <algorithm>
#include <ranges>

#include "tool/project/script/checker.hpp"

namespace cw::tool::yarn {
namespace {

bool any_is_tracked(const NamedNode& named, Node::Tracking tracking) {
    return std::ranges::any_of(named.members, [&](const Node* node) { return node->tracking == tracking; });
}

}  // namespace

std::optional<Placed<std::string>> find_tag(const Line& line, std::string_view prefix) {
    for (const auto& [tag, place] : line.tags) {
        if (tag.starts_with(prefix)) return Placed<std::string>{tag.substr(prefix.size()), place};
    }
    return std::nullopt;
}

void Checker::name_nodes() {
    std::map<std::string, std::vector<Node*>> by_title;
    for (Script& script : result_.scripts) {
        for (Node& node : script.nodes) by_title[node.title.value].push_back(&node);
    }
    std::map<std::string, NamedNode> named;
    for (auto& [title, members] : by_title) add_group(title, std::move(members), named);
    if (named.size() >= index_of(NodeId::none)) {
        diagnostics_.error(
            {}, fmt::format("there are {} nodes, and a game can hold {}", named.size(), index_of(NodeId::none) - 1),
            "join nodes that only follow each other");
    }

    for (auto& [name, node] : named) {
        const auto id = static_cast<uint32_t>(result_.nodes.size());
        node_ids_.emplace(name, id);
        const Placed<std::string>& title = node.members[0]->title;
        NodeOutline& outline = result_.outlines.emplace_back(NodeOutline{name, title.place});
        if (name != title.value) {
            node.group = static_cast<NodeId>(node_ids_.at(title.value));
            outline.leads_to.push_back(node.group);
        }
        node.counts_visits = any_is_tracked(node, Node::Tracking::always);
        node.runs_beside_the_main = host_.side_nodes.contains(name);
        result_.nodes.push_back(std::move(node));
    }
}

void Checker::add_group(const std::string& title, std::vector<Node*> members, std::map<std::string, NamedNode>& named) {
    const bool is_group = std::ranges::any_of(members, [](const Node* node) { return !node->when.empty(); });
    for (Node* node : members) {
        if (!is_group && node != members[0]) {
            diagnostics_.error(node->title.place,
                               fmt::format("there is a node called {} already, in {}", title,
                                           members[0]->title.place.file->path().string()),
                               "rename one, or give each a `when:` header to make them a group");
        } else if (is_group && node->when.empty()) {
            diagnostics_.error(node->title.place,
                               fmt::format("other nodes called {} have a `when:` header, and this has none", title),
                               "add `when: always`, or rename it");
        }
        const auto& [subtitle, place] = node->subtitle;
        if (is_group && !subtitle.empty() &&
            !named.emplace(fmt::format("{}.{}", title, subtitle), NamedNode{{node}}).second) {
            diagnostics_.error(place, fmt::format("another node called {} has the subtitle {}", title, subtitle));
        }
    }
    named.emplace(title, NamedNode{std::move(members), is_group});
}

NodeId Checker::find_node(const std::string& name, Place place) {
    if (const auto found = node_ids_.find(name); found != node_ids_.end()) return static_cast<NodeId>(found->second);
    // Yarn Spinner finds out only if the script gets there, and scripts that are played on their own may rely on that.
    const std::string fix = suggest(name, std::views::transform(result_.outlines, &NodeOutline::name));
    const std::string message = fmt::format("there is no node called {}", name);
    host_.accepts_unknown ? diagnostics_.warning(place, message, fix) : diagnostics_.error(place, message, fix);
    return NodeId::none;
}

void Checker::count_visits_of(NodeId node) {
    NamedNode& named = result_.nodes[index_of(node)];
    if (!named.counts_visits) named.counts_visits = !any_is_tracked(named, Node::Tracking::never);
}

void Checker::add_line(Line& line, bool is_option) {
    line.index = static_cast<uint32_t>(result_.lines.size());
    ScriptLine& added = result_.lines.emplace_back(ScriptLine{.line = &line, .node = node_, .is_option = is_option});
    (is_option ? outline_->own.options : outline_->own.lines).push_back(line.place);
    bool is_named = false;
    for (const auto& [tag, place] : line.tags) {
        if (!tag.starts_with("line:") && !tag.starts_with("shadow:")) continue;
        if (std::exchange(is_named, true)) {
            diagnostics_.error(place, "a line may have only one #line: or #shadow: tag");
        } else if (tag.starts_with("line:")) {
            added.id = tag;
            if (line_ids_.emplace(tag, line.index).second) continue;
            diagnostics_.error(place, fmt::format("another line has the tag #{}", tag),
                               "delete the tag from the copy; `cartwright strings` gives it a new one");
        }
    }
}

void Checker::link_shadow_lines() {
    for (ScriptLine& shadow : result_.lines) {
        const std::optional<Placed<std::string>> tag = find_tag(*shadow.line, "shadow:");
        if (!tag) continue;
        const auto found = line_ids_.find("line:" + tag->value);
        if (found == line_ids_.end()) {
            diagnostics_.error(tag->place, fmt::format("no line has the tag #line:{}", tag->value));
        } else if (!shadow.line->values.empty()) {
            diagnostics_.error(shadow.line->values[0].place, "a shadow line cannot hold values");
        } else if (const std::string& original = result_.lines[found->second].line->text;
                   original != shadow.line->text) {
            diagnostics_.error(shadow.line->place, "a shadow line must have the same text as its source",
                               fmt::format("that is \"{}\"", original));
        } else {
            shadow.shadow_of = found->second;
        }
    }
}

}  // namespace cw::tool::yarn
