#include "engine/story/occupancy.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <vector>

#include "engine/core/random.hpp"

namespace cw::story {
namespace {

TEST(Occupancy, AgreesWithAPlainTableWhereCellsShareChains) {
    Random random(3);
    Occupancy occupancy;
    std::array<std::vector<Cell>, format::most_actors> model;
    const auto any_cell = [&] { return Cell::at(16 * random.below(4) + random.below(3), 16 * random.below(4)); };
    for (int round = 0; round < 5000; ++round) {
        const auto actor = static_cast<ActorIndex>(random.below(format::most_actors));
        std::vector<Cell>& held = model[index_of(actor)];
        const Cell cell = held.size() == 2 ? held[random.below(2)] : any_cell();
        if (std::erase(held, cell) > 0 || random.below(4) == 0) {
            occupancy.release(actor, cell);
        } else {
            occupancy.claim(actor, held.emplace_back(cell));
        }

        const Cell asked = any_cell();
        ActorIndex first = ActorIndex::none;
        for (size_t other = model.size(); other-- > 0;) {
            if (other != index_of(actor) && std::ranges::count(model[other], asked) > 0)
                first = static_cast<ActorIndex>(other);
        }
        ASSERT_EQ(occupancy.find(asked, [&](ActorIndex other) { return other != actor; }), first);
    }
}

}  // namespace
}  // namespace cw::story
