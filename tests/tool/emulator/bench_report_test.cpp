#include <gmock/gmock.h>

#include "tests/rom/specimens.hpp"
#include "tests/support/scratch.hpp"

namespace cw::test {
namespace {

struct BenchReport : testing::Test {
    BenchReport() { add("empty", output_dir() / "bench/empty.gba"); }

    void add(const std::string& name, const std::filesystem::path& rom) const { copy(rom, scratch / (name + ".gba")); }

    const std::string program = output_dir() / "bench/bench_report";
    Scratch scratch;
};

TEST_F(BenchReport, AMissedTargetFailsOnlyWhereTargetsAreRequired) {
    add("ecs_idle", specimen("test_card"));
    const Outcome outcome = scratch.run({program, "."});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.output, testing::ContainsRegex("\nempty .* 700  met\necs_idle .* 390  MISSED\n$"));
    EXPECT_EQ(scratch.run({program, ".", "--require-targets"}).status, 1);
}

TEST_F(BenchReport, ABenchmarkThatStopsFails) {
    add("sprites", specimen("careless"));
    const Outcome outcome = scratch.run({program, "."});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.output, testing::HasSubstr("FAILED: main() returned"));
}

}  // namespace
}  // namespace cw::test
