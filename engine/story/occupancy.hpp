#pragma once

#include <array>
#include <cstdint>

#include "engine/story/actor.hpp"

namespace cw::story {

// Who is on which cell. An actor holds one cell, or two during a step. It is a hash table, so a map's size is no
// matter.
class Occupancy {
public:
    enum class Hold : uint8_t { here, left_behind };

    void claim(ActorIndex actor, Hold hold, Cell cell) {
        const size_t index = claim_of(actor, hold);
        uint8_t& chain = chains_[chain_of(cell)];
        claims_[index] = {cell, chain, true};
        chain = static_cast<uint8_t>(index + 1);
    }

    void release(ActorIndex actor, Hold hold) {
        const size_t index = claim_of(actor, hold);
        Claim& claim = claims_[index];
        if (!claim.is_held) return;
        uint8_t* link = &chains_[chain_of(claim.cell)];
        while (*link != index + 1) link = &claims_[*link - 1].next;
        *link = claim.next;
        claim.is_held = false;
    }

    // The first in the map's order of those on the cell who are `wanted`.
    template <class Wanted>
    ActorIndex find(Cell cell, Wanted wanted) const {
        ActorIndex first = ActorIndex::none;
        for (size_t link = chains_[chain_of(cell)]; link != 0; link = claims_[link - 1].next) {
            const auto actor = static_cast<ActorIndex>((link - 1) / 2);
            if (claims_[link - 1].cell == cell && actor < first && wanted(actor)) first = actor;
        }
        return first;
    }

private:
    struct Claim {
        Cell cell;
        uint8_t next;  // links are one more than an index, and 0 ends a chain
        bool is_held;
    };

    static size_t claim_of(ActorIndex actor, Hold hold) { return 2 * index_of(actor) + index_of(hold); }
    static size_t chain_of(Cell cell) { return (cell.y & 31) * 32 + (cell.x & 31); }

    std::array<Claim, 2 * cast_size> claims_{};
    std::array<uint8_t, 32 * 32> chains_{};
};

}  // namespace cw::story
