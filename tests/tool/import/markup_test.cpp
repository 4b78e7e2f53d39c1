#include "tool/import/yarn/markup.hpp"

#include <gtest/gtest.h>

namespace cw::tool::yarn {
namespace {

// A pause of 32 frames ends in the byte of a space.
TEST(Markup, ASpeakerLosesItsLastSpaceButNoPartOfAMark) {
    for (const auto& [line, speaker] : {std::pair("Mae : Hi", "Mae"), {"Mae[pause=533/]: Hi", "Mae\3 "}}) {
        Diagnostics diagnostics;
        EXPECT_EQ(parse_markup(line, 0, Speaker::if_any, {}, diagnostics).speaker.at(0).text, speaker);
    }
}

}  // namespace
}  // namespace cw::tool::yarn
