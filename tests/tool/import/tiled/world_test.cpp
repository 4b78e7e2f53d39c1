#include "tool/import/tiled/world.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "tests/support/scratch.hpp"

namespace cw::tool::tiled {
namespace {

TEST(TiledWorld, PlacesListedAndMatchingMaps) {
    const test::Scratch folder;
    for (const char* name : {"m-02-1.tmx", "m--1-0.tmx", "other.tmx"}) folder.write(name, "");
    const auto path = folder.write("a.world", R"({"maps":[{"fileName":"in\\home.tmx", "x":-16, "y":32, "width":8}],
        "patterns":[{"regexp":"m-(-?\\d+)-(\\d+)\\.tmx", "multiplierX":100, "multiplierY":10, "offsetY":5}]})");
    Inputs inputs;
    const std::vector<WorldMap> maps = read_world(path, inputs).value();
    std::string found;
    for (const WorldMap& map : maps) {
        found += fmt::format("{} {},{}; ", map.path.lexically_relative(folder.path()).string(), map.x, map.y);
    }
    EXPECT_EQ(found, "in/home.tmx -16,32; m--1-0.tmx -100,5; m-02-1.tmx 200,15; ");
}

TEST(TiledWorld, NamesTheCauseOfEachFault) {
    const test::Scratch folder;
    folder.write(std::string(60, '1'), "");
    const std::pair<const char*, const char*> cases[] = {
        {R"({"maps":[{}]})", "\"fileName\" is missing"},
        {R"({"maps":[{"fileName":"a", "x":"1"}]})", "\"x\" must be a whole number"},
        {R"({"patterns":[{"regexp":"("}]})", "not a valid regular expression"},
        {R"({"patterns":[{"regexp":"a"}]})", "must capture two numbers"},
        {R"-({"patterns":[{"regexp":"(1+)(1)"}]})-", "beyond"},
        {R"-({"patterns":[{"regexp":"((1+)+)+x"}]})-", "takes too long"},
    };
    for (const auto& [text, message] : cases) {
        Inputs inputs;
        EXPECT_FALSE(read_world(folder.write("a.world", text), inputs));
        EXPECT_THAT(inputs.diagnostics().report(), testing::HasSubstr(message));
    }
}

}  // namespace
}  // namespace cw::tool::tiled
