#pragma once

#include "tool/play/scenario/playthrough.hpp"
#include "tool/play/scenario/steps.hpp"

namespace cw::tool::scenario {

constexpr Button button_for(Direction way) {
    return std::array{Button::down, Button::up, Button::left, Button::right}[index_of(way)];
}

// The game must be waiting for the player. These throw a Failure.
void walk(Playthrough& game, const Walk& step);
void talk(Playthrough& game, const Talk& step);

}  // namespace cw::tool::scenario
