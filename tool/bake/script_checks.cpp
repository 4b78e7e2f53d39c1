#include "tool/bake/script_checks.hpp"

#include <fmt/core.h>

#include "tool/bake/command_uses.hpp"
#include "tool/bake/map_checks.hpp"

namespace cw::tool {
namespace {

using format::Command;

void check_in_background(const yarn::NodeOutline& node, Diagnostics& diagnostics) {
    const yarn::Reach& reach = node.own;
    const auto refuse = [&](Place place, std::string_view deed) {
        diagnostics.error(place, fmt::format("a background script may not {}", deed),
                          fmt::format("an actor's \"script\" property leads to the node {}", node.name));
    };
    if (!reach.lines.empty()) refuse(reach.lines.front(), "say a line");
    if (!reach.options.empty()) refuse(reach.options.front(), "offer options");
    for (const yarn::CommandUse& use : reach.commands) {
        using enum Command;
        const std::optional<Command> command = command_of(use);
        if (is_among(command, {warp, pan, fade, picture, hide_picture, ask_name, ending, shop, battle})) {
            refuse(use.place, "take the screen");
        } else if (command == save) {
            refuse(use.place, "save the game");
        } else if (is_among(command, {walk, face, place, show, hide}) && name_in(use.arguments[0]) == NameId::player) {
            refuse(use.place, "move the player");
        }
    }
}

void check_without_owner(const yarn::NodeOutline& node, Diagnostics& diagnostics) {
    for (const yarn::CommandUse& use : node.own.commands) {
        for (const auto& [argument, must_be_an_actor] : spots_in(use)) {
            if (use.is_guarded || name_in(*argument) != NameId::self) continue;
            diagnostics.error(argument->place, "\"self\" is nobody here, since no actor starts this script",
                              "name the actor");
        }
    }
}

void check_own_animations(const Project& project, const LevelActor& owner, const yarn::NodeOutline& node,
                          Diagnostics& diagnostics) {
    for (const yarn::CommandUse& use : node.own.commands) {
        if (command_of(use) != Command::animate || name_in(use.arguments[0]) != NameId::self ||
            can_play(use, owner.record.sheet, project)) {
            continue;
        }
        diagnostics.warning(use.arguments[1].place,
                            fmt::format("the actor at {} starts this, and has no animation \"{}\"",
                                        describe(owner.place), use.arguments[1].text),
                            "the game would stop here; give the actor another sprite, or the sprite that animation");
    }
}

}  // namespace

void check_scripts_against_maps(const Project& project, const format::Story& story,
                                const yarn::CompiledScripts& scripts, Diagnostics& diagnostics) {
    std::vector<NodeId> on_any_map(story.button_nodes.begin(), story.button_nodes.end());
    for (const format::Goods& goods : story.rpg->goods) {
        if (goods.node != format::HookId::none) on_any_map.push_back(story.rpg->nodes[index_of(goods.node)]);
    }
    std::vector<NodeId> without_owner;
    std::vector<NodeId> in_background;
    for (size_t hook = 0; hook < project.rpg.hooks.size(); ++hook) {
        if (!project.rpg.hooks[hook].runs_in_battle) without_owner.push_back(story.rpg->nodes[hook]);
    }
    std::vector<std::vector<NodeId>> entries_by_map(story.levels.size());
    for (size_t map = 0; map < story.levels.size(); ++map) {
        const format::Level& level = story.levels[map];
        std::vector<NodeId>& entries = entries_by_map[map] = on_any_map;
        entries.push_back(level.enter);
        if (map == index_of(story.start.map)) entries.push_back(story.new_game);
        for (const format::Zone& zone : level.zones) entries.push_back(zone.node);
        without_owner.insert(without_owner.end(), entries.begin(), entries.end());
        for (size_t index = 0; const format::Actor& actor : level.actors) {
            const LevelActor& owner = project.maps[map].level.actors[index++];
            for (const NodeId node : {actor.talk, actor.notice, actor.script}) {
                if (node == NodeId::none) continue;
                entries.push_back(node);
                check_own_animations(project, owner, scripts.nodes[index_of(node)], diagnostics);
            }
            in_background.push_back(actor.script);
        }
    }
    check_names_on_maps(project, scripts.nodes, entries_by_map, diagnostics);
    // A jump by a name that is worked out could lead to any node, and would make every `self` a fault.
    for (const yarn::NodeOutline* node : yarn::nodes_reached(scripts.nodes, without_owner, yarn::Jumps::written_out))
        check_without_owner(*node, diagnostics);
    for (const yarn::NodeOutline* node : yarn::nodes_reached(scripts.nodes, in_background))
        check_in_background(*node, diagnostics);
}

}  // namespace cw::tool
