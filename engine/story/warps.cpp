// How the Director changes the map.
#include "engine/story/debug.hpp"
#include "engine/story/director.hpp"

namespace cw::story {

void Director::warp(const format::Destination& destination) {
    warp_ = destination;
    crew_.scenery->fade_out();
    if (reading_ == Reading::next_map) reading_ = Reading::nothing;
    int32_t budget = script_budget;
    if (crew_.scenery->is_dark()) take_warp(budget);
    if (warp_) update_hold();
}

void Director::set_stage(const format::Destination& destination) const {
    set_stage(destination, conditions_of(destination.map));
}

void Director::set_stage(const format::Destination& destination, const ConditionBits& conditions) const {
    Stage& stage = *crew_.stage;
    crew_.steering->reset();
    stage.enter(destination, conditions);
    crew_.rig->enter(stage);
    crew_.rig->aim(*crew_.camera, stage);
    crew_.scenery->show_map(stage);
    debug_block.map = destination.map;
    debug_block.map_low_byte = static_cast<uint8_t>(destination.map);
    debug_block.conditions = stage.conditions();
}

void Director::enter(format::Destination destination, const ConditionBits& conditions) {
    const Stage& stage = *crew_.stage;
    reading_ = Reading::nothing;
    set_stage(destination, conditions);
    crew_.scenery->arrive();
    if (stage.level().sets_music) crew_.audio->play_music(stage.level().music);
    arrival_ = stage.player().actor.cell;
    warp_.reset();
    is_own_step_ = false;

    main_thread().owner = ActorIndex::none;
    main_thread().directed.reset();
    match_background_scripts(nullptr);
    if (!script_is_running()) save_if_asked();  // by a script that a defeat has ended
    carry_out(flow_.after_arrival(stage.level(), script_is_running()));
    update_hold();
}

}  // namespace cw::story
