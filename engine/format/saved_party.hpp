// How the party's values are numbered for saving. Their names are in tool/bake/save/saved_names.cpp.
//
// No value holds an id, which the author's next release may change. A hero has a place in the party, and a piece of
// equipment has a bit for each place that wears it. So heroes and items can be added, removed, moved and renamed.
#pragma once

#include "engine/format/rpg.hpp"

namespace cw::format {

enum class PartyValue : uint8_t { money, luck, danger, last_outcome, size, count };
// A place counts from 1, and is 0 outside the party.
enum class HeroValue : uint8_t { place, level, experience, health, energy, count };

inline constexpr uint32_t first_hero_value = index_of(PartyValue::count);
inline constexpr uint32_t values_of_a_hero = index_of(HeroValue::count);
// One for each ItemId follows.
inline constexpr uint32_t first_wearers_value = first_hero_value + most_heroes * values_of_a_hero;

}  // namespace cw::format
