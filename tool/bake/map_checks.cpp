#include "tool/bake/map_checks.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <ranges>
#include <set>

#include "tool/bake/command_uses.hpp"
#include "tool/bake/node_rings.hpp"
#include "tool/bake/whereabouts.hpp"

namespace cw::tool {
namespace {

using format::Command;
using format::Spot;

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

    void check(const yarn::CommandUse& use, Warp warp = Warp::none) const {
        const std::optional<Command> command = command_of(use);
        if (is_among(command, {Command::follow, Command::unfollow}) && name_in(use.arguments[0]) == NameId::player) {
            fault().error(use.arguments[0].place, "the player cannot follow the player", "name the actor who follows");
        }
        if (!is_complete_ || command == Command::unfollow) return;
        for (const auto& [argument, must_be_an_actor] : spots_in(use)) {
            if (!use.is_guarded) check_spot(*argument, must_be_an_actor, warp);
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

    void report_self_after(Warp warp, const yarn::KnownArgument& argument) const {
        const auto report = warp == Warp::just_before ? &Diagnostics::error : &Diagnostics::warning;
        (fault().*report)(argument.place, "\"self\" is nobody after a warp", "name the actor");
    }

    void check_spot(const yarn::KnownArgument& argument, bool must_be_an_actor, Warp warp) const {
        const std::optional<NameId> name = name_in(argument);
        if (warp != Warp::none && name == NameId::self) return report_self_after(warp, argument);
        const bool is_there =
            name ? *name < NameId::first_of_the_game || actors_.contains(*name) ||
                       (!must_be_an_actor && zones_.contains(*name))
                 : holds_for_the_cell(argument, [](const Level& level, Cell cell) { return level.contains(cell); });
        if (is_there) return;
        Diagnostics& diagnostics = fault();
        if (!warned_.insert(&argument).second) return;
        if (warp == Warp::just_before) {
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
        if (!actor || (actor != NameId::player && !actors_.contains(*actor))) return;
        if (actor == NameId::player && can_play(use, project_.player_sheet, project_)) return;
        for (auto [wearer, end] = actors_.equal_range(*actor); wearer != end; ++wearer) {
            if (can_play(use, wearer->second, project_)) return;
        }
        fault().error(
            use.arguments[1].place,
            fmt::format("the sprite of \"{}\" has no animation \"{}\"", use.arguments[0].text, use.arguments[1].text),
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
        checks_[index_of(where.map)].check(use, where.warp);
    }

private:
    const Project& project_;
    std::vector<MapCheck> checks_;  // by MapId
};

bool concerns_a_map(const yarn::CommandUse& use) { return command_of(use) == Command::warp || !spots_in(use).empty(); }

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

}  // namespace

void check_names_on_maps(const Project& project, std::span<const yarn::NodeOutline> nodes,
                         std::span<const std::vector<NodeId>> entries_by_map, Diagnostics& diagnostics) {
    const RingContents rings(nodes, concerns_a_map);
    Warned warned;
    KnownMapCheck(project, warned, diagnostics).follow(nodes, entries_by_map);
    for (size_t map = 0; map < entries_by_map.size(); ++map)
        check_on_map(project, rings, static_cast<MapId>(map), entries_by_map[map], warned, diagnostics);
}

}  // namespace cw::tool
