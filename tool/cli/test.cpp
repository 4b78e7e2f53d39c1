#include <fmt/core.h>

#include <algorithm>

#include "tool/cli/command.hpp"
#include "tool/play/suite/suite.hpp"
#include "tool/support/output.hpp"
#include "tool/support/printable.hpp"
#include "tool/support/spelling.hpp"

namespace cw::tool {
namespace {

namespace fs = std::filesystem;

struct {
    std::string path = ".";
    std::string runtime;
    std::string screenshots;
    std::string junit;
    bool accept = false;
    bool unreached = false;
} test_arguments;

// Faults go to the other stream, and in a log that has both they must stand below their test.
void print_faults(const Diagnostics& diagnostics) {
    std::fflush(stdout);
    fmt::print(stderr, "{}", diagnostics.report());
}

void print_test(SuiteTest& test) {
    fmt::print("{} {} ({} frames)\n", test.outcome.passed ? "passed" : "FAILED", printable(test.file.string()),
               test.frames);
    for (const auto& [name, value] : test.outcome.reads) fmt::print("       read {} = {}\n", printable(name), value);
    for (const fs::path& picture : test.outcome.accepted_pictures)
        fmt::print("       accepted {}\n", printable(picture.string()));
    print_faults(test.inputs.diagnostics());
}

// One test says little about what the game's tests miss, and so does a test that stopped early.
void print_coverage(const Suite& suite, const BuiltGame& game, bool all_passed) {
    constexpr size_t short_list = 10;
    if (!all_passed && !test_arguments.unreached) return;
    Coverage coverage;
    for (const SuiteTest& test : suite.tests) coverage.add(test.coverage);
    const std::string summary = coverage.summary(game.lines);
    if (summary.empty()) return;
    fmt::print("{} reached {}{}.", suite.is_whole ? "The tests" : "This test alone", summary,
               all_passed ? "" : ", with a failure cutting play short");

    std::vector<std::string> rows;
    if (suite.is_whole || test_arguments.unreached) rows = coverage.unreached(game.lines);
    fmt::print("{}\n", rows.empty() ? "" : " Not reached:");
    const size_t shown = test_arguments.unreached ? rows.size() : std::min(rows.size(), short_list);
    for (const std::string& row : std::span(rows).first(shown)) fmt::print("  {}\n", printable(row));
    if (shown < rows.size()) fmt::print("  and {} more, which --unreached lists\n", rows.size() - shown);
}

// Gives nothing after reporting why no test could be played.
std::optional<BuiltGame> build_and_play(Suite& suite, Inputs& inputs) try {
    std::optional<BuiltGame> game = build_project({suite.project, test_arguments.runtime}, inputs);
    if (!game) return std::nullopt;
    if (suite.tests.empty()) {
        inputs.diagnostics().error(
            {}, fmt::format("there are no tests in \"{}\"", (suite.folder / "tests").lexically_normal().string()),
            R"(a test is a file such as first.json, with {"steps": [{"op": "walk", "to": "door"}]})");
        return std::nullopt;
    }
    const std::string& screenshots = test_arguments.screenshots;
    suite.play(*game, screenshots.empty() ? suite.folder / "build" : fs::path(screenshots), test_arguments.accept);
    return game;
} catch (const std::exception& error) {
    // It must reach the JUnit file too, or the last run's file would stand for this run.
    inputs.diagnostics().error({}, error.what());
    return std::nullopt;
}

ExitStatus run_test_command(Inputs& inputs) {
    const fs::path junit = test_arguments.junit;
    if (!junit.empty() && lower_case(junit.extension().string()) != ".xml") {
        inputs.diagnostics().error({}, fmt::format("--junit needs an .xml file, and not \"{}\"", junit.string()),
                                   "name the file to write, as in --junit build/tests.xml");
        return ExitStatus::wrong_usage;
    }
    Suite suite(test_arguments.path);
    Inputs game_inputs;
    const std::optional<BuiltGame> game = build_and_play(suite, game_inputs);
    print_faults(game_inputs.diagnostics());

    size_t passed = 0;
    for (SuiteTest& test : suite.tests) {
        passed += test.outcome.passed ? 1 : 0;
        game ? print_test(test) : print_faults(test.inputs.diagnostics());
    }
    const bool all_passed = game && passed == suite.tests.size();
    if (game) {
        print_coverage(suite, *game, all_passed);
        fmt::print("{} of {} passed\n", passed, suite.tests.size());
    }
    if (!junit.empty()) {
        game_inputs.refuse_to_overwrite(junit);
        write_file(junit, suite.junit(game_inputs.diagnostics()));
    }
    return all_passed ? ExitStatus::success : ExitStatus::input_at_fault;
}

const Command test_command({
    .name = "test",
    .summary = "Build a game, and play the scenarios in its tests folder on the ROM",
    .examples = "  cartwright test\n"
                "  cartwright test tests/first_bun.json --accept\n"
                "  cartwright test --junit build/tests.xml --unreached",
    .arguments = {{"PATH", &test_arguments.path, "A project, or one of its tests; by default the current folder"},
                  {"--accept", &test_arguments.accept, "Replace each expected picture that differs by the screen"},
                  {"--unreached", &test_arguments.unreached, "List every line and option that no test reached"},
                  {"--junit", &test_arguments.junit, "Also write the results to this .xml file, for a CI service"},
                  {"--screenshots", &test_arguments.screenshots, "The folder for screens of failures (default: build)"},
                  {"--runtime", &test_arguments.runtime, "A C++ game's .elf file, in place of `runtime` in game.toml"}},
    .run = run_test_command,
});

}  // namespace
}  // namespace cw::tool
