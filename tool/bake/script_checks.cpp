#include "tool/bake/script_checks.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <ranges>
#include <set>
#include <utility>

#include "engine/format/commands.hpp"
#include "tool/bake/node_rings.hpp"
#include "tool/bake/whereabouts.hpp"

namespace cw::tool {
namespace {

using format::Command;
using format::Spot;

// Nothing for a game's own commands.
std::optional<Command> command_of(const yarn::CommandUse& use) {
    if (use.id >= HostId::first_external) return std::nullopt;
    return static_cast<Command>(index_of(use.id) & ~size_t{format::starts_only});
}

bool is_among(std::optional<Command> command, std::initializer_list<Command> commands) {
    return command && std::ranges::count(commands, *command) > 0;
}

// Its first argument is an actor.
bool directs_an_actor(std::optional<Command> command) {
    using enum Command;
    return is_among(command, {wait_for, walk, face, place, show, hide, follow, unfollow, sprite, animate, emote});
}

std::optional<NameId> name_in(const yarn::KnownArgument& argument) {
    if (!argument.integer) return std::nullopt;
    const Spot spot(*argument.integer);
    return spot.is_cell() || spot.is_direction() ? std::nullopt : std::optional(spot.name());
}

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

// The arguments that name an actor or a place, and whether it must be an actor.
std::vector<std::pair<const yarn::KnownArgument*, bool>> spots_in(const yarn::CommandUse& use) {
    const std::optional<Command> command = command_of(use);
    std::vector<std::pair<const yarn::KnownArgument*, bool>> spots;
    if (directs_an_actor(command) || command == Command::pan)
        spots.emplace_back(&use.arguments[0], command != Command::pan);
    if (is_among(command, {Command::walk, Command::face, Command::place})) spots.emplace_back(&use.arguments[1], false);
    std::erase_if(spots,
                  [](const auto& spot) { return !spot.first->integer || Spot(*spot.first->integer).is_direction(); });
    return spots;
}

void check_without_owner(const yarn::NodeOutline& node, Diagnostics& diagnostics) {
    for (const yarn::CommandUse& use : node.own.commands) {
        for (const auto& [argument, must_be_an_actor] : spots_in(use)) {
            if (name_in(*argument) != NameId::self) continue;
            diagnostics.error(argument->place, "\"self\" is nobody here, since no actor starts this script",
                              "name the actor");
        }
    }
}

using Warned = std::set<const yarn::KnownArgument*>;

// A condition may keep a command from running where it would fail, so these are warnings, unless it follows a warp.
class MapCheck {
public:
    MapCheck(const Project& project, Warned& warned, Diagnostics& diagnostics)
        : project_(project), warned_(warned), diagnostics_(diagnostics) {}

    void add_map(MapId map) {
        if (!maps_.insert(map).second) return;
        const Level& level = project_.maps[index_of(map)].level;
        levels_.push_back(&level);
        is_complete_ = is_complete_ && project_.maps[index_of(map)].drawing;
        for (const LevelActor& actor : level.actors) actors_.emplace(actor.record.name, actor.record.sheet);
        for (const LevelZone& zone : level.zones) zones_.insert(zone.record.name);
    }

    void add_destination_of(const yarn::CommandUse& use) {
        if (command_of(use) == Command::warp && use.arguments[0].integer)
            add_map(project_.destinations[*use.arguments[0].integer].map);
    }

    void check(const yarn::CommandUse& use, bool follows_warp = false) const {
        const std::optional<Command> command = command_of(use);
        if (is_among(command, {Command::follow, Command::unfollow}) && name_in(use.arguments[0]) == NameId::player) {
            fault().error(use.arguments[0].place, "the player cannot follow the player", "name the actor who follows");
        }
        if (!is_complete_ || command == Command::unfollow) return;
        for (const auto& [argument, must_be_an_actor] : spots_in(use)) {
            if (!use.is_guarded) check_spot(*argument, must_be_an_actor, follows_warp);
        }
        if (command == Command::animate) check_animation(use);
        if (command == Command::place && name_in(use.arguments[0]) == NameId::player)
            check_standing_room(use.arguments[1]);
    }

    // Checks it. A fault counts even if it has been reported already.
    bool finds_fault(const yarn::CommandUse& use) const {
        const size_t before = faults_;
        check(use);
        return faults_ != before;
    }

private:
    // For reporting a fault.
    Diagnostics& fault() const {
        ++faults_;
        return diagnostics_;
    }

    template <class Test>
    bool holds_for_the_cell(const yarn::KnownArgument& argument, Test test) const {
        return std::ranges::any_of(
            levels_, [&](const Level* level) { return test(*level, Spot(*argument.integer).cell() - level->origin); });
    }

    void check_spot(const yarn::KnownArgument& argument, bool must_be_an_actor, bool follows_warp) const {
        const std::optional<NameId> name = name_in(argument);
        if (follows_warp && name == NameId::self)
            return fault().error(argument.place, "\"self\" is nobody after a warp", "name the actor");
        const bool is_there =
            name ? *name < NameId::first_of_the_game || actors_.contains(*name) ||
                       (!must_be_an_actor && zones_.contains(*name))
                 : holds_for_the_cell(argument, [](const Level& level, Cell cell) { return level.contains(cell); });
        if (is_there) return;
        Diagnostics& diagnostics = fault();
        if (!warned_.insert(&argument).second) return;
        if (follows_warp) {
            return diagnostics.error(argument.place,
                                     fmt::format("\"{}\" is not on the map \"{}\", to which the script has warped",
                                                 argument.text, levels_[0]->name),
                                     "move this before the <<warp>>, or name something on that map");
        }
        const auto quoted = [](const Level* level) { return "\"" + level->name + "\""; };
        diagnostics.warning(argument.place,
                            fmt::format("\"{}\" is not on the map {}, from which this can run", argument.text,
                                        list_names(std::views::transform(levels_, quoted), "or")),
                            "the game would stop here; <<if is_here(\"NAME\")>> tells where an actor is");
    }

    void check_standing_room(const yarn::KnownArgument& argument) const {
        if (!argument.integer || !Spot(*argument.integer).is_cell()) return;
        if (holds_for_the_cell(argument, [](const Level& level, Cell cell) { return !level.is_always_solid(cell); }))
            return;
        fault().warning(argument.place, fmt::format("cell {} is in a wall", argument.text),
                        "the player may be stuck there");
    }

    void check_animation(const yarn::CommandUse& use) const {
        const std::optional<NameId> actor = name_in(use.arguments[0]);
        if (!actor || !use.arguments[1].integer || (actor != NameId::player && !actors_.contains(*actor))) return;
        std::vector<SheetId> sheets = project_.costumes;
        if (actor == NameId::player) sheets.push_back(project_.player_sheet);
        for (auto [wearer, end] = actors_.equal_range(*actor); wearer != end; ++wearer)
            sheets.push_back(wearer->second);
        const std::string& name = project_.names.name(static_cast<NameId>(*use.arguments[1].integer));
        const auto has_it = [&](SheetId sheet) {
            return sheet != SheetId::none &&
                   std::ranges::count(project_.sheets[index_of(sheet)].animations, name, &SheetAnimation::name) > 0;
        };
        if (std::ranges::any_of(sheets, has_it)) return;
        fault().error(use.arguments[1].place,
                      fmt::format("the sprite of \"{}\" has no animation \"{}\"", use.arguments[0].text, name),
                      "it belongs to another sprite");
    }

    const Project& project_;
    Warned& warned_;
    Diagnostics& diagnostics_;
    std::set<MapId> maps_;  // where the scripts start, and where they may warp to
    std::vector<const Level*> levels_;
    std::multimap<NameId, SheetId> actors_;
    std::set<NameId> zones_;
    bool is_complete_ = true;
    mutable size_t faults_ = 0;
};

class KnownMapCheck final : public WarpFollower {
public:
    KnownMapCheck(const Project& project, Warned& warned, Diagnostics& diagnostics) : project_(project) {
        checks_.reserve(project.maps.size());
        for (size_t map = 0; map < project.maps.size(); ++map)
            checks_.emplace_back(project, warned, diagnostics).add_map(static_cast<MapId>(map));
    }

    bool is_warp(const yarn::CommandUse& use) const override { return command_of(use) == Command::warp; }
    std::optional<MapId> destination_of(const yarn::CommandUse& warp) const override {
        const std::optional<int32_t> index = warp.arguments[0].integer;
        return index ? std::optional(project_.destinations[*index].map) : std::nullopt;
    }
    void visit(const yarn::CommandUse& use, Whereabouts where) override {
        checks_[index_of(where.map)].check(use, where.follows_warp);
    }

private:
    const Project& project_;
    std::vector<MapCheck> checks_;  // by MapId
};

bool concerns_a_map(const yarn::CommandUse& use) {
    return directs_an_actor(command_of(use)) || is_among(command_of(use), {Command::pan, Command::warp});
}

// Where it is not known which map a script is on, a name must be on one of those that it can get to.
void check_on_map(const Project& project, const RingContents& rings, MapId map, const std::vector<NodeId>& entries,
                  Warned& warned, Diagnostics& diagnostics) {
    MapCheck check(project, warned, diagnostics);
    check.add_map(map);
    const auto reached = rings.reached_from(entries);
    for (const auto* ring : reached) {
        for (const auto& [likeness, uses] : ring->commands) check.add_destination_of(*uses.front());
    }
    for (const auto* ring : reached) {
        for (const auto& [likeness, uses] : ring->commands) {
            if (!check.finds_fault(*uses.front())) continue;
            for (const yarn::CommandUse* use : uses) check.check(*use);
        }
    }
}

std::set<std::string_view> parameters_of_main_script(const format::Story& story, const yarn::CompiledScripts& scripts) {
    std::vector<NodeId> entries(story.button_nodes.begin(), story.button_nodes.end());
    entries.push_back(story.new_game);
    for (const format::Level& level : story.levels) {
        entries.push_back(level.enter);
        for (const format::Zone& zone : level.zones) entries.push_back(zone.node);
        for (const format::Actor& actor : level.actors) entries.insert(entries.end(), {actor.talk, actor.notice});
    }
    std::set<std::string_view> names;
    for (const yarn::NodeOutline* node : yarn::nodes_reached(scripts.nodes, entries)) {
        for (const auto& [name, place] : node->own.parameters_set) names.insert(name);
    }
    return names;
}

// Scripts that run side by side take turns in the middle of their commands, and have only one of each variable.
void check_shared_parameters(const format::Level& level, const RingContents& rings,
                             const std::set<std::string_view>& set_in_foreground, Diagnostics& diagnostics) {
    std::map<std::string_view, const format::Actor*> setters;
    for (const format::Actor& actor : level.actors) {
        if (actor.script == NodeId::none) continue;
        for (const auto* ring : rings.reached_from(std::array{actor.script})) {
            for (const Placed<std::string>* parameter : ring->parameters_set) {
                const auto& [name, place] = *parameter;
                if (setters.emplace(name, &actor).first->second == &actor && !set_in_foreground.contains(name))
                    continue;
                diagnostics.warning(
                    place, fmt::format("in the background, this may overwrite {} while another script uses it", name),
                    "give each script that runs at the same time a command with parameters of other names");
            }
        }
    }
}

}  // namespace

void check_scripts_against_maps(const Project& project, const format::Story& story,
                                const yarn::CompiledScripts& scripts, Diagnostics& diagnostics) {
    std::vector<NodeId> without_owner(story.button_nodes.begin(), story.button_nodes.end());
    std::vector<NodeId> in_background;
    const std::set<std::string_view> set_in_foreground = parameters_of_main_script(story, scripts);
    const RingContents rings(scripts.nodes, concerns_a_map);
    Warned warned;
    std::vector<std::vector<NodeId>> entries_by_map(story.levels.size());
    for (size_t map = 0; map < story.levels.size(); ++map) {
        const format::Level& level = story.levels[map];
        std::vector<NodeId>& entries = entries_by_map[map] = {level.enter};
        if (map == index_of(story.start.map)) entries.push_back(story.new_game);
        for (const format::Zone& zone : level.zones) entries.push_back(zone.node);
        without_owner.insert(without_owner.end(), entries.begin(), entries.end());
        for (const format::Actor& actor : level.actors) {
            entries.insert(entries.end(), {actor.talk, actor.notice, actor.script});
            in_background.push_back(actor.script);
        }
        check_shared_parameters(level, rings, set_in_foreground, diagnostics);
    }
    KnownMapCheck(project, warned, diagnostics).follow(scripts.nodes, entries_by_map);
    for (size_t map = 0; map < story.levels.size(); ++map)
        check_on_map(project, rings, static_cast<MapId>(map), entries_by_map[map], warned, diagnostics);
    for (const yarn::NodeOutline* node : yarn::nodes_reached(scripts.nodes, without_owner))
        check_without_owner(*node, diagnostics);
    for (const yarn::NodeOutline* node : yarn::nodes_reached(scripts.nodes, in_background))
        check_in_background(*node, diagnostics);
}

}  // namespace cw::tool
