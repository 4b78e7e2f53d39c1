// The cartridges and results of PocketJS's own runtime, in pjgb-v1/ of the folder that CARTWRIGHT_SUITES names.
#include <gmock/gmock.h>

#include <algorithm>

#include "engine/format/debug_block.hpp"
#include "engine/input/buttons.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/scratch.hpp"
#include "tool/emulator/emulator.hpp"
#include "tool/import/json.hpp"
#include "tool/import/png.hpp"
#include "tool/support/inputs.hpp"

namespace cw::test {
namespace {

class PocketJsCases : public testing::Test {
protected:
    void SetUp() override {
        if (!suites_dir()) GTEST_SKIP() << "CARTWRIGHT_SUITES is not set";
    }

    static std::filesystem::path file(const std::string& name) { return *suites_dir() / "pjgb-v1" / name; }

    std::filesystem::path rom(const std::string& name) const {
        const Outcome outcome = scratch.cartwright({"build", file(name + ".pjgb"), "-o", name + ".gba"});
        EXPECT_EQ(outcome.status, 0) << outcome.output;
        return scratch / (name + ".gba");
    }

    std::map<std::string, double> reads_in(const tool::SourceFile& source) {
        const auto document = tool::json::parse(source, inputs.diagnostics());
        std::map<std::string, double> reads;
        for (const auto& [name, value] : document->root().find("reads").value_or(document->root()).members()) {
            reads[std::string(name.value)] = value.number().value();
        }
        return reads;
    }

    void expect_picture(const tool::Image& actual, const std::string& name) {
        const auto expected = tool::read_png(*inputs.read_bytes(file(name)), inputs.diagnostics());
        EXPECT_TRUE(std::ranges::equal(actual.pixels, expected->pixels, {}, tool::to_gba_colour, tool::to_gba_colour))
            << name;
    }

    void start(const std::string& name) {
        emulator.emplace(rom(name));
        emulator->run_frames(30);
    }

    format::DebugBlock state() const { return emulator->read<format::DebugBlock>(format::debug_block_address); }

    Scratch scratch;
    tool::Inputs inputs;
    std::optional<tool::Emulator> emulator;
};

TEST_F(PocketJsCases, GiveTheSameReadsAndPictures) {
    for (const std::string name : {"village", "crowd", "opcodes"}) {
        std::string steps(inputs.read_text(file(name + ".scenario.json"))->text());
        steps.insert(steps.rfind(']'), R"(, {"op": "screenshot", "path": "end.png"})");
        const Outcome outcome = scratch.cartwright({"scenario", rom(name), scratch.write("steps.json", steps)});
        EXPECT_EQ(reads_in(inputs.add(name, outcome.output)),
                  reads_in(*inputs.read_text(file(name + ".expected.json"))));

        tool::Emulator fresh(scratch / (name + ".gba"));
        fresh.run_frames(15);
        expect_picture(fresh.picture(), name + ".png");
    }
    expect_picture(*tool::read_png(*inputs.read_bytes(scratch / "end.png"), inputs.diagnostics()), "opcodes.end.png");
}

TEST_F(PocketJsCases, ActorsWithAMovementMove) {
    start("movers");
    const format::DebugBlock before = state();
    std::array<bool, 7> has_moved{};
    for (int look = 0; look < 20; ++look) {
        emulator->run_frames(20);
        const format::DebugBlock now = state();
        for (size_t index = 0; index < has_moved.size(); ++index)
            has_moved[index] |= now.actors[index].cell != before.actors[index].cell;
    }
    EXPECT_THAT(has_moved, testing::ElementsAre(true, true, true, true, true, true, false));
}

TEST_F(PocketJsCases, AnEndlessScriptKeepsCountingFrames) {
    start("endless");
    emulator->run_frame(bit_of(Button::a));
    const uint32_t before = state().ticks;
    emulator->run_frames(100);
    EXPECT_TRUE(state().script_active);
    EXPECT_EQ(state().ticks, before + 100);
}

TEST_F(PocketJsCases, EachBadFileIsRefusedWithAnOffset) {
    int files = 0;
    for (const auto& entry : std::filesystem::directory_iterator(file("bad"))) {
        const Outcome outcome = scratch.cartwright({"build", entry.path(), "-o", "bad.gba"});
        EXPECT_EQ(outcome.status, 1);
        EXPECT_THAT(outcome.output, testing::HasSubstr("error: at byte "));
        ++files;
    }
    EXPECT_GT(files, 0);
    EXPECT_FALSE(exists(scratch / "bad.gba"));
}

}  // namespace
}  // namespace cw::test
