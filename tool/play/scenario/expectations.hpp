#pragma once

#include "tool/play/scenario/playthrough.hpp"
#include "tool/play/scenario/steps.hpp"

namespace cw::tool::scenario {

// Throws the Failure for the first that is not met. The picture is not among them.
void expect_of_story(const Playthrough& game, const Expect& step);

}  // namespace cw::tool::scenario
