#pragma once

#include "engine/story/rpg/battle.hpp"
#include "engine/story/rpg/screens/desk.hpp"

namespace cw::story {

// The messages that end a battle: its outcome, its spoils, and who has grown.
class BattleNews {
public:
    BattleNews() = default;
    BattleNews(const Battle& battle, const Spoils& spoils) : battle_(&battle), spoils_(spoils) {}

    // In the desk's caption phrase. Empty after the last.
    std::string_view next(Desk& desk);

private:
    void tell_of_spoils(Desk& desk, Phrase& phrase);
    void tell_of_growth(Desk& desk, Phrase& phrase);

    const Battle* battle_ = nullptr;
    Spoils spoils_;
    bool has_told_outcome_ = false;
    size_t next_item_ = 0;
    size_t next_hero_ = 0;
    std::optional<size_t> next_lesson_;  // once that hero's level has been told
};

}  // namespace cw::story
