#include "tool/bake/script_checks.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "engine/format/commands.hpp"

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

void check_background_script(const yarn::Reach& reach, const LevelActor& actor, Diagnostics& diagnostics) {
    const auto refuse = [&](Place place, std::string_view deed) {
        diagnostics.error(place, fmt::format("a background script may not {}", deed),
                          fmt::format("{} runs this as an actor's \"script\"", describe(actor.script.place)));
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

// A node that one map runs, and whether an actor runs it.
struct Entry {
    NodeId node;
    const LevelActor* owner = nullptr;
};

class MapCheck {
public:
    MapCheck(const Project& project, const yarn::Reach& reach, MapId map, Diagnostics& diagnostics)
        : project_(project), diagnostics_(diagnostics), maps_{map} {
        for (const yarn::CommandUse& use : reach.commands) {
            if (command_of(use) == Command::warp && use.arguments[0].integer) {
                maps_.insert(project.destinations[*use.arguments[0].integer].map);
            }
        }
    }

    void check(const yarn::CommandUse& use, const LevelActor* owner) const {
        const std::optional<Command> command = command_of(use);
        if (directs_an_actor(command)) check_spot(use.arguments[0], true, owner);
        if (is_among(command, {Command::walk, Command::face, Command::place}))
            check_spot(use.arguments[1], false, owner);
        if (command == Command::pan) check_spot(use.arguments[0], false, owner);
        if (is_among(command, {Command::follow, Command::unfollow}) && name_in(use.arguments[0]) == NameId::player) {
            diagnostics_.error(use.arguments[0].place, "the player cannot follow the player",
                               "name the actor who follows");
        }
    }

private:
    void check_spot(const yarn::KnownArgument& argument, bool must_be_an_actor, const LevelActor* owner) const {
        if (!argument.integer || Spot(*argument.integer).is_direction()) return;
        const std::optional<NameId> name = name_in(argument);
        if (name == NameId::self && owner == nullptr) {
            diagnostics_.error(argument.place, "\"self\" is nobody here, since no actor starts this script",
                               "name the actor");
        }
        if (name == NameId::self || name == NameId::player) return;

        std::vector<std::string> searched;
        for (const MapId map : maps_) {
            const Level& level = project_.maps[index_of(map)].level;
            const auto is_named = [&](const auto& object) { return object.record.name == name; };
            const bool is_there = !name ? level.contains(Spot(*argument.integer).cell() - level.origin)
                                        : std::ranges::any_of(level.actors, is_named) ||
                                              (!must_be_an_actor && std::ranges::any_of(level.zones, is_named));
            if (is_there || !project_.maps[index_of(map)].drawing) return;
            searched.push_back("\"" + level.name + "\"");
        }
        // A condition may keep it from running there, so it is no error; if it does run, the game stops.
        diagnostics_.warning(argument.place,
                             fmt::format("\"{}\" is not on the map {}, from which this can run", argument.text,
                                         list_names(searched, "or")),
                             "the game would stop here");
    }

    const Project& project_;
    Diagnostics& diagnostics_;
    std::set<MapId> maps_;  // where the script starts, and where it may warp to
};

}  // namespace

void check_scripts_against_maps(const Project& project, const format::Story& story,
                                const yarn::CompiledScripts& scripts, Diagnostics& diagnostics) {
    for (size_t map = 0; map < story.levels.size(); ++map) {
        const format::Level& level = story.levels[map];
        std::vector<Entry> entries{{level.enter}};
        if (map == index_of(story.start.map)) entries.push_back({story.new_game});
        for (const format::Zone& zone : level.zones) entries.push_back({zone.node});
        for (size_t index = 0; const format::Actor& actor : level.actors) {
            const LevelActor& source = project.maps[map].level.actors[index++];
            for (const NodeId node : {actor.talk, actor.notice, actor.script}) entries.push_back({node, &source});
            if (actor.script != NodeId::none)
                check_background_script(scripts.reach_from(actor.script), source, diagnostics);
        }
        for (const auto [node, owner] : entries) {
            if (node == NodeId::none) continue;
            const yarn::Reach reach = scripts.reach_from(node);
            const MapCheck check(project, reach, static_cast<MapId>(map), diagnostics);
            for (const yarn::CommandUse& use : reach.commands) check.check(use, owner);
        }
    }
}

}  // namespace cw::tool
