// Files as they come from other people's machines.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include "tests/fixtures/story_game.hpp"

namespace cw::test {
namespace {

TEST(RealFiles, APathIsFoundWhetherItsAccentsAreJoinedOrApart) {
    const std::string joined = "\u00E9";
    const std::string apart = "e\u0301";
    for (const auto& [stored, named] : {std::pair(joined, apart), {apart, joined}}) {
        const Scratch folder;
        folder.write(fmt::format("{0}/{1}/{0}.yarn", stored, named), "title: Start\n---\nFound\n===\n");
        EXPECT_THAT(folder.cartwright({"talk", fmt::format("{0}/{0}/{0}.yarn", named)}).output,
                    testing::HasSubstr("Found"));
    }
}

TEST(RealFiles, ALoneMapStartsAmongItsDrawnCells) {
    const std::pair<Rows, std::string> cases[]{
        {{"..       ", "         ", "         "}, "[1, 0]"},
        {{"..#      ", "###      ", "         "}, "[1, 0]"},
        {{"#        ", "#        ", "#        "}, "[1, 1]"},
    };
    for (const auto& [rows, start] : cases) {
        const StoryProject project;
        project.map("field", {rows});
        project.folder.write("start.json", R"({"steps": [{"op": "expect", "at": )" + start + "}]}");
        ASSERT_EQ(project.folder.cartwright({"build", "maps/field.tmx"}).status, 0);
        EXPECT_THAT(project.folder.cartwright({"scenario", "maps/field.gba", "start.json"}).output,
                    testing::HasSubstr("\"ok\": true"));
    }
}

}  // namespace
}  // namespace cw::test
