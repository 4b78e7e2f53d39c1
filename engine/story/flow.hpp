#pragma once

#include <utility>

#include "engine/format/story.hpp"

namespace cw::story {

// What follows when a step, a script, a warp or a battle ends. It knows neither time nor the screen, so the Director
// and the search for dead ends both go by it. Lookouts notice the player only when nothing follows.
class Flow {
public:
    struct Next {
        enum class Kind : uint8_t { nothing, enter_node, trigger, warp, encounters };

        Kind kind = Kind::nothing;
        const format::Zone* zone = nullptr;  // of the last three
    };

    // A step of the player's own.
    Next after_step(const auto& ground, Cell cell, Direction facing) {
        if (!ground.unchanged_at(cell).is_marked()) return {};
        if (const Next next = act_on_cell(ground, cell, facing); next.zone != nullptr) return next;
        const format::Zone* area = ground.zone_at(cell, facing, format::Zone::Kind::encounters);
        return {area != nullptr ? Next::Kind::encounters : Next::Kind::nothing, area};
    }

    // Once the map's conditions have been read again.
    Next after_script(const auto& ground, Cell cell) {
        runs_enter_node_ = std::exchange(enter_is_pending_, false);
        if (runs_enter_node_) return {Next::Kind::enter_node};
        return last_trigger_ != nullptr ? act_on_cell(ground, cell, facing_on_arrival_) : Next{};
    }

    Next after_arrival(const format::Level& level, bool script_is_running) {
        move_player();
        const bool is_due = !std::exchange(skips_enter_node_, false) && level.enter != NodeId::none;
        enter_is_pending_ = is_due && script_is_running;
        if (!is_due || script_is_running) return {};
        runs_enter_node_ = true;
        return {Next::Kind::enter_node};
    }

    // By a command, so that the rest of their cell's zones are left.
    void move_player() {
        last_trigger_ = nullptr;
        facing_on_arrival_ = {};
    }

    // It gives up the running script, for a node or else to put the player back. An `enter` node that was fighting does
    // not run again then, or the player might never get to move.
    void suffer_defeat(bool has_node) {
        move_player();
        skips_enter_node_ = std::exchange(runs_enter_node_, false) && !has_node;
        enter_is_pending_ = enter_is_pending_ && has_node;
    }

    bool operator==(const Flow&) const = default;

private:
    // Each trigger on the cell runs in turn, and then its warp is taken.
    Next act_on_cell(const auto& ground, Cell cell, Direction facing) {
        last_trigger_ = ground.zone_at(cell, facing, format::Zone::Kind::step_trigger, last_trigger_);
        facing_on_arrival_ = last_trigger_ != nullptr ? facing : Direction{};
        if (last_trigger_ != nullptr) return {Next::Kind::trigger, last_trigger_};
        const format::Zone* warp = ground.zone_at(cell, facing, format::Zone::Kind::warp);
        return {warp != nullptr ? Next::Kind::warp : Next::Kind::nothing, warp};
    }

    const format::Zone* last_trigger_ = nullptr;  // that ran on the player's cell
    Direction facing_on_arrival_{};               // there
    bool enter_is_pending_ = false;
    bool runs_enter_node_ = false;
    bool skips_enter_node_ = false;
};

}  // namespace cw::story
