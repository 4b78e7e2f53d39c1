// Each starts and ends with the game waiting for the player, and throws a Failure if it cannot be done.
#pragma once

#include "tool/play/scenario/playthrough.hpp"
#include "tool/play/scenario/rpg/steps.hpp"

namespace cw::tool::scenario {

void fight(Playthrough& game, const Fight& step);
void act_in_battle(Playthrough& game, const Act& step);

void trade(Playthrough& game, const Trade& step);
void leave_shop(Playthrough& game, const LeaveShop& step);
void use(Playthrough& game, const Use& step);
void equip(Playthrough& game, const Equip& step);

void expect_of_party(const Playthrough& game, const PartyExpectation& expected);

}  // namespace cw::tool::scenario
