// Guesses the steps that a free player's walk stands for.
#pragma once

#include "tool/play/live/step_text.hpp"

namespace cw::tool::live {

// What has brought a walk to its end, as seen just before.
struct Encounter {
    std::optional<StepText> by_name{};  // goes there from anywhere, and does it
    StepTexts on_the_cell{};            // does it from the walk's last cell
};

// If the frame with these buttons takes the player's turn. `pressed` are those of them that are new.
Encounter foresee(const scenario::Playthrough& game, uint16_t held, uint16_t pressed);

// Ways to write a walk over these cells, from the shortest to the most faithful.
std::vector<StepTexts> walks_along(std::span<const Cell> path, const Encounter& encounter);

}  // namespace cw::tool::live
