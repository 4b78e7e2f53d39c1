// How the Director reads a map's conditions: in one tick where it can, and else in several.
#include <utility>

#include "engine/story/debug.hpp"
#include "engine/story/director.hpp"

namespace cw::story {
namespace {

constexpr int32_t cost_of_a_reading = 1'500;  // in cycles, beside the conditions themselves

}  // namespace

void Director::refresh_conditions(int32_t& budget) {
    const format::Level& level = crew_.stage->level();
    if (level.conditions.empty()) return;
    crew_.backstage->conditions.start(level);
    reading_ = Reading::this_map;
    go_on_reading(budget);
}

void Director::refresh_conditions() {
    int32_t budget = no_limit;
    if (reading_ != Reading::next_map) return refresh_conditions(budget);
    ConditionReader& reader = crew_.backstage->conditions;
    reader.start(crew_.stage->story().levels[index_of(warp_->map)]);
    reader.read(crew_.backstage->machine, budget);
}

void Director::take_warp(int32_t& budget) {
    static constexpr ConditionBits none{};
    const format::Level& level = crew_.stage->story().levels[index_of(warp_->map)];
    if (level.conditions.empty()) return enter(*warp_, none);
    if (std::exchange(reading_, Reading::next_map) != Reading::next_map) crew_.backstage->conditions.start(level);
    go_on_reading(budget);
}

void Director::go_on_reading(int32_t& budget) {
    ConditionReader& reader = crew_.backstage->conditions;
    if (!reader.read(crew_.backstage->machine, budget)) return;
    if (reading_ == Reading::next_map) {
        if (budget > 0) enter(*warp_, reader.bits());  // or else in the next tick: a full map needs most of one
        return;
    }
    reading_ = Reading::nothing;
    budget -= cost_of_a_reading;
    apply_conditions(reader.bits());
    if (main_thread().wait == Thread::Wait::ending) act_after_script();
}

void Director::apply_conditions(const ConditionBits& conditions) {
    Stage& stage = *crew_.stage;
    if (conditions == stage.conditions()) return;
    const ConditionBits old_conditions = stage.conditions();
    stage.set_conditions(conditions);
    debug_block.conditions = conditions;
    crew_.scenery->show_conditions(stage);
    const Ground before(stage.level(), old_conditions);
    match_background_scripts(&before);
}

ConditionBits Director::conditions_of(MapId map) const {
    return evaluate_conditions(crew_.backstage->machine, crew_.stage->story().levels[index_of(map)]);
}

}  // namespace cw::story
