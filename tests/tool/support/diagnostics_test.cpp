#include "tool/support/diagnostics.hpp"

#include <gmock/gmock.h>

#include "tool/support/spelling.hpp"

namespace cw::tool {
namespace {

TEST(Diagnostics, PointsAtTheFaultAndOffersAFix) {
    const SourceFile file("a.yarn", "\xEF\xBB\xBFone\r\né <<warp village.dok>>\r\n");
    Diagnostics diagnostics;
    diagnostics.error(file.at(15, 11), "no such place",
                      did_you_mean("village.dok", std::vector{"cave.mouth", "village.dock"}));
    EXPECT_EQ(diagnostics.report(),
              "a.yarn:2:10: error: no such place\n"
              "    2 | é <<warp village.dok>>\n"
              "      |          ^^^^^^^^^^^ did you mean \"village.dock\"?\n");
}

TEST(Diagnostics, SortsByPlaceAndDropsRepeats) {
    const SourceFile file("a", "xy");
    Diagnostics diagnostics;
    diagnostics.error(file.at(1), "second");
    diagnostics.warning(file.whole(), "first");
    diagnostics.error(file.at(1), "second");
    EXPECT_THAT(diagnostics.all(), testing::ElementsAre(testing::Field(&Diagnostic::message, "first"),
                                                        testing::Field(&Diagnostic::message, "second")));
}

TEST(Diagnostics, ShowsOnlyPartOfAVeryLongLineAndNoControlCharacters) {
    const SourceFile file("a", std::string(5000, 'x') + "\x1B[2J" + std::string(5000, 'x'));
    Diagnostics diagnostics;
    diagnostics.error(file.at(5000), "bad");
    EXPECT_LT(diagnostics.report().size(), 300U);
    EXPECT_THAT(diagnostics.report(), testing::Not(testing::HasSubstr("\x1B")));
}

}  // namespace
}  // namespace cw::tool
