// The steps of a scenario, as they are written.
#pragma once

#include "tool/play/live/start.hpp"
#include "tool/play/scenario/playthrough.hpp"

namespace cw::tool::live {

struct StepText {
    std::string json;
    // A step that would do nothing is left out.
    enum class Needless : uint8_t { never, at_cell, if_facing, with_nothing_to_read } needless = Needless::never;
    Cell cell{};
    Direction facing{};
};
using StepTexts = std::vector<StepText>;

// `keys` is JSON, such as `"to": "door"`.
StepText step_text(std::string_view op, std::string_view keys = {});
// The same with one key, whose value is a text.
StepText step_text(std::string_view op, std::string_view key, std::string_view text);

// The cell is as Tiled numbers it.
StepText walk_text(Cell cell);
StepText turn_text(Direction facing);
StepText press_text(uint16_t buttons);
StepText continue_text();
// With the beginning of the open line.
StepText continue_until_text(const scenario::Playthrough& game);
StepText expect_line_text(const scenario::Playthrough& game);

// One frame for each of `buttons`, exactly.
StepTexts frames_text(std::span<const uint16_t> buttons);

// Nothing for a power-on with no file of saves.
StepTexts start_text(const Start& start, const std::string& saves_file);

// Where the player is, what is being said, and all that is not as in a new game.
StepTexts expect_state_text(const scenario::Playthrough& game);

std::string scenario_text(const StepTexts& steps);

}  // namespace cw::tool::live
