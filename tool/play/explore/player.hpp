// Plays a searched game to an ending on its ROM, and writes down the steps.
//
// The ROM has its own luck. Wherever it comes to another state than the way expects, a new way is found from there.
#pragma once

#include "tool/bake/build.hpp"
#include "tool/play/explore/search.hpp"

namespace cw::tool::explore {

struct Play {
    std::string scenario{};
    std::string failure{};       // empty if it has reached an ending
    std::optional<Deed> deed{};  // at which it failed
};

Play play_to_the_end(const Game& game, Search& search, const BuiltGame& built);

}  // namespace cw::tool::explore
