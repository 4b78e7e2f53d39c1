#pragma once

#include "engine/story/rpg/battle.hpp"
#include "tool/play/scenario/playthrough.hpp"

namespace cw::tool::scenario {

// The running game's party as it stands, under the game's own rules.
class PartyCopy {
public:
    explicit PartyCopy(const Playthrough& game)
        : counts_(game.names().story->items.size()),
          party_(*game.names().story->rpg, inventory_,
                 game.emulator().read<format::PartyState>(game.state().rpg.party)) {
        inventory_.open(game.names().story->items.span(), counts_);
        for (uint32_t address = game.state().item_counts; uint16_t& count : counts_) {
            count = game.emulator().read<uint16_t>(address);
            address += sizeof(count);
        }
    }
    PartyCopy(const PartyCopy&) = delete;
    PartyCopy& operator=(const PartyCopy&) = delete;

    story::Party& operator*() { return party_; }
    story::Party* operator->() { return &party_; }

private:
    std::vector<uint16_t> counts_;
    story::Inventory inventory_;
    story::Party party_;
};

}  // namespace cw::tool::scenario
