#include "tool/play/live/walks.hpp"

#include "tool/play/scenario/walking.hpp"

namespace cw::tool::live {
namespace {

using Kind = format::Zone::Kind;

std::optional<StepText> step_to(std::string_view op, std::string_view name) {
    return name.empty() ? std::nullopt : std::optional(step_text(op, "to", name));
}

std::optional<StepText> talk_by_name(const scenario::Playthrough& game) {
    const format::DebugActor& player = game.state().player;
    const story::Ground ground = game.ground();
    const Cell ahead = player.cell + player.facing;
    const Cell beyond = ground.faced_from(player.cell, player.facing);
    for (const Cell cell : {ahead, beyond}) {
        for (size_t index = 0; index < game.level().actors.size(); ++index) {
            const format::DebugActor& actor = game.state().actors[index];
            const format::Actor& record = game.level().actors[index];
            if (actor.present && record.talk != NodeId::none && (actor.cell == cell || actor.from == cell))
                return step_to("talk", game.names().name_of(record.name));
        }
    }
    for (const Cell cell : {ahead, beyond, player.cell}) {
        if (const format::Zone* zone = ground.zone_at(cell, player.facing, Kind::press_trigger))
            return step_to("talk", game.names().name_of(zone->name));
    }
    return std::nullopt;
}

std::optional<StepText> walk_by_name(const scenario::Playthrough& game, const format::Zone* zone) {
    if (zone == nullptr) return std::nullopt;
    const std::string_view name = game.names().name_of(zone->name);
    if (!name.empty() || zone->kind == Kind::step_trigger) return step_to("walk", name);
    return step_to("walk", game.names().story->levels[index_of(zone->destination.map)].name.view());
}

}  // namespace

Encounter foresee(const scenario::Playthrough& game, uint16_t held, uint16_t pressed) {
    const format::DebugActor& player = game.state().player;
    const story::Ground ground = game.ground();
    if (!game.state().player_free) {
        const format::Zone* trigger = ground.zone_at(player.cell, player.facing, Kind::step_trigger);
        return {
            walk_by_name(game, trigger != nullptr ? trigger : ground.zone_at(player.cell, player.facing, Kind::warp))};
    }
    if ((pressed & bit_of(Button::a)) != 0) return {talk_by_name(game), {turn_text(player.facing), step_text("talk")}};
    const uint16_t acting = pressed & (game.names().story->bound_buttons | bit_of(Button::start));
    if (acting != 0) return {.on_the_cell = {press_text(acting)}};
    for (const Direction way : all_directions) {
        if ((held & bit_of(scenario::button_for(way))) == 0) continue;
        if (const format::Zone* edge = ground.zone_at(player.cell + way, way, Kind::edge))
            return {walk_by_name(game, edge), {press_text(bit_of(scenario::button_for(way)))}};
    }
    return {};
}

std::vector<StepTexts> walks_along(std::span<const Cell> path, const Encounter& encounter) {
    StepTexts by_corners;
    for (size_t index = 0; index < path.size(); ++index) {
        const bool is_straight =
            index > 0 && index + 1 < path.size() &&
            direction_towards(path[index - 1], path[index]) == direction_towards(path[index], path[index + 1]);
        if (!is_straight) by_corners.push_back(walk_text(path[index]));
    }
    std::vector<StepTexts> walks{{walk_text(path.back())}};
    // The last step decides which way the player faces.
    if (path.size() > 2) walks.push_back({walk_text(path[path.size() - 2]), walk_text(path.back())});
    if (path.size() > 1) walks.push_back(std::move(by_corners));
    for (StepTexts& walk : walks) walk.insert(walk.end(), encounter.on_the_cell.begin(), encounter.on_the_cell.end());
    if (encounter.by_name) walks.insert(walks.begin(), {*encounter.by_name});
    return walks;
}

}  // namespace cw::tool::live
