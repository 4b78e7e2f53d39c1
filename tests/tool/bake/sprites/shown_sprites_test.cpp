// From a project's files to the emulator's screen.

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "tests/fixtures/aseprite_file.hpp"
#include "tests/support/scratch.hpp"
#include "tool/bake/build.hpp"
#include "tool/emulator/emulator.hpp"
#include "tool/import/png.hpp"

namespace cw::tool {
namespace {

// Sheets of one `colours` have the same pixel values, so only their palettes tell them apart.
Image painted(int side, int colours, int blue) {
    Image image(side, side);
    for (int i = 1; i < side * side; ++i) {
        const int colour = i % colours;
        image.pixels[i] = {static_cast<uint8_t>(colour % 32 * 8), static_cast<uint8_t>(colour / 32 * 8),
                           static_cast<uint8_t>(blue * 8), 255};
    }
    return image;
}

// A map of one screen, with the actor of sheet i in cell 2i + 1 of its third row.
void write_sprite_project(const test::Scratch& folder, size_t actors) {
    std::string objects = R"(<object name="door" class="entrance" x="0" y="128" width="16" height="16"/>)";
    for (size_t i = 0; i < actors; ++i) {
        objects += fmt::format(R"(<object class="actor" x="{}" y="32" width="16" height="16">
            <properties><property name="sprite" value="s{}"/></properties></object>)",
                               32 * i + 16, i);
    }
    folder.write("maps/room.tmx", fmt::format(R"(<map width="15" height="10" tilewidth="16" tileheight="16"
        backgroundcolor="#00f800"><objectgroup>{}</objectgroup></map>)",
                                              objects));
    folder.write("game.toml", "start = \"room.door\"\nsprites.s0.frame = 8\n");
}

TEST(ShownSprites, HaveExactlyTheirColours) {
    namespace ase = test::ase;
    const std::vector<Image> images{painted(8, 7, 1), painted(16, 16, 2), painted(16, 16, 3), painted(16, 15, 4),
                                    painted(16, 130, 5)};
    const test::Scratch folder;
    write_sprite_project(folder, images.size());
    for (size_t i = 0; i < 4; ++i) folder.write(fmt::format("sprites/s{}.png", i), encode_png(images[i]));
    folder.write("sprites/s4.ASE",
                 ase::file({16, 16}, {{{ase::layer(), ase::cel({}, 16, 16, ase::rgba(images[4].pixels))}}}));

    Inputs inputs;
    const std::optional<BuiltGame> game = build_project({folder.path()}, inputs);
    ASSERT_EQ(inputs.diagnostics().report(), "");
    EXPECT_THAT(game->report, testing::HasSubstr("130 colours in 9 of 16 palettes, 8 of 1024 tiles a frame"));
    Emulator emulator(std::span<const std::byte>(game->rom));
    emulator.run_frames(60);
    ASSERT_EQ(emulator.fault(), std::nullopt);
    const Image screen = emulator.picture();
    for (int i = 0; const Image& image : images) {
        const int left = 32 * i++ + 24 - image.width / 2;
        for (int at = 0; const Rgba pixel : image.pixels) {
            const Rgba shown = screen.at(left + at % image.width, 48 - image.height + at / image.width);
            ASSERT_EQ(to_gba_colour(shown), to_gba_colour(pixel.alpha != 0 ? pixel : Rgba{0, 248, 0}))
                << i << ": " << at;
            ++at;
        }
    }
}

TEST(ShownSprites, SayWhatTheyLose) {
    const test::Scratch folder;
    write_sprite_project(folder, 3);
    Image shadow(8, 8);
    shadow.at(3, 2).alpha = 100;
    folder.write("sprites/s0.png", encode_png(shadow));
    folder.write("sprites/s1.png", encode_png(painted(16, 200, 1)));
    folder.write("sprites/s2.png", encode_png(painted(16, 200, 2)));

    Inputs inputs;
    const std::optional<BuiltGame> game = build_project({folder.path()}, inputs);
    const std::string report = inputs.diagnostics().report();
    ASSERT_TRUE(game) << report;
    EXPECT_THAT(report, testing::HasSubstr("clear or solid; the first is at 3,2 of frame 0"));
    EXPECT_THAT(report, testing::ContainsRegex("s2.png: warning: [0-9]+ of the sprite's 200 colours are replaced by "
                                               "the nearest that fit; the largest error is 1 of 31"));
    EXPECT_THAT(report, testing::HasSubstr("the sprites near 3,2 on the map \"room\" do not fit at once"));
    Emulator emulator(std::span<const std::byte>(game->rom));
    emulator.run_frames(60);
    EXPECT_EQ(emulator.fault(), std::nullopt);
}

}  // namespace
}  // namespace cw::tool
