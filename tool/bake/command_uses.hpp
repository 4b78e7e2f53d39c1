// What the build can tell of one of a script's commands.
#pragma once

#include <optional>
#include <vector>

#include "engine/format/commands.hpp"
#include "tool/project/project.hpp"
#include "tool/project/script/reach.hpp"

namespace cw::tool {

// Nothing for a game's own commands.
std::optional<format::Command> command_of(const yarn::CommandUse& use);
bool is_among(std::optional<format::Command> command, std::initializer_list<format::Command> commands);

// Nothing for a cell or a direction.
std::optional<NameId> name_in(const yarn::KnownArgument& argument);

struct SpotArgument {
    const yarn::KnownArgument* argument;
    bool must_be_an_actor;
};
// The arguments that name an actor or a place, without which the game stops.
std::vector<SpotArgument> spots_in(const yarn::CommandUse& use);

// For an <<animate>>: whether that sheet has its animation, or one that a script puts on an actor does.
bool can_play(const yarn::CommandUse& animate, SheetId sheet, const Project& project);

}  // namespace cw::tool
