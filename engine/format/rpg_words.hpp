// The texts of the item, shop and battle screens. tool/project/rpg/words.cpp has their keys and their English.
#pragma once

#include <cstddef>
#include <cstdint>

namespace cw::format {

// In groups, of which a game has only those that it can show.
enum class RpgWord : uint8_t {
    money,

    items,
    nothing_here,

    buy,
    sell,
    leave,
    greeting,
    owned,
    how_many,
    thanks,
    too_dear,
    no_room,
    purse_full,

    party,
    skills,
    move_up,
    level,
    next_level,
    health,  // by Stat
    energy,
    attack,
    defence,
    speed,
    for_whom,
    no_effect,

    equipment,
    weapon,  // by Slot
    armour,
    charm,
    bare,

    do_attack,  // by Action::Kind
    do_skill,
    do_item,
    do_flee,
    ask_command,
    one_appears,
    many_appear,
    attacks,
    uses,
    critical,
    enemy_falls,
    hero_falls,
    fled,
    cannot_flee,
    won,
    experience,
    finds,
    level_up,
    learns,
    lost,
};
inline constexpr size_t rpg_words = static_cast<size_t>(RpgWord::lost) + 1;

// In bytes, in every language. The screens have room for what they put together from texts of these lengths.
inline constexpr size_t longest_rpg_value = 32;  // a pattern that stands at the right of a row
inline constexpr size_t longest_rpg_name = 100;
inline constexpr size_t longest_rpg_sentence = 500;

}  // namespace cw::format
