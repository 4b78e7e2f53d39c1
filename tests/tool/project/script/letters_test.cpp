#include "tool/project/letters.hpp"

#include <gtest/gtest.h>

namespace cw::test {
namespace {

TEST(Letters, LoseAccentsAndCaseButStayTheSameLetters) {
    EXPECT_EQ(tool::without_accents("Umbría, Ångström, ß, ø, ガ"), "Umbria, Angstrom, ß, ø, ガ");
    EXPECT_EQ(tool::without_case("Old Ángel, МЭЙ"), "old ángel, мэй");
}

}  // namespace
}  // namespace cw::test
