#include "tool/import/aseprite/aseprite.hpp"

#include <gmock/gmock.h>

#include "tests/fixtures/aseprite_file.hpp"
#include "tests/support/paths.hpp"
#include "tool/import/png.hpp"
#include "tool/support/inputs.hpp"

namespace cw::test::ase {
namespace {

using tool::Rgba;
using tool::aseprite::read_sprite;
using tool::aseprite::Sprite;

constexpr Rgba none{};
constexpr Rgba red{255, 0, 0, 255};
constexpr Rgba green{0, 255, 0, 255};
constexpr Rgba blue{0, 0, 255, 255};

std::string dot(Cel where, Rgba colour) { return cel(where, 1, 1, rgba({colour})); }

std::optional<Sprite> read(const std::string& bytes, std::string& report) {
    const tool::SourceFile source("a.aseprite", bytes);
    tool::Diagnostics diagnostics;
    std::optional<Sprite> sprite = read_sprite(source, diagnostics);
    report = diagnostics.report();
    return sprite;
}

TEST(Aseprite, DrawsEachFeature) {
    const std::string old_palette = word(1) + byte(1) + byte(1) + byte(63) + byte(0) + byte(32);
    const struct {
        const char* name;
        Header header;
        std::vector<Frame> frames;
        std::vector<Rgba> last_frame;
    } cases[] = {
        {"a cel over the edge",
         {2, 1},
         {{{layer(), cel({.x = -1}, 2, 2, rgba({red, green, blue, blue}))}}},
         {green, none}},
        {"a raw cel", {}, {{{layer(), any_cel({}, 0, word(1) + word(1) + rgba({red}))}}}, {red}},
        {"colour under alpha 0", {}, {{{layer(), dot({}, {9, 9, 9, 0})}}}, {none}},
        {"grey", {.depth = 16}, {{{layer(), cel({}, 1, 1, "\x40\x80")}}}, {{64, 64, 64, 128}}},
        {"a transparent index",
         {2, 1, 8, 1, 1},
         {{{palette({red, green}), layer(), cel({}, 2, 1, {0, 1})}}},
         {red, none}},
        {"a background",
         {2, 1, 8, 1, 1},
         {{{palette({red, green}), layer({.flags = 9}), cel({}, 2, 1, {0, 1})}}},
         {red, green}},
        {"the old palette",
         {.depth = 8},
         {{{chunk(4, old_palette), layer(), cel({}, 1, 1, "\1")}}},
         {{63, 0, 32, 255}}},
        {"6 bits", {.depth = 8}, {{{chunk(0x11, old_palette), layer(), cel({}, 1, 1, "\1")}}}, {{255, 0, 130, 255}}},
        {"both palettes",
         {.depth = 8},
         {{{palette({red, green}), chunk(4, old_palette), layer(), cel({}, 1, 1, "\1")}}},
         {green}},
        {"a link under a new palette",
         {.depth = 8},
         {{{palette({red, green}), layer(), cel({}, 1, 1, "\1")}}, {{palette({blue}, 1), linked_cel({}, 0)}}},
         {blue}},
        {"layers in order", {}, {{{layer(), layer(), dot({1}, green), dot({0}, red)}}}, {green}},
        {"a z-index", {}, {{{layer(), layer(), dot({.z_index = 1}, red), dot({1}, green)}}}, {red}},
        {"a z-index stops at the background",
         {},
         {{{layer({.flags = 9, .blend_mode = 1}), layer(), dot({}, red), dot({.layer = 1, .z_index = -5}, green)}}},
         {green}},
        {"a z-index leaves a plain group",
         {},
         {{{layer({.type = 1}), layer({.level = 1}), layer(), dot({.layer = 1, .z_index = 5}, red), dot({2}, green)}}},
         {red}},
        {"but not a composed one",
         {.flags = 3},
         {{{layer({.type = 1}), layer({.level = 1}), layer(), dot({.layer = 1, .z_index = 5}, red), dot({2}, green)}}},
         {green}},
        {"which counts as one layer",
         {.flags = 3},
         {{{layer(), layer({.type = 1}), layer({.level = 1}), dot({.z_index = 1}, red), dot({2}, green)}}},
         {red}},
        {"opacity",
         {},
         {{{layer(), layer({.opacity = 128}), dot({}, red), dot({1, 0, 0, 128}, blue)}}},
         {{191, 0, 64, 255}}},
        {"no layer opacity", {.flags = 0}, {{{layer({.opacity = 0}), dot({}, red)}}}, {red}},
        {"hidden and reference layers",
         {},
         {{{layer({.flags = 0, .blend_mode = 1}), layer({.flags = 65}), dot({}, red), dot({1}, red)}}},
         {none}},
        {"a hidden group", {}, {{{layer({.flags = 0, .type = 1}), layer({.level = 1}), dot({1}, red)}}}, {none}},
        {"an old group", {}, {{{layer({.type = 1, .opacity = 0}), layer({.level = 1}), dot({1}, red)}}}, {red}},
        {"a faded group",
         {.flags = 3},
         {{{layer({.type = 1, .opacity = 100}), layer({.level = 1}), layer({.level = 1}), dot({1}, red),
            dot({2}, blue)}}},
         {{0, 0, 255, 100}}},
        {"flipped tiles",
         {8, 1},
         {{{tileset(2, 2, zeros(16) + rgba({red, green, blue, none})), layer({.type = 2}),
            tile_cel({}, {1 | flip_x, 0, 1 | flip_y, 1 | flip_diagonal | flip_x})}}},
         {green, red, none, none, blue, none, blue, red}},
    };
    for (const auto& [name, header, frames, last_frame] : cases) {
        std::string report;
        const std::optional<Sprite> sprite = read(file(header, frames), report);
        ASSERT_TRUE(sprite) << name << report;
        EXPECT_EQ(sprite->frames.back().image.pixels, last_frame) << name;
    }
}

TEST(Aseprite, GivesTagsAndTiming) {
    const std::string all = tags({{"on", 1, 3, 0, 2}, {"back", 0, 2, 1}, {"both", 0, 3, 2}, {"long", 1, 9, 3, 2}});
    std::string report;
    const Sprite sprite = read(file({}, {{{all}, 40}, {{}, 0}, {}, {}}), report).value();
    EXPECT_EQ(sprite.frames[0].milliseconds, 40);
    EXPECT_EQ(sprite.frames[1].milliseconds, 70);
    ASSERT_EQ(sprite.tags.size(), 4U);
    EXPECT_EQ(sprite.tags[0].name, "on");
    EXPECT_EQ(sprite.tags[0].repeats, 2);
    const std::vector<int> rounds[] = {{1, 2, 3, 1, 2, 3}, {2, 1, 0}, {0, 1, 2, 3, 2, 1}, {3, 2, 1, 2, 3}};
    for (size_t i = 0; i < 4; ++i) EXPECT_EQ(sprite.tags[i].frames(), rounds[i]);
}

TEST(Aseprite, NamesTheCauseOfEachFault) {
    std::vector<Frame> links(200, {{linked_cel({}, 0)}});
    links[0] = {{layer(), cel({}, 4000, 4000, "")}};
    Frame nested;
    for (int level = 0; level < 200; ++level) nested.chunks.push_back(layer({.type = 1, .level = level}));

    const std::pair<std::string, const char*> cases[] = {
        {"hello", "this is not an Aseprite file"},
        {file({}, {{{layer(), dot({}, red)}}}).substr(0, 160), "damaged: it ends too soon"},
        {file({}, {{{layer({.blend_mode = 1}), dot({}, red)}}}), "the layer \"ink\" has the blend mode Multiply"},
        {file({}, {{{dot({}, red)}}}), "a cel lies on no layer"},
        {file({}, {{{layer(), linked_cel({}, 0)}}}), "linked to one that is not there"},
        {file({}, {{{layer(), tile_cel({}, {1})}}}), "a tilemap has no tileset"},
        {file({}, {{{layer(), cel({}, 1, 1, zeros(100'000))}}}), "do not unpack to their size"},
        {file({65535, 65535}, {{}}), "too large"},
        {file({}, {{{layer(), cel({}, 65535, 65535, "")}}}), "too large"},
        {file({}, {{{tileset(65535, UINT32_MAX, ""), layer({.type = 2}), tile_cel({}, {1})}}}), "too large"},
        {file({}, links), "too large"},
        {file({}, {nested}), "nested more than 100 deep"},
    };
    for (const auto& [bytes, message] : cases) {
        std::string report;
        EXPECT_FALSE(read(bytes, report));
        EXPECT_THAT(report, testing::HasSubstr(message));
    }
}

TEST(Aseprite, DrawsThePublicFilesAsAsepriteExportedThem) {
    if (!suites_dir()) GTEST_SKIP() << "CARTWRIGHT_SUITES is not set";
    tool::Inputs inputs;
    int compared = 0;
    for (const auto& entry : std::filesystem::directory_iterator(*suites_dir() / "suites/aseprite")) {
        if (entry.path().extension() != ".aseprite") continue;
        const std::optional<Sprite> sprite = read_sprite(*inputs.read_bytes(entry.path()), inputs.diagnostics());
        ASSERT_TRUE(sprite) << inputs.diagnostics().report();
        const std::string stem = entry.path().parent_path() / entry.path().stem();
        if (stem.ends_with("/tileset")) continue;  // its picture is the list of its tiles
        for (size_t frame = 0; frame < sprite->frames.size(); ++frame) {
            std::string answer = stem + "_0" + std::to_string(frame + 1) + ".png";
            if (frame == 0 && !std::filesystem::exists(answer)) answer = stem + ".png";
            if (!std::filesystem::exists(answer)) continue;
            EXPECT_TRUE(tool::read_png(*inputs.read_bytes(answer), inputs.diagnostics()) == sprite->frames[frame].image)
                << answer;
            ++compared;
        }
    }
    EXPECT_EQ(compared, 19);
}

}  // namespace
}  // namespace cw::test::ase
