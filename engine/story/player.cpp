// What the player's buttons and steps set off.
#include <utility>

#include "engine/core/bits.hpp"
#include "engine/story/director.hpp"
#include "engine/story/ground_rules.hpp"

namespace cw::story {
namespace {

bool is_in_view(const Stage& stage, const Actor& lookout, Cell target) {
    return has_clear_view(lookout.cell, lookout.facing, stage.record(lookout.index).sight, target, [&](Cell cell) {
        return blocks_the_view(stage.ground().at(cell)) ||
               (stage.may_be_taken(cell) && stage.blocker_at(cell, lookout.index) != ActorIndex::none);
    });
}

}  // namespace

// Gives whether it has started a script or the pause menu.
bool Director::press(const Actor& player) {
    Stage& stage = *crew_.stage;
    const Buttons& buttons = *crew_.buttons;
    if (!is_seeded_) seed_chance();
    if (buttons.pressed(Button::a)) {
        const auto [talker, trigger] =
            answer_to_a(stage.ground(), player.cell, player.facing, [&](Cell cell) { return stage.talker_at(cell); });
        if (talker != ActorIndex::none) {
            // A chest that has been opened keeps its pose.
            if (stage.story().actors_turn_to_talk && stage.cast().actor(talker).look < Actor::Look::animating) {
                const Body body = stage.cast().body(talker);
                stage.turn(body, body.actor.is_stepping() ? direction_towards(body.actor.cell, player.cell)
                                                          : opposite(player.facing));
            }
            begin_script(stage.record(talker).talk, talker);
            return true;
        }
        if (trigger != nullptr) {
            begin_script(trigger->node, ActorIndex::none);
            return true;
        }
    }
    const uint32_t bound = buttons.pressed_bits() & stage.story().bound_buttons;
    if (bound != 0) begin_script(stage.story().button_nodes[lowest_bit(bound)], ActorIndex::none);
    if (bound == 0 && buttons.pressed(Button::start)) ask_for_pause();
    return is_holding_player_;
}

void Director::walk(const Body& player, Direction way, format::Speed speed) {
    Stage& stage = *crew_.stage;
    is_own_step_ = stage.try_step(player, way, speed);
    if (is_own_step_) return;

    const Cell ahead = player.actor.cell + way;
    if (!stage.level().contains(ahead)) return walk_off_the_edge(player.actor);
    // A tap only turns the player to a follower who has something to say.
    constexpr int ticks_of_pushing = 12;
    if (std::exchange(last_push_, ticks_) != ticks_ - 1) first_push_ = ticks_;
    if (stage.talker_at(ahead) == ActorIndex::none || ticks_ - first_push_ >= ticks_of_pushing)
        is_own_step_ = stage.try_changing_places(speed);
}

void Director::walk_off_the_edge(const Actor& player) {
    const Stage& stage = *crew_.stage;
    const Cell outside = player.cell + player.facing;
    const format::Zone* edge = stage.ground().zone_at(outside, player.facing, format::Zone::Kind::edge);
    if (edge == nullptr) return;
    const format::Destination destination = edge->destination_from(outside);
    const format::Level& level = stage.story().levels[index_of(destination.map)];
    const GroundBy beyond(
        level, [&](format::When when) { return crew_.backstage->machine.holds(level.conditions[index_of(when)]); });
    if (may_cross_into(beyond, destination.cell, player.facing)) warp(destination);
}

void Director::act_on_cell(const Actor& player) {
    is_own_step_ = false;
    if (!script_is_running()) carry_out(flow_.after_step(crew_.stage->ground(), player.cell, player.facing));
}

void Director::watch(Actor& lookout, const Actor& player) {
    const bool sees = lookout.is_present && is_in_view(*crew_.stage, lookout, player.cell);
    if (notices(lookout.sees_player, sees, !is_holding_player_))
        begin_script(crew_.stage->record(lookout.index).notice, lookout.index);
}

}  // namespace cw::story
