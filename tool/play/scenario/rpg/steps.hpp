// The steps for fighting, shopping and the party's menus.
#pragma once

#include <optional>
#include <string>

#include "engine/format/rpg_state.hpp"
#include "tool/play/scenario/rpg/tactics.hpp"
#include "tool/support/source.hpp"

namespace cw::tool::scenario {

using Name = Placed<std::string>;

// In the order of format::Outcome.
inline constexpr std::array<std::string_view, 4> outcome_names{"none", "won", "lost", "fled"};

// The rest of a battle.
struct Fight {
    Policy policy = Policy::careful;
    bool may_lose = false;
    std::optional<Name> until;  // a part of a line at which it stops early
};

// One hero's action.
struct Act {
    story::Action::Kind kind{};
    std::optional<Name> skill;
    std::optional<Name> item;
    std::optional<Name> on;  // a hero or an enemy
};

struct Trade {
    bool sells = false;
    Name item;
    int count = 1;
};

struct LeaveShop {};

// These two go through the pause menu. With no hero named it is the first.
struct Use {
    std::optional<Name> item;
    std::optional<Name> skill;
    std::optional<Name> by;
    std::optional<Name> on;
};

struct Equip {
    Name item;
    std::optional<Name> on;
    bool takes_off = false;
};

// Some of the keys of `expect`.
struct PartyExpectation {
    bool is_given() const { return money || hero || outcome; }

    std::optional<Placed<int>> money;
    std::optional<Placed<format::Outcome>> outcome;
    std::optional<Name> hero;  // whom the rest are about
    std::optional<Placed<bool>> in_party;
    std::optional<Placed<int>> level;
    std::optional<Placed<int>> health;
    std::optional<Placed<int>> energy;
    std::optional<Name> wears;
};

}  // namespace cw::tool::scenario
