#pragma once

#include <vector>

#include "engine/story/rpg/party.hpp"

namespace cw::tool::explore {

// A party with nothing and nobody, on which to try the game's own rules.
class SpareParty {
public:
    explicit SpareParty(const format::Story& story, uint32_t money = 0)
        : counts_(story.items.size()), party_(*story.rpg, inventory_, {.money = money}) {
        inventory_.open(story.items.span(), counts_);
    }
    SpareParty(const SpareParty&) = delete;
    SpareParty& operator=(const SpareParty&) = delete;

    void begin_game() { party_.start(party_.tables(), inventory_); }
    story::Party* operator->() { return &party_; }

private:
    std::vector<uint16_t> counts_;
    story::Inventory inventory_;
    story::Party party_;
};

}  // namespace cw::tool::explore
