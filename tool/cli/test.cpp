#include <fmt/core.h>

#include <algorithm>

#include "tool/bake/build.hpp"
#include "tool/cli/command.hpp"
#include "tool/play/scenario/run_scenario.hpp"
#include "tool/support/parallel.hpp"
#include "tool/support/spelling.hpp"

namespace cw::tool {
namespace {

namespace fs = std::filesystem;

struct {
    std::string path = ".";
    std::string runtime;
    std::string screenshots;
    bool accept = false;
} test_arguments;

bool is_scenario_file(const fs::path& path) {
    return lower_case(path.extension().string()) == ".json" && !path.filename().string().starts_with('.');
}

struct TestSuite {
    fs::path project;
    fs::path folder;  // of the project
    std::vector<fs::path> files;
};

TestSuite find_tests(const fs::path& path) {
    if (is_scenario_file(path)) {
        const fs::path folder = (path.parent_path() / "..").lexically_normal();
        return {folder, folder, {path}};
    }
    TestSuite suite{path, fs::is_directory(path) ? path : path.parent_path()};
    std::error_code no_folder;
    for (const auto& entry : fs::directory_iterator(suite.folder / "tests", no_folder)) {
        if (is_scenario_file(entry.path())) suite.files.push_back(entry.path().lexically_normal());
    }
    std::ranges::sort(suite.files);
    return suite;
}

struct TestResult {
    std::optional<std::vector<scenario::Step>> steps;
    scenario::Outcome outcome;
    int frames = 0;
};

void play_test(const BuiltGame& game, const SourceFile& debug_json, const fs::path& screenshot, TestResult& result,
               Diagnostics& diagnostics) {
    std::error_code not_there;
    fs::remove(screenshot, not_there);
    Emulator emulator(game.rom);
    const scenario::Options options{
        .requires_health = true, .accepts_pictures = test_arguments.accept, .failure_screenshot = screenshot};
    result.outcome = run_steps(*result.steps, emulator, &debug_json, options, diagnostics);
    result.frames = emulator.frames_run();
}

ExitStatus run_test_command(Inputs& inputs) {
    Diagnostics& diagnostics = inputs.diagnostics();
    const TestSuite suite = find_tests(test_arguments.path);
    std::vector<TestResult> results(suite.files.size());
    for (size_t index = 0; index < results.size(); ++index) {
        if (const SourceFile* file = inputs.read_text(suite.files[index])) {
            results[index].steps = read_steps(*file, scenario::UnknownKeys::refused, diagnostics);
        }
    }
    // A faulty scenario must not keep the game from being built, and the others from running.
    Inputs game_inputs;
    const std::optional<BuiltGame> game = build_project({suite.project, test_arguments.runtime}, game_inputs);
    fmt::print(stderr, "{}", game_inputs.diagnostics().report());
    if (!game) return ExitStatus::input_at_fault;
    if (results.empty()) {
        diagnostics.error(
            {}, fmt::format("there are no tests in \"{}\"", (suite.folder / "tests").lexically_normal().string()),
            R"(a test is a file such as first.json, with {"steps": [{"op": "walk", "to": "door"}]})");
        return ExitStatus::input_at_fault;
    }

    const SourceFile& debug_json = inputs.add("game.debug.json", game->debug_json);
    const fs::path screenshots =
        test_arguments.screenshots.empty() ? suite.folder / "build" : fs::path(test_arguments.screenshots);
    for_each_in_parallel(results.size(), [&](size_t index) {
        fs::path screenshot = screenshots / suite.files[index].filename().replace_extension(".failure.png");
        if (results[index].steps)
            play_test(*game, debug_json, screenshot.lexically_normal(), results[index], diagnostics);
    });

    size_t passed = 0;
    for (size_t index = 0; index < results.size(); ++index) {
        const TestResult& result = results[index];
        passed += result.outcome.passed ? 1 : 0;
        fmt::print("{} {} ({} frames)\n", result.outcome.passed ? "passed" : "FAILED", suite.files[index].string(),
                   result.frames);
        for (const auto& [name, value] : result.outcome.reads) fmt::print("       read {} = {}\n", name, value);
        for (const fs::path& picture : result.outcome.accepted_pictures)
            fmt::print("       accepted {}\n", picture.string());
    }
    fmt::print("{} of {} passed\n", passed, results.size());
    return passed == results.size() ? ExitStatus::success : ExitStatus::input_at_fault;
}

const Command test_command({
    .name = "test",
    .summary = "Build a game, and play the scenarios in its tests folder on the ROM",
    .examples = "  cartwright test\n  cartwright test tests/first_quest.json --accept",
    .arguments = {{"PATH", &test_arguments.path, "A project, or one of its tests; by default the current folder"},
                  {"--accept", &test_arguments.accept, "Replace each expected picture that differs by the screen"},
                  {"--screenshots", &test_arguments.screenshots, "The folder for screens of failures (default: build)"},
                  {"--runtime", &test_arguments.runtime, "The ELF file of a game with C++ of its own"}},
    .run = run_test_command,
});

}  // namespace
}  // namespace cw::tool
