// Maps that ask more of the hardware than it plainly has.
#include <gmock/gmock.h>

#include "engine/video/layout.hpp"
#include "tests/tool/bake/map/map_files.hpp"
#include "tests/tool/bake/map/map_tour.hpp"
#include "tool/bake/colour/colours.hpp"

namespace cw::test {
namespace {

using testing::HasSubstr;

// Every cell has a tile of its own.
void add_unique_layer(MapFiles& map, int side, const PixelAt& pixel_at, std::string_view attributes = {}) {
    const uint32_t first = map.tileset(pixel_at, side);
    map.layer([=](int column, int row) { return first + row * side + column; }, attributes);
}

TEST(MapFitting, MergesFlippedTiles) {
    const PixelAt tile = speckles(0, 9);
    MapFiles files(8, 8, 8, 8);
    files.layer(
        scatter(files.tileset([&](int x, int y) { return tile(x < 8 ? x : 15 - x, y < 8 ? y : 15 - y); }, 2), 4));
    MapTour tour(files.write());
    EXPECT_EQ(tour.baked.cost.tiles, 1);
    EXPECT_TRUE(tour.jump_to({}));
}

TEST(MapFitting, PacksFifteenPalettes) {
    // Each tile has a few colours of one of 15 palettes, and those share three.
    const auto pixel = [](int x, int y) {
        const uint32_t tile = noise(x / 8, y / 8);
        const uint32_t shade = noise(static_cast<int>(tile), static_cast<int>(noise(x, y) % 7)) % 15;
        return numbered_colour(shade < 3 ? shade : tile % 15 * 15 + shade);
    };
    MapFiles files(24, 24, 8, 8);
    add_unique_layer(files, 24, pixel);
    MapTour tour(files.write());
    EXPECT_EQ(tour.report(), "");
    EXPECT_FALSE(tour.baked.record->layers[0].deep);
    EXPECT_EQ(tour.baked.cost.palettes, 15);
    EXPECT_TRUE(tour.tour());
}

TEST(MapFitting, GivesEightBitsOnlyToTheLayerThatNeedsThem) {
    MapFiles files(20, 14);
    files.layer(scatter(files.tileset(speckles(0, 229)), 16));
    files.layer(scatter(files.tileset(with_holes(speckles(300, 10))), 16, 3), R"(name="above")");
    MapTour tour(files.write());
    EXPECT_EQ(tour.report(), "");
    EXPECT_EQ(tour.baked.cost.colours, 239);
    EXPECT_TRUE(tour.baked.record->layers[0].deep);
    EXPECT_FALSE(tour.baked.record->layers[1].deep);
    EXPECT_TRUE(tour.tour());
}

TEST(MapFitting, UsesASecondLayerWhereEightBitsWouldNotFit) {
    const PixelAt plain = speckles(0, 15);
    const PixelAt rich = speckles(0, 24);
    MapFiles files(40, 40, 8, 8);
    add_unique_layer(files, 40, [&](int x, int y) { return (x / 8 + y / 8) % 9 == 0 ? rich(x, y) : plain(x, y); });
    add_unique_layer(files, 40, with_holes(speckles(50, 9)), R"(name="above")");
    MapTour tour(files.write());
    EXPECT_EQ(tour.report(), "");
    EXPECT_EQ(tour.baked.cost.backgrounds, 3);
    EXPECT_TRUE(tour.tour());
}

TEST(MapFitting, KeepsUpTo1600TilesWithoutStreaming) {
    MapFiles files(60, 60, 8, 8);
    files.layer(scatter(files.tileset(speckles(0, 15), 30), 900));
    files.layer(scatter(files.tileset(with_holes(speckles(20, 15)), 20), 400, 2));
    files.layer(scatter(files.tileset(with_holes(speckles(40, 15)), 17), 289, 2));
    MapTour tour(files.write());
    EXPECT_GT(tour.baked.cost.tiles, 1500);
    EXPECT_FALSE(tour.baked.cost.streamed);
    EXPECT_TRUE(tour.tour());
}

TEST(MapFitting, Streams16384Tiles) {
    MapFiles files(128, 128, 8, 8);
    add_unique_layer(files, 128, speckles(0, 15));
    MapTour tour(files.write());
    EXPECT_EQ(tour.report(), "");
    EXPECT_EQ(tour.baked.cost.tiles, 16'384);
    EXPECT_TRUE(tour.baked.cost.streamed);
    EXPECT_TRUE(tour.tour());
    EXPECT_LT(tour.most_cycles_walking(), 30'000);
}

TEST(MapFitting, StreamsEightBitTilesThatComeAgain) {
    MapFiles files(90, 70, 8, 8);
    files.layer(scatter(files.tileset(speckles(0, 100), 36), 36 * 36));
    MapTour tour(files.write());
    EXPECT_TRUE(tour.baked.record->layers[0].deep);
    EXPECT_TRUE(tour.baked.cost.streamed);
    EXPECT_TRUE(tour.tour());
    EXPECT_LT(tour.most_cycles_walking(), 30'000);
}

TEST(MapFitting, FlattensLayersWhoseScreensWouldNotFitApart) {
    MapFiles files(48, 48, 8, 8);
    add_unique_layer(files, 48, speckles(0, 5));
    add_unique_layer(files, 48, with_holes(speckles(10, 5)));
    add_unique_layer(files, 48, with_holes(speckles(20, 5)), R"(name="above")");
    MapTour tour(files.write());
    EXPECT_EQ(tour.report(), "");
    EXPECT_EQ(tour.baked.cost.backgrounds, 2);
    EXPECT_TRUE(tour.tour());
}

TEST(MapFitting, NamesTheScreenThatFitsInNoArrangement) {
    MapFiles files(80, 80, 8, 8);
    for (const char* factor : {R"(parallaxx="0.9")", "", R"(parallaxx="1.1")"}) {
        const uint32_t first = files.tileset(with_holes(speckles(0, 9)), 32);
        files.layer(
            [=](int x, int y) { return x >= 40 && x < 72 && y >= 30 && y < 52 ? first + y % 32 * 32 + x % 32 : 0; },
            factor);
    }
    MapUnderTest map(files.write());
    EXPECT_THAT(map.report(), HasSubstr("error: the map does not fit the GBA: its backgrounds need 705 + 705 + 705 "
                                        "different tiles of 8x8 pixels on one screen, the most at cell 40, 30"));
    EXPECT_TRUE(map.baked.record->layers.empty());
}

TEST(MapFitting, JoinsTheNearestParallaxFactorsAndSaysSo) {
    MapFiles files(20, 14);
    const uint32_t first = files.tileset(with_holes(speckles(0, 9)));
    for (const char* layer : {R"(parallaxx="0.2")", R"(parallaxx="0.5")", R"(name="hills" parallaxx="0.9")", ""}) {
        files.layer(scatter(first, 16, 2), layer);
    }
    MapUnderTest map(files.write());
    EXPECT_THAT(map.report(),
                HasSubstr("warning: the layer \"hills\" moves with the parallax factor 1, 1 in place of 0.9, 1"));
    EXPECT_EQ(map.inputs.diagnostics().all().size(), 1);
    EXPECT_EQ(map.baked.cost.backgrounds, 3);
}

TEST(MapFitting, WarnsOfSoftPixelsOverAnotherParallaxFactor) {
    MapFiles files(20, 14);
    const uint32_t first = files.tileset(speckles(0, 9));
    files.layer(scatter(first, 16), R"(parallaxx="0.5")");
    files.layer(scatter(first, 16), R"(opacity="0.7")");
    EXPECT_THAT(MapUnderTest(files.write()).report(), HasSubstr("warning: half-transparent pixels"));
}

TEST(MapFitting, OnlyPixelsThatAreMostlySolidHideActors) {
    for (const auto& [opacity, hides] : {std::pair{R"(opacity="0.5")", false}, {R"(opacity="0.9")", true}}) {
        MapFiles files(4, 4);
        files.layer(scatter(files.tileset(speckles(0, 3)), 16));
        files.layer(scatter(files.tileset(speckles(9, 3)), 16, 2), opacity, property("Above", "true"));
        const MapUnderTest map(files.write());
        EXPECT_FALSE(map.baked.record->layers[0].above_actors);
        EXPECT_EQ(map.baked.record->layers.span().back().above_actors, hides) << opacity;
    }
}

TEST(MapFitting, RefusesAHugeMapAtOnce) {
    tool::tiled::Map map{.width = 1024, .height = 1024, .tile_width = 1 << 20, .tile_height = 64};
    map.layers.emplace_back().content = tool::tiled::ImageLayer{std::make_shared<tool::Image>(8, 8)};
    tool::Diagnostics diagnostics;
    tool::bake_tile_map(map, diagnostics);
    EXPECT_THAT(diagnostics.report(), HasSubstr("a map may have the area of 32768x32768"));
}

// The largest error of any pixel on the screen.
int error_on_screen(const tool::BakedTileMap& baked, const tool::Image& wanted) {
    MapScreen screen(baked);
    screen.run_until_ready();
    const tool::Image shown = screen.emulator().picture();
    int error = 0;
    for (int y = 0; y < shown.height; ++y) {
        for (int x = 0; x < shown.width; ++x) {
            const tool::Rgba pixel = x < wanted.width && y < wanted.height ? wanted.at(x, y) : tool::Rgba{};
            error = std::max(error, tool::channel_error(to_gba_colour(shown.at(x, y)), to_gba_colour(pixel)));
        }
    }
    return error;
}

TEST(MapFitting, GetsTheNearestColoursAtFourBitsWhereEightWouldNotFit) {
    const auto ground = [](int x, int y) {
        const auto grain = static_cast<int>(noise(x, y) % 9);
        return tool::Rgba{static_cast<uint8_t>(x * 3 / 4 + grain), static_cast<uint8_t>(y * 3 / 4),
                          static_cast<uint8_t>(grain), 255};
    };
    const PixelAt roofs = with_holes(speckles(0, 4));
    MapFiles files(40, 40, 8, 8);
    add_unique_layer(files, 40, ground);
    add_unique_layer(files, 40, roofs, R"(name="above")");
    MapUnderTest map(files.write());
    EXPECT_THAT(map.report(), HasSubstr("colours are replaced by the nearest"));
    EXPECT_FALSE(map.baked.record->layers[0].deep);
    const tool::Image wanted =
        make_image(320, 320, [&](int x, int y) { return roofs(x, y).alpha != 0 ? roofs(x, y) : ground(x, y); });
    EXPECT_LE(error_on_screen(map.baked, wanted), 3);
}

TEST(Picture, OfAnySizeWith239ColoursIsExact) {
    const tool::Image image = make_image(237, 155, speckles(0, 239));
    tool::Diagnostics diagnostics;
    const tool::BakedTileMap baked = tool::bake_picture(image, {}, diagnostics);
    EXPECT_EQ(diagnostics.report(), "");
    EXPECT_EQ(baked.record->width, 237);
    EXPECT_EQ(error_on_screen(baked, image), 0);
}

TEST(Picture, WithMoreColoursGetsTheNearestAndATrueWarning) {
    const tool::Image image = make_image(screen_size.width, screen_size.height, [](int x, int y) {
        return tool::Rgba{static_cast<uint8_t>(x), static_cast<uint8_t>(y), static_cast<uint8_t>((x + y) / 2), 255};
    });
    tool::Diagnostics diagnostics;
    const int error = error_on_screen(tool::bake_picture(image, {}, diagnostics), image);
    EXPECT_THAT(error, testing::AllOf(testing::Gt(0), testing::Le(2)));
    EXPECT_THAT(diagnostics.report(), HasSubstr("colours are replaced by the nearest that fit; the largest error is " +
                                                std::to_string(error) + " of 31"));
    EXPECT_FALSE(diagnostics.failed());
}

}  // namespace
}  // namespace cw::test
