// The search's Rules against the ROM, press by press.
#include <gtest/gtest.h>

#include <numeric>

#include "tests/tool/play/explore/crowded_game.hpp"
#include "tests/tool/play/explore/shadow.hpp"
#include "tool/play/explore/hands.hpp"

namespace cw::test {
namespace {

// What the player does with the menus, battles and shops that a press may lead to.
std::deque<explore::Deed> whims(Random& random) {
    using enum explore::Deed::Kind;
    std::deque<explore::Deed> deeds;
    for (int count = 0; count < 3; ++count) {
        deeds.push_back({option, 0, random.below(2)});
        deeds.push_back({random.below(3) == 0 ? flee : lose});
        deeds.push_back({random.below(2) == 0 ? buy : sell, static_cast<uint32_t>(random.below(2))});
    }
    return deeds;
}

std::vector<Glimpse> wander(explore::Hands& hands, const explore::Variables& variables, Random random, size_t presses) {
    constexpr std::array buttons{Button::down, Button::up, Button::left, Button::right, Button::a};
    std::vector<Glimpse> way;
    hands.begin(whims(random));
    while (way.size() < presses) {
        const format::DebugBlock& rom = hands.game().state();
        const auto pick = static_cast<size_t>(random.below(buttons.size()));
        Glimpse& glimpse = way.emplace_back(Glimpse{rom.map, {rom.player.cell, rom.player.facing}});
        if (pick < all_directions.size()) glimpse.step = all_directions[pick];
        for (explore::Level level = 0; level < variables.level_count(); ++level) {
            if (const auto value = hands.observe(variables.at(level)))
                glimpse.values.push_back({variables.at(level), *value});
        }
        std::deque<explore::Deed> deeds = whims(random);
        deeds.push_front({explore::Deed::Kind::button, static_cast<uint32_t>(buttons[pick])});
        hands.perform(deeds);
    }
    return way;
}

std::string text_of(std::span<const Glimpse> way) {
    std::string text;
    for (const auto& [map, pose, values, step] : way)
        text +=
            fmt::format("{}:{},{} {} ", index_of(map), pose.cell.x, pose.cell.y, step ? "dulr"[index_of(*step)] : 'A');
    return text;
}

TEST(Rules, LeadWhereTheRomGoes) {
    constexpr size_t presses = 60;
    std::vector<uint32_t> seeds(40);
    std::iota(seeds.begin(), seeds.end(), 1);
    // Rare ones: someone is put on a wall or on the player, two lookouts see at once, a walk could end on two sides,
    // a defeat puts the player back beside something that answers.
    seeds.insert(seeds.end(), {176, 280, 432, 1138, 1692, 1942, 2478, 10360, 12557, 20023});
    size_t borne_out = 0;
    for (const uint32_t seed : seeds) {
        const Sketch sketch = CrowdedGame(seed).sketch();
        SCOPED_TRACE(fmt::format("seed {}\n{}", seed, text_of(sketch)));
        const Explored explored(sketch);
        const tool::BuiltGame built = explored.build();
        const explore::Game game(explored.project, *explored.baked);
        const explore::Usage usage(game);
        explore::Variables variables(game, usage, {.keeps_unread = true});
        explore::Rules rules(game, usage, variables, {});
        explore::Hands hands(game, rules, built, 0);
        const std::vector<Glimpse> way = wander(hands, variables, Random(seed), presses);
        const auto [glimpses, difference] = Shadow(game, usage, variables).follow(way);
        EXPECT_EQ(difference, "") << "after " << text_of(std::span(way).first(glimpses + 1));
        borne_out += glimpses;
    }
    EXPECT_GE(borne_out, seeds.size() * presses * 9 / 10);
}

}  // namespace
}  // namespace cw::test
