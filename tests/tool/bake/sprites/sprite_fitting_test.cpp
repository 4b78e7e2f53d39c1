#include "tool/bake/sprites/sprite_fitting.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <random>
#include <set>

namespace cw::tool {
namespace {

using testing::HasSubstr;

// Sheet 0 is the player's, and each other has one actor.
struct Troupe {
    size_t add(int first_colour, int colours, Point at = {}, int tiles = 4) {
        SheetNeeds& sheet = sheets.emplace_back(SheetNeeds{"s" + std::to_string(sheets.size()), {}, {}, tiles, 4});
        for (int i = 0; i < colours; ++i) sheet.colours.push_back({static_cast<Colour>(first_colour + i), 1});
        if (sheets.size() > 1) actors().push_back({sheets.size() - 1, at, at + Point{15, 15}, true, {"1,2"}});
        return sheets.size() - 1;
    }
    std::vector<Sighting>& actors() { return staging.stages[0].actors; }

    // Gives how many sheets lost colours.
    int fit() {
        Diagnostics diagnostics;
        fitted = fit_sprites(sheets, staging, diagnostics);
        report = diagnostics.report();
        int inexact = 0;
        for (size_t i = 0; i < sheets.size(); ++i) {
            inexact += std::ranges::includes(fitted[i].palette, colours_of(sheets[i].colours)) ? 0 : 1;
        }
        return inexact;
    }

    // The player's too.
    int banks_on_screen(Point corner) {
        std::set<ColourSet> palettes{fitted[0].palette};
        for (const Sighting& actor : actors()) {
            if (actor.last.x < corner.x || actor.first.x >= corner.x + 240) continue;
            if (actor.last.y >= corner.y && actor.first.y < corner.y + 160)
                palettes.insert(fitted[actor.sheet].palette);
        }
        int banks = 0;
        for (const ColourSet& palette : palettes) banks += banks_for(palette.size());
        return banks;
    }

    std::vector<SheetNeeds> sheets;
    Staging staging{{{"town"}}};
    std::vector<FittedSheet> fitted;
    std::string report;
};

TEST(SpriteFitting, KeepsEveryColourWhereSheetsCanShareOrNeverMeet) {
    Troupe small;
    Troupe large;
    Troupe apart;
    for (int i = 0; i < 40; ++i) {
        small.add(i * 5, 5);
        large.add(i, 20);
        apart.add(i * 100, 60, {i * 300, 0});
    }
    for (Troupe* troupe : {&small, &large, &apart}) {
        EXPECT_EQ(troupe->fit(), 0);
        EXPECT_LE(troupe->banks_on_screen({}), 16);
        EXPECT_EQ(troupe->report, "");
    }
}

TEST(SpriteFitting, GivesUpFewColoursOnACrowdedScreen) {
    Troupe troupe;
    for (int i = 0; i < 17; ++i) troupe.add(i == 1 ? 15 : i * 1500, 15);
    EXPECT_EQ(troupe.fit(), 2);
    EXPECT_EQ(troupe.fitted[0].palette, colours_of(troupe.sheets[0].colours));
    EXPECT_EQ(troupe.banks_on_screen({}), 16);
    EXPECT_EQ(std::ranges::count(troupe.fitted, "near 1,2 on the map \"town\"", &FittedSheet::crowded), 2);
}

TEST(SpriteFitting, LeavesRoomForOnePortraitAtATime) {
    Troupe troupe;
    for (int i = 0; i < 10; ++i) troupe.add(i * 100, 15);
    troupe.staging.guests = {{troupe.add(2000, 90), troupe.add(3000, 90), troupe.add(4000, 200)}};
    troupe.actors().resize(9);
    EXPECT_EQ(troupe.fit(), 1);
    EXPECT_EQ(troupe.fitted.back().palette.size(), 6U * 16 - 1);
}

TEST(SpriteFitting, NamesWhatToShrink) {
    Troupe giants;
    for (int i = 0; i < 17; ++i) giants.add(0, 15, {}, 64);
    giants.fit();
    EXPECT_THAT(giants.report, HasSubstr("error: the sprites near 1,2 on the map \"town\" need 1088 tiles"));
    EXPECT_THAT(giants.report, HasSubstr("\"s0\" (64), \"s1\" (64)"));
    giants.actors().back().is_certain = false;
    giants.fit();
    EXPECT_THAT(giants.report, HasSubstr("warning: the sprites near 1,2 on the map \"town\" may need 1088 tiles"));

    Troupe deep;
    for (int i = 0; i < 9; ++i) deep.add(0, 20, {}, 64);
    EXPECT_EQ(deep.fit(), 2);
    EXPECT_EQ(deep.report, "");

    Troupe chosen;
    for (int i = 0; i < 2; ++i) chosen.sheets[chosen.add(i * 1000, 200)].chosen_colours = 150;
    chosen.fit();
    EXPECT_THAT(chosen.report, HasSubstr("need 20 palettes at once, and there are 16"));
}

TEST(SpriteFitting, FitsEveryScreenOfARandomMap) {
    std::mt19937 random(1);
    const auto below = [&](int count) { return static_cast<int>(random() % count); };
    for (int round = 0; round < 5; ++round) {
        Troupe troupe;
        for (int i = 0; i < 40; ++i) troupe.add(below(600), 1 + below(i % 4 == 0 ? 60 : 15), {below(400), below(300)});
        troupe.fit();
        EXPECT_EQ(troupe.report, "");
        for (int screen = 0; screen < 200; ++screen)
            ASSERT_LE(troupe.banks_on_screen({below(400) - 100, below(300) - 80}), 16);
    }
}

}  // namespace
}  // namespace cw::tool
