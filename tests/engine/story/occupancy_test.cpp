#include "engine/story/occupancy.hpp"

#include <gtest/gtest.h>

#include <map>

#include "engine/core/random.hpp"

namespace cw::story {
namespace {

TEST(Occupancy, AgreesWithAPlainTableWhereCellsShareChains) {
    Random random(3);
    Occupancy occupancy;
    std::map<std::pair<ActorIndex, Occupancy::Hold>, Cell> model;
    const auto any_cell = [&] { return Cell::at(32 * random.below(4) + random.below(3), 32 * random.below(4)); };
    for (int round = 0; round < 5000; ++round) {
        const auto actor = static_cast<ActorIndex>(random.below(cast_size));
        const auto hold = static_cast<Occupancy::Hold>(random.below(2));
        occupancy.release(actor, hold);
        model.erase({actor, hold});
        if (random.below(2) == 0) occupancy.claim(actor, hold, model[{actor, hold}] = any_cell());

        const Cell asked = any_cell();
        ActorIndex first = ActorIndex::none;
        for (const auto& [claim, cell] : model) {
            if (cell == asked && claim.first != actor) first = std::min(first, claim.first);
        }
        ASSERT_EQ(occupancy.find(asked, [&](ActorIndex other) { return other != actor; }), first);
    }
}

}  // namespace
}  // namespace cw::story
