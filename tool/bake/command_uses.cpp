#include "tool/bake/command_uses.hpp"

#include <algorithm>

namespace cw::tool {

using format::Command;
using format::Spot;

std::optional<Command> command_of(const yarn::CommandUse& use) {
    if (use.id >= HostId::first_external) return std::nullopt;
    return static_cast<Command>(index_of(use.id) & ~size_t{format::starts_only});
}

bool is_among(std::optional<Command> command, std::initializer_list<Command> commands) {
    return command && std::ranges::count(commands, *command) > 0;
}

std::optional<NameId> name_in(const yarn::KnownArgument& argument) {
    if (!argument.integer) return std::nullopt;
    const Spot spot(*argument.integer);
    return spot.is_cell() || spot.is_direction() ? std::nullopt : std::optional(spot.name());
}

std::vector<SpotArgument> spots_in(const yarn::CommandUse& use) {
    using enum Command;
    const std::optional<Command> command = command_of(use);
    const bool directs_an_actor =
        is_among(command, {wait_for, walk, face, place, show, hide, follow, unfollow, sprite, animate, emote});
    std::vector<SpotArgument> spots;
    for (size_t index = 0; index < use.arguments.size(); ++index) {
        const yarn::KnownArgument& argument = use.arguments[index];
        const bool is_actor = index == 0 && directs_an_actor;
        const bool is_place = argument.names == yarn::NameKind::place;
        if ((is_actor || is_place) && argument.integer && !Spot(*argument.integer).is_direction())
            spots.push_back({&argument, is_actor});
    }
    return spots;
}

bool can_play(const yarn::CommandUse& animate, SheetId sheet, const Project& project) {
    if (!animate.arguments[1].integer) return true;
    const std::string& name = project.names.name(static_cast<NameId>(*animate.arguments[1].integer));
    const auto has_it = [&](SheetId one) {
        return one != SheetId::none &&
               std::ranges::count(project.sheets[index_of(one)].animations, name, &SheetAnimation::name) > 0;
    };
    return has_it(sheet) || std::ranges::any_of(project.costumes, has_it);
}

}  // namespace cw::tool
