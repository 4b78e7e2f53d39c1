// Plays the heroes' side of a battle by a stated policy. It needs only the rules, and no running game.
#pragma once

#include <array>
#include <string_view>

#include "engine/story/rpg/battle.hpp"

namespace cw::tool::scenario {

enum class Policy : uint8_t {
    attack,   // plain attacks on the weakest enemy
    careful,  // heals whoever is down to two fifths, and else takes the skill or attack that does most
    flee,     // attacks only where there is no fleeing
};
inline constexpr std::array<std::string_view, 3> policy_names{"attack", "careful", "flee"};

// For the hero who is to act. It is always allowed.
story::Action choose_action(const story::Battle& battle, Policy policy);

}  // namespace cw::tool::scenario
