#include "tool/import/toml.hpp"

#include <gmock/gmock.h>

namespace cw::tool {
namespace {

using testing::HasSubstr;

TEST(Toml, GivesValuesWithTheirPlaces) {
    const SourceFile file("game.toml", "\xEF\xBB\xBFtitle = \"É\"\r\n[a]\r\n\"é\" = [4, 5.0]\r\n");
    Diagnostics diagnostics;
    const TomlDocument document(file, diagnostics);
    EXPECT_EQ(document.root().text("title")->value, "É");
    const auto numbers = document.root().table("a").integers("é", 0, 9);
    ASSERT_EQ(numbers.size(), 2U);
    EXPECT_EQ(numbers[1].value, 5);
    EXPECT_EQ(describe(numbers[1].place), "game.toml:3:11");
    document.report_unknown_keys();
    EXPECT_EQ(diagnostics.report(), "");
}

TEST(Toml, FindsThePlacesInAVeryLongLine) {
    std::string text = "'é' = [";
    for (int item = 0; item < 200'000; ++item) text += "1,";
    const SourceFile file("game.toml", text + "23]");
    Diagnostics diagnostics;
    const Place last = TomlDocument(file, diagnostics).root().integers("é", 0, 99).back().place;
    EXPECT_EQ(file.text().substr(last.offset, last.length), "23");
}

TEST(Toml, ReportsWrongKindsAndKeysThatNobodyAskedFor) {
    const SourceFile file("game.toml", "titel = 'x'\n[player]\nspeed = 'fast'\nstart = 'a.b'\n");
    Diagnostics diagnostics;
    const TomlDocument document(file, diagnostics);
    EXPECT_FALSE(document.root().text("title"));
    EXPECT_FALSE(document.root().text("start"));
    EXPECT_FALSE(document.root().table("player").number("speed", 0.5, 8));
    document.report_unknown_keys();
    EXPECT_THAT(diagnostics.report(), HasSubstr("^^^^^ did you mean \"title\"?"));
    EXPECT_THAT(diagnostics.report(), HasSubstr("game.toml:3:9: error: \"speed\" must be a number from 0.5 to 8"));
    EXPECT_THAT(diagnostics.report(), HasSubstr("move it above the first [table]"));
}

TEST(Toml, RefusesBrokenAndEndlesslyNestedFiles) {
    std::string dotted;
    for (int i = 0; i < 100'000; ++i) dotted += "a.";
    for (const std::string& text :
         {std::string("title = Harbour"), dotted + "a = 1", "a = " + std::string(100'000, '[')}) {
        const SourceFile file("game.toml", text);
        Diagnostics diagnostics;
        EXPECT_FALSE(TomlDocument(file, diagnostics).parsed());
        EXPECT_THAT(diagnostics.report(), HasSubstr("game.toml:1:"));
    }
}

}  // namespace
}  // namespace cw::tool
