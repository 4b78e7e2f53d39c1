#include <gmock/gmock.h>

#include "tests/rom/specimens.hpp"
#include "tests/support/scratch.hpp"

namespace cw::test {
namespace {

struct BenchReport : testing::Test {
    BenchReport() { copy(output_dir() / "bench/sprites.gba", scratch / "work.gba"); }

    Outcome report(const std::string& recorded, const std::string& target, const std::string& flag = "--roms=.") const {
        scratch.write("page.md", "| ROM | Cartwright | Target |\n| --- | --- | --- |\n| `work` | " + recorded + " | " +
                                     target + " |\n");
        return scratch.run({output_dir() / "bench/bench_report", "--page=page.md", "--roms=.", flag, "work"});
    }

    Scratch scratch;
};

TEST_F(BenchReport, HoldsAFigureToItsRecordAndItsTarget) {
    ASSERT_EQ(report("1", "", "--record").status, 0);
    std::string page = scratch.read("page.md");
    std::erase(page, ',');
    const int cycles = std::stoi(page.substr(page.find("`work` |") + 8));
    ASSERT_GT(cycles, 1000);

    const struct {
        double recorded;
        std::string target;
        int status;
        const char* verdict;
    } cases[] = {
        {cycles / 1.029, std::to_string(cycles), 0, "met"},
        {cycles / 1.031, "", 1, "SLOWER"},
        {cycles / 0.969, "", 1, "FASTER"},
        {cycles * 1.0, std::to_string(cycles - 1), 1, "MISSED"},
        {cycles * 1.0, "max " + std::to_string(cycles - 1), 1, "MISSED"},
    };
    for (const auto& [recorded, target, status, verdict] : cases) {
        const Outcome outcome = report(std::to_string(static_cast<int>(recorded)), target);
        EXPECT_EQ(outcome.status, status) << outcome.output;
        EXPECT_THAT(outcome.output, testing::HasSubstr(verdict));
    }
}

TEST_F(BenchReport, ABenchmarkThatStopsOrHasNoRowFails) {
    copy(specimen("careless"), scratch / "work.gba", std::filesystem::copy_options::overwrite_existing);
    copy(output_dir() / "bench/empty.gba", scratch / "work_too.gba");
    const Outcome outcome = report("1", "");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.output, testing::ContainsRegex("FAILED: main[(][)] returned.*work_too .* NO ROW"));
}

}  // namespace
}  // namespace cw::test
