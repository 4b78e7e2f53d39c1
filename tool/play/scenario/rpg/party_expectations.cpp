#include <fmt/core.h>

#include <algorithm>

#include "tool/play/scenario/rpg/party_copy.hpp"
#include "tool/play/scenario/rpg/play_steps.hpp"

namespace cw::tool::scenario {
namespace {

void expect_number(const std::optional<Placed<int>>& wanted, std::string_view subject, int actual) {
    if (wanted && wanted->value != actual)
        throw Failure(fmt::format("expected {} to be {}, but it is {}", subject, wanted->value, actual), wanted->place);
}

}  // namespace

void expect_of_party(const Playthrough& game, const PartyExpectation& expected) {
    PartyCopy party(game);
    expect_number(expected.money, "the money", party->money());
    if (const format::Outcome actual = party->state().last_outcome;
        expected.outcome && expected.outcome->value != actual) {
        throw Failure(fmt::format(R"(expected the last battle's outcome to be "{}", but it is "{}")",
                                  outcome_names[index_of(expected.outcome->value)], outcome_names.at(index_of(actual))),
                      expected.outcome->place);
    }
    if (!expected.hero) return;

    const std::string name = in_quotes(expected.hero->value);
    const auto hero = static_cast<HeroId>(game.names().heroes.at(expected.hero->value));
    if (const bool wanted = !expected.in_party || expected.in_party->value; party->has(hero) != wanted) {
        throw Failure(fmt::format("expected {} {}to be in the party, but they are{}", name, wanted ? "" : "not ",
                                  wanted ? " not" : ""),
                      expected.hero->place);
    }
    const format::HeroState& state = (*party)[hero];
    expect_number(expected.level, "the level of " + name, party->level(hero));
    expect_number(expected.health, "the health of " + name, state.health);
    expect_number(expected.energy, "the energy of " + name, state.energy);
    if (expected.wears && std::ranges::count(state.equipment, game.names().items.at(expected.wears->value)) == 0)
        throw Failure(fmt::format("expected {} to wear {}, but they do not", name, in_quotes(expected.wears->value)),
                      expected.wears->place);
}

}  // namespace cw::tool::scenario
