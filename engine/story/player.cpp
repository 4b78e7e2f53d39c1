// What the player's buttons and steps set off.
#include <algorithm>
#include <utility>

#include "engine/core/bits.hpp"
#include "engine/story/conditions.hpp"
#include "engine/story/director.hpp"
#include "engine/story/ground_rules.hpp"

namespace cw::story {
namespace {

using Kind = format::Zone::Kind;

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
        const Ground& ground = stage.ground();
        const Cell ahead = player.cell + player.facing;
        const Cell beyond = ground.faced_from(player.cell, player.facing);
        ActorIndex talker = stage.talker_at(ahead);
        if (talker == ActorIndex::none) talker = stage.talker_at(beyond);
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
        for (const Cell cell : {ahead, beyond, player.cell}) {
            if (const format::Zone* trigger = ground.zone_at(cell, player.facing, Kind::press_trigger)) {
                begin_script(trigger->node, ActorIndex::none);
                return true;
            }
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
    const format::Zone* edge = stage.ground().zone_at(outside, player.facing, Kind::edge);
    if (edge == nullptr) return;
    const format::Destination destination = edge->destination_from(outside);
    const format::Level& level = stage.story().levels[index_of(destination.map)];
    const ConditionBits conditions = evaluate_conditions_at(crew_.backstage->machine, level, destination.cell);
    if (may_cross_into({level, conditions}, destination.cell, player.facing)) warp(destination);
}

// Each trigger on the cell runs in turn. Then, unless one has moved the player, its warp is taken.
void Director::act_on_cell(const Actor& player) {
    is_own_step_ = false;
    const Ground& ground = crew_.stage->ground();
    if (!ground.at(player.cell).is_marked() || script_is_running()) return;
    const bool has_just_arrived = last_trigger_ == nullptr;
    if (has_just_arrived) facing_on_arrival_ = player.facing;
    last_trigger_ = ground.zone_at(player.cell, facing_on_arrival_, Kind::step_trigger, last_trigger_);
    if (last_trigger_ != nullptr) return begin_script(last_trigger_->node, ActorIndex::none);
    if (const format::Zone* zone = ground.zone_at(player.cell, facing_on_arrival_, Kind::warp)) {
        return warp(zone->destination_from(player.cell));
    }
    const format::Zone* area = ground.zone_at(player.cell, facing_on_arrival_, Kind::encounters);
    if (area != nullptr && has_just_arrived) crew_.backstage->adventure.step_in(area->encounters);
}

// It notices the player on coming into view, and not again until the view has been lost.
void Director::watch(Actor& lookout, const Actor& player) {
    if (is_holding_player_) return;
    const bool sees = lookout.is_present && is_in_view(*crew_.stage, lookout, player.cell);
    if (!std::exchange(lookout.sees_player, sees) && sees)
        begin_script(crew_.stage->record(lookout.index).notice, lookout.index);
}

}  // namespace cw::story
