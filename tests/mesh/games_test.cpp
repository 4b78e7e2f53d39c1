#include <gmock/gmock.h>

#include <algorithm>

#include "tests/fixtures/mesh_scenes.hpp"
#include "tests/fixtures/same_on_desktop.hpp"
#include "tests/rom/specimens.hpp"
#include "tests/support/scratch.hpp"

namespace cw::test {
namespace {

using enum Button;
using tool::Emulator;
using tool::Image;

TEST(MeshKernels, DrawTheSamePixelsAsTheDesktop) {
    static MeshWorld world;
    std::vector<std::string> expected;
    for (int number = 0; number < scenes_on_both_platforms; ++number) {
        make_any_scene(world, number);
        draw_scene(world);
        expected.push_back(std::to_string(shown_page_checksum()));
    }
    expected.emplace_back("exit 0");
    Emulator emulator(specimen("mesh_scenes"));
    while (emulator.log().size() < expected.size() && !emulator.fault() && emulator.frames_run() < 2000)
        emulator.run_frame();
    EXPECT_EQ(emulator.fault(), std::nullopt);
    EXPECT_EQ(emulator.log(), expected);
}

TEST(MeshExamples, LookTheSameOnTheDesktopAndKeepSixtyFramesASecond) {
    for (const std::string name : {"simple_cube", "spinning_shapes", "lighting"}) {
        SCOPED_TRACE(name);
        Emulator emulator(output_dir() / "examples" / (name + ".gba"));
        expect_the_same_on_desktop(emulator, "examples/" + name, {{45}, {40, {left}}, {7, {a}}});
        emulator.run_frames(300, bit_of(left));
        EXPECT_THAT(emulator.dropped_frames(), testing::IsEmpty());
    }
}

TEST(MeshCode, IsOnlyInGamesThatListIt) {
    const auto symbols_of = [](const char* elf) {
        return Scratch().run({"arm-none-eabi-nm", "-C", output_dir() / elf}).output;
    };
    const auto has_mesh_code = testing::ContainsRegex("cw::mesh::|cw::Mesh|cw::Axes|cw::shapes|cw_fill_triangles");
    EXPECT_THAT(symbols_of("examples/simple_cube.elf"), has_mesh_code);
    // The first includes every header of the engine, and the second is every story game.
    for (const char* elf : {"examples/fireflies.elf", "gba/runtime/runtime.elf"})
        EXPECT_THAT(symbols_of(elf), testing::AllOf(testing::HasSubstr("cw::Panel"), testing::Not(has_mesh_code)))
            << elf;
}

// The parameter is whether the systems are listed backwards.
class MeshOrMap : public testing::TestWithParam<bool> {
protected:
    MeshOrMap() {
        emulator.finish_booting();
        emulator.run_frames(8, GetParam() ? bit_of(select) : 0);
    }

    // Every picture from the press until all is still.
    std::vector<Image> press(uint16_t buttons) {
        std::vector<Image> pictures;
        for (int frame = 0; frame < 8; ++frame) {
            emulator.run_frame(frame == 0 ? buttons : 0);
            pictures.push_back(emulator.picture());
        }
        EXPECT_EQ(emulator.fault(), std::nullopt);
        return pictures;
    }

    // `front` over `back`, where black is clear.
    static Image over(const Image& front, Image back) {
        for (size_t at = 0; at < back.pixels.size(); ++at) {
            if (to_gba_colour(front.pixels[at]) != 0) back.pixels[at] = front.pixels[at];
        }
        return back;
    }

    Emulator emulator{output_dir() / "tests/mesh/mesh_or_map.gba"};
};

TEST_P(MeshOrMap, SwitchingShowsNoGarbageAndKeepsSpritesAndText) {
    const Image front = emulator.picture();
    ASSERT_GT(std::ranges::count_if(front.pixels, [](tool::Rgba pixel) { return to_gba_colour(pixel) != 0; }), 3000);
    const Image map = press(bit_of(a)).back();
    press(bit_of(a));
    const Image scene = press(bit_of(b)).back();
    EXPECT_TRUE(scene != front && scene != map && map != front);
    EXPECT_TRUE(over(front, map) == map);
    EXPECT_TRUE(over(front, scene) == scene);

    const std::pair<uint16_t, const Image*> steps[] = {
        {bit_of(a), &map},
        {bit_of(a), &scene},
        {bit_of(a) | bit_of(b), &map},
        {bit_of(a) | bit_of(b), &scene},
        {bit_of(b), &front},
        {bit_of(b), &scene},
        {bit_of(a), &map},
    };
    const Image* before = &scene;
    for (const auto& [buttons, after] : steps) {
        const std::vector<Image> pictures = press(buttons);
        int between = 0;
        for (const Image& picture : pictures) {
            if (picture == *before || picture == *after) continue;
            ++between;
            EXPECT_TRUE(picture == over(front, Image(240, 160, picture.at(0, 0))));
        }
        EXPECT_LE(between, 2);
        EXPECT_TRUE(pictures.back() == *after);
        before = after;
    }
}

TEST_P(MeshOrMap, TextChangesOverTheSceneAsOverNothing) {
    const Image old_front = emulator.picture();
    const Image old_scene = press(bit_of(b)).back();
    const Image scene = press(bit_of(l)).back();
    const Image front = press(bit_of(b)).back();
    EXPECT_TRUE(front != old_front && over(front, scene) == scene);
    // What was erased shows the scene again, and not the old ink.
    int kept = 0;
    int erased = 0;
    for (size_t at = 0; at < front.pixels.size(); ++at) {
        if (to_gba_colour(front.pixels[at]) != 0 || to_gba_colour(old_front.pixels[at]) == 0) continue;
        ++(scene.pixels[at] == old_scene.pixels[at] ? kept : erased);
    }
    EXPECT_EQ(kept, 0);
    EXPECT_GT(erased, 100);
}

INSTANTIATE_TEST_SUITE_P(Schedules, MeshOrMap, testing::Bool());

}  // namespace
}  // namespace cw::test
