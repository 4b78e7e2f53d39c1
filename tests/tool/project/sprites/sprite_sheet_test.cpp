#include "tool/project/sprite_sheet.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "engine/format/grid.hpp"
#include "tests/fixtures/aseprite_file.hpp"
#include "tool/import/png.hpp"

namespace cw::tool {
namespace {

namespace ase = test::ase;

std::string timeline_file(const std::vector<ase::Tag>& tags, int frames = 6, int side = 24) {
    std::vector<ase::Frame> all(frames, {{}, 125});
    all[0].chunks = {ase::tags(tags)};
    return ase::file({side, side}, all);
}

std::string png_file(int columns, int rows) { return encode_png(Image(16 * columns, 16 * rows, {9, 9, 9, 255})); }

// The size, every animation with its frames and ticks, then what stands and walks to the left and upwards.
std::string describe_sheet(const std::string& bytes, const std::string& settings) {
    Inputs inputs;
    inputs.add("a", bytes);
    const TomlDocument document(inputs.add("game.toml", settings), inputs.diagnostics());
    const SpriteSheet sheet = read_sprite_sheet({"a", "a"}, document.root(), inputs);
    if (inputs.diagnostics().failed()) return inputs.diagnostics().report();
    std::string text = fmt::format("{} of {}x{};", sheet.frames.size(), sheet.frame.width, sheet.frame.height);
    for (const SheetAnimation& animation : sheet.animations) {
        text += " " + animation.name;
        for (const auto [frame, ticks] : animation.steps) text += fmt::format(" {}/{}", frame, ticks);
        text += ";";
    }
    for (const Direction way : {Direction::left, Direction::up}) {
        text += fmt::format(" [{}, {}]", sheet.animations[sheet.stand[index_of(way)]].name,
                            sheet.animations[sheet.walk[index_of(way)]].name);
    }
    return text + inputs.diagnostics().report();
}

TEST(SpriteSheet, GetsItsFramesAndAnimations) {
    const struct {
        std::string file;
        const char* settings;
        const char* expected;
    } cases[] = {
        {png_file(2, 1), "", "2 of 16x16; stand 0/0; walk 1/8 0/8; [stand, walk] [stand, walk]"},
        {png_file(3, 4), "", "stand_left 4/0; walk_left 3/8 4/8 5/8 4/8;"},
        {png_file(3, 4), "animations.idle = { frames = [1, 2], seconds = 0.5 }", "[idle, walk_left] [idle, walk_up]"},
        {timeline_file({}, 3), "", "3 of 24x24; stand 0/0; walk 0/8 1/7 2/8; [stand, walk]"},
        {timeline_file({}, 1), "", "1 of 24x24;"},
        {timeline_file({}, 1), "frame = [8, 12]", "6 of 8x12;"},
        {timeline_file({}, 1, 80), "", "25 of 16x16;"},
        {timeline_file({{"Idle", 0, 1}, {"Walk-Left", 2, 4, 2}}), "",
         "Idle 0/8 1/7; Walk-Left 2/8 3/7 4/8 3/7; stand_left 2/0; [stand_left, Walk-Left] [Idle, Idle]"},
        {timeline_file({{"up", 4, 5}, {"idle up", 3, 3}, {"walk", 1, 2}}), "",
         "stand 1/0; [stand, walk] [idle up, up]"},
        {timeline_file({{"open", 0, 1, 0, 1}}), "", "open 0/8 1/7 1/0; stand 0/0; [stand, stand]"},
        {timeline_file({{"open", 0, 1}}), "animations.open = [5]", "24x24; open 5/8; stand"},
        {timeline_file({{"Tag", 0, 1}, {"Tag", 2, 3}}), "", "warning: two tags are called \"Tag\""},
        {timeline_file({{"spin", 0, 5, 0, 65535}}), "", "error: the tags of a sprite may play 65533 frames in all"},
        {timeline_file({}, 2, 65), "", "error: the canvas is 65x65 pixels"},
        {timeline_file({}), "frame = 8", "game.toml:1:9: error: this Aseprite file has frames of its own"},
        {png_file(1, 1), "frame = 12", "no whole number of 12x12 frames"},
    };
    for (const auto& [file, settings, expected] : cases)
        EXPECT_THAT(describe_sheet(file, settings), testing::HasSubstr(expected));
}

}  // namespace
}  // namespace cw::tool
