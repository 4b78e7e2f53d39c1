#pragma once

#include <array>
#include <cstdint>

#include "engine/story/actor.hpp"

namespace cw::story {

// Which of a map's actors are on which cell: one each, or two during a step. It is a hash table, so a map's size is no
// matter.
class Occupancy {
public:
    // Each actor's next claim must be claim_first().
    void clear() {
        // Volatile, or GCC calls memset in ROM.
        volatile uint32_t* const words = reinterpret_cast<uint32_t*>(chains_.data());
#pragma GCC unroll 4
        for (size_t word = 0; word < chains_.size() / 4; ++word) words[word] = 0;
    }

    void claim_first(ActorIndex actor, Cell cell) {
        held_[index_of(actor)] = 1;
        insert(2 * index_of(actor), cell);
    }

    // The actor must hold no more than one other cell.
    void claim(ActorIndex actor, Cell cell) {
        uint8_t& held = held_[index_of(actor)];
        const unsigned slot = held & 1;
        held = static_cast<uint8_t>(held | 1 << slot);
        insert(2 * index_of(actor) + slot, cell);
    }

    // Does nothing if the actor does not hold the cell.
    void release(ActorIndex actor, Cell cell) {
        for (uint8_t* link = &chains_[chain_of(cell)]; *link != 0; link = &next_[*link - 1]) {
            const size_t claim = *link - 1;
            if (claim / 2 != index_of(actor) || cells_[claim] != cell) continue;
            *link = next_[claim];
            held_[index_of(actor)] ^= static_cast<uint8_t>(1 << claim % 2);
            return;
        }
    }

    // False means that nobody is on the cell.
    bool may_hold(Cell cell) const { return chains_[chain_of(cell)] != 0; }

    // The first in the map's order of those on the cell who are `wanted`.
    template <class Wanted>
    ActorIndex find(Cell cell, Wanted wanted) const {
        ActorIndex first = ActorIndex::none;
        for (size_t link = chains_[chain_of(cell)]; link != 0; link = next_[link - 1]) {
            const auto actor = static_cast<ActorIndex>((link - 1) / 2);
            if (cells_[link - 1] == cell && actor < first && wanted(actor)) first = actor;
        }
        return first;
    }

private:
    static size_t chain_of(Cell cell) { return (cell.y & 15) * 16 + (cell.x & 15); }

    void insert(size_t claim, Cell cell) {
        uint8_t& chain = chains_[chain_of(cell)];
        cells_[claim] = cell;
        next_[claim] = chain;
        chain = static_cast<uint8_t>(claim + 1);
    }

    // A link is one more than the index of a claim, and 0 ends a chain.
    alignas(4) std::array<uint8_t, 16 * 16> chains_{};
    std::array<uint8_t, format::most_actors> held_{};  // a bit for each of the actor's two claims
    std::array<Cell, 2 * format::most_actors> cells_{};
    std::array<uint8_t, 2 * format::most_actors> next_{};
};

}  // namespace cw::story
