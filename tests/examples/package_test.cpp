#include <gmock/gmock.h>

#include "tests/support/paths.hpp"
#include "tests/support/scratch.hpp"

namespace cw::test {
namespace {

TEST(DebianPackage, MakesBuildsAndTestsAGameWithNoOtherProgram) {
    const Scratch scratch;
    const auto output_of = [&](const std::string& command) {
        const Outcome outcome = scratch.run({"sh", "-c", command, "sh", CPACK_PROGRAM, output_dir(), source_dir()});
        EXPECT_EQ(outcome.status, 0) << command << "\n" << outcome.output;
        return outcome.output;
    };
    output_of(R"(LC_ALL=C "$1" --config "$2/CPackConfig.cmake" -B "$PWD" && dpkg-deb --extract cartwright_*.deb root)");
    EXPECT_THAT(output_of("dpkg-deb --field cartwright_*.deb Depends"),
                testing::AllOf(testing::HasSubstr("libmgba"), testing::HasSubstr("libicu"),
                               testing::Not(testing::HasSubstr("arm-none-eabi"))));
    EXPECT_EQ(output_of(R"(! grep -rlF "$3/" root)"), "") << "these files name the checkout";

    const auto tool = [&](const char* arguments) {
        return output_of(std::string("env -i PATH=/nowhere root/usr/bin/cartwright ") + arguments);
    };
    EXPECT_THAT(tool("--version"), testing::MatchesRegex("cartwright [0-9]+[.][0-9]+[.][0-9]+\n"));
    tool("new game");
    tool("build game");
    EXPECT_THAT(tool("test game"), testing::HasSubstr("1 of 1 passed"));
    tool("build root/usr/share/doc/cartwright/examples/harbour_lights -o sample.gba");
}

}  // namespace
}  // namespace cw::test
