// Maps that change as the game runs: conditions, animation, and one map after another.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include "tests/tool/bake/map/map_files.hpp"
#include "tests/tool/bake/map/map_tour.hpp"

namespace cw::test {
namespace {

// The tile steps through itself and those after it.
std::string animation(int tile, const std::vector<int>& durations) {
    std::string frames;
    for (int next = tile; const int duration : durations) {
        frames += fmt::format(R"(<frame tileid="{}" duration="{}"/>)", next++, duration);
    }
    return fmt::format(R"(<tile id="{}"><animation>{}</animation></tile>)", tile, frames);
}

std::string flag(uint32_t number) { return fmt::format("$flag{}", number); }

// Where the ground's tiles are: all in video memory, or streamed with or without room to spare.
enum class Housing { resident, by_place, shared };

class MapChanges : public testing::TestWithParam<Housing> {
protected:
    static bool streams() { return GetParam() != Housing::resident; }

    void add_ground(std::string inside = {}) {
        const int across = streams() ? 20 : 4;
        // Animated tiles take the room, even if they stop at their first frame.
        for (int tile = 100; GetParam() == Housing::shared && tile < 220; ++tile) inside += animation(tile, {0, 50});
        const uint32_t first = files.tileset(speckles(0, 5), across, inside);
        files.layer([=](int x, int y) { return first + noise(x, y) % (x % 4 == 0 ? 4 : across * across); });
    }

    static Housing housing_of(const MapTour& tour) {
        const format::MapLayer& ground = tour.baked.record->layers[0];
        return !ground.streamed ? Housing::resident : ground.slots_by_place ? Housing::by_place : Housing::shared;
    }

    MapFiles files{36, 28};
};

TEST_P(MapChanges, ManyLayersComeAndGo) {
    constexpr uint32_t flags = 14;
    add_ground();
    const uint32_t holed = files.tileset(with_holes(speckles(10, 4)), 2);
    const uint32_t solid = files.tileset(speckles(20, 4), 2);
    for (uint32_t layer = 0; layer < flags; ++layer) {
        files.layer(scatter(layer % 3 == 0 ? solid : holed, 4, 20 + layer), layer == 5 ? R"(name="above")" : "",
                    property("when", flag(layer)));
    }
    files.layer(scatter(holed, 4, 9), R"(opacity="0.5")");
    MapTour tour(files.write());
    EXPECT_EQ(tour.report(), "");
    EXPECT_EQ(tour.baked.conditions.size(), flags);
    EXPECT_EQ(tour.baked.cost.streamed, streams());
    ASSERT_TRUE(tour.jump_to({100, 90}));
    for (int round = 0; round < 4; ++round) {
        for (uint32_t number = 0; number < flags; ++number)
            tour.set(flag(number), noise(round, static_cast<int>(number)) % 3 != 0);
        // So many new tiles take a streamed map more than one frame.
        ASSERT_TRUE(streams() ? tour.jump_to({100 + round * 5, 90}) : tour.step({round * 5, -round}));
    }
    EXPECT_TRUE(tour.tour());
}

TEST_P(MapChanges, GroupsAndObjectsNeedAllTheirConditions) {
    add_ground();
    const uint32_t first = files.tileset(with_holes(speckles(10, 4)), 2);
    files.add("<group>" + property("when", "$night"));
    files.layer(scatter(first, 4, 5), {}, property("when", "$rain"));
    files.add(fmt::format(R"(<objectgroup><object id="1" gid="{}" x="45" y="70" width="16" height="16">{}</object>)"
                          "</objectgroup></group>",
                          first, property("when", "$rain")));
    MapTour tour(files.write());
    ASSERT_EQ(tour.baked.conditions.size(), 2);
    EXPECT_EQ(housing_of(tour), GetParam());
    ASSERT_TRUE(tour.jump_to({}));
    for (const auto& [condition, holds] : {std::pair{"$rain", true}, {"$night", true}, {"$rain", false}}) {
        tour.set(condition, holds);
        EXPECT_TRUE(tour.step()) << condition;
    }
}

TEST_P(MapChanges, AWholeScreenChangesWithoutGarbage) {
    add_ground();
    files.layer(scatter(files.tileset(speckles(10, 4), 20), streams() ? 400 : 9), R"(offsetx="0")",
                property("when", "$winter"));
    files.layer(scatter(files.tileset(with_holes(speckles(20, 4))), 16, 2), R"(name="above")");
    MapTour tour(files.write());
    for (const bool winter : {false, true, false}) {
        tour.set("$winter", winter);
        EXPECT_TRUE(tour.jump_to({35, 50}));
    }
}

TEST_P(MapChanges, AnimationsKeepTiledsTime) {
    add_ground(animation(0, {200, 400}) + animation(2, {200, 0, 100}));
    const GidAt flames = scatter(files.tileset(with_holes(speckles(10, 4)), 2, animation(0, {100, 100, 400})), 2, 20);
    // Where two animations overlap and one lags, Tiled has no picture to compare with.
    const auto clear_of_others = [&](int x, int y) { return x % 4 != 0 && noise(x, y) % 400 >= 4 ? flames(x, y) : 0; };
    files.layer(streams() ? clear_of_others : flames, R"(name="above" opacity="0.8")");
    MapTour tour(files.write());
    EXPECT_EQ(tour.report(), "");
    EXPECT_EQ(housing_of(tour), GetParam());
    if (streams()) tour.allow_animation_to_lag(4);
    ASSERT_TRUE(tour.jump_to({10, 20}));
    for (int frame = 0; frame < 120; ++frame) ASSERT_TRUE(tour.step(frame < 60 ? Point{2, 0} : Point{0, 3}));
    // Shared slots are at their slowest here, where nearly every tile that comes is new.
    EXPECT_LT(tour.most_cycles_walking(), GetParam() == Housing::shared ? 45'000 : 30'000);
    // A rushing camera leaves animation little of each frame.
    tour.allow_animation_to_lag(streams() ? 11 : 2);
    EXPECT_TRUE(tour.tour());
}

std::string housing_name(const testing::TestParamInfo<Housing>& test) {
    return std::array{"Resident", "ByPlace", "Shared"}[static_cast<size_t>(test.param)];
}

INSTANTIATE_TEST_SUITE_P(Map, MapChanges, testing::Values(Housing::resident, Housing::by_place, Housing::shared),
                         housing_name);

TEST(MapConditions, ThatHideEachOtherCostOneTileEach) {
    constexpr uint32_t layers = 200;
    MapFiles files(2, 2, 8, 8);
    const uint32_t first = files.tileset(speckles(0, 9), 15);
    for (uint32_t layer = 0; layer < layers; ++layer)
        files.layer(scatter(first + layer, 1), {}, property("when", flag(layer)));
    MapTour tour(files.write());
    EXPECT_EQ(tour.baked.cost.tiles, layers);
    tour.set(flag(7), true);
    tour.set(flag(150), true);
    EXPECT_TRUE(tour.jump_to({}));
}

TEST(MapConditions, WithTooManyCombinationsAreAnErrorAtTheirPlace) {
    MapFiles files(6, 6);
    const uint32_t first = files.tileset(
        [](int x, int y) { return y % 16 * 16 + x % 16 == y / 16 * 8 + x / 16 ? numbered_colour(0) : tool::Rgba{}; },
        8);
    for (uint32_t layer = 0; layer < 64; ++layer) {
        files.layer([=](int x, int y) { return x == 4 && y == 3 ? first + layer : 0; }, {},
                    property("when", flag(layer)));
    }
    EXPECT_THAT(MapUnderTest(files.write()).report(),
                testing::HasSubstr("at cell 4, 3, so many things with different `when`"));
}

TEST(MapConditions, OnAHiddenLayerGetAWarning) {
    MapFiles files(2, 2);
    files.layer(scatter(files.tileset(speckles(0, 3)), 4), R"(name="bridge" visible="0")", property("when", "$mended"));
    EXPECT_THAT(MapUnderTest(files.write()).report(), testing::HasSubstr("warning: the layer \"bridge\" is hidden"));
}

TEST(MapConditions, ThatTheMapLacksStopTheGame) {
    MapFiles files(2, 2);
    MapScreen screen(MapUnderTest(files.write()).baked);
    screen.set_condition(3, true);
    screen.run_frame();
    screen.run_frame();
    EXPECT_THAT(screen.emulator().panic().value_or(""), testing::HasSubstr("there is no condition 3 on this map"));
}

// Two maps that use the same 484 tiles in other places, one with other tiles, and one that needs several frames.
class MapWarps : public testing::Test {
protected:
    static tool::BakedTileMap bake(int across, uint32_t first_colour, uint32_t colours, int shift) {
        MapFiles files(across * 2, across * 2, 8, 8);
        const uint32_t first = files.tileset(speckles(first_colour, colours), across);
        files.layer(
            [=](int x, int y) { return first + (y * across * 2 + x + (y < across ? 0 : shift)) % (across * across); });
        return MapUnderTest(files.write()).baked;
    }

    // The same picture must come as from a fresh start. Gives the cycles of the last frame.
    int warp_to(size_t map, int frames = 1) {
        screen.show(map);
        int cycles = 0;
        while (frames-- > 0) cycles = screen.run_frame();
        MapScreen fresh(maps[map]);
        fresh.run_until_ready();
        EXPECT_EQ(difference(screen.emulator().screen(), fresh.emulator().screen()), "");
        return cycles;
    }

    std::array<tool::BakedTileMap, 4> maps{bake(22, 0, 15, 0), bake(22, 0, 15, 7), bake(22, 50, 14, 0),
                                           bake(28, 0, 99, 0)};
    MapScreen screen{maps};
};

TEST_F(MapWarps, LoadTilesOnlyIfTheyDiffer) {
    warp_to(0);
    EXPECT_LT(warp_to(1), 12'500);
    EXPECT_GT(warp_to(2), 24'000);
    warp_to(0);
}

TEST_F(MapWarps, MayComeDuringALoad) {
    warp_to(0);
    screen.show(3);
    screen.run_frame();
    EXPECT_FALSE(screen.ready());
    EXPECT_EQ(difference(screen.emulator().screen(), {}), "");
    warp_to(0);
    warp_to(3, 2);
}

TEST_F(MapWarps, LeaveAStillCameraNothingToDo) {
    screen.hide();
    screen.run_frame();
    const int without_map = screen.run_frame();
    warp_to(0);
    EXPECT_EQ(screen.run_frame(), without_map);
}

TEST_F(MapWarps, LoadTheTilesAgainAfterHiding) {
    warp_to(0);
    screen.hide();
    screen.run_frame();
    EXPECT_EQ(difference(screen.emulator().screen(), {}), "");
    EXPECT_GT(warp_to(1), 24'000);
}

}  // namespace
}  // namespace cw::test
