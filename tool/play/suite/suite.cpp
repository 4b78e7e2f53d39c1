#include "tool/play/suite/suite.hpp"

#include <algorithm>

#include "tool/project/lone_file.hpp"
#include "tool/support/parallel.hpp"
#include "tool/support/spelling.hpp"

namespace cw::tool {
namespace {

namespace fs = std::filesystem;

bool is_scenario_file(const fs::path& path) {
    return lower_case(path.extension().string()) == ".json" && !path.filename().string().starts_with('.');
}

std::vector<fs::path> scenarios_in(const fs::path& folder) {
    std::vector<fs::path> files;
    std::error_code no_folder;
    for (const auto& entry : fs::directory_iterator(folder, no_folder)) {
        if (is_scenario_file(entry.path())) files.push_back(entry.path().lexically_normal());
    }
    std::ranges::sort(files);
    return files;
}

void play_test(SuiteTest& test, const BuiltGame& game, const SourceFile& debug_json, const scenario::Options& options) {
    const auto start = std::chrono::steady_clock::now();
    Emulator emulator(game.rom);
    emulator.after_frame = [&](int /*busy_cycles*/) { test.coverage.look_at(emulator); };
    test.outcome = run_steps(*test.steps, emulator, &debug_json, options, test.inputs.diagnostics());
    test.frames = emulator.frames_run();
    test.time = std::chrono::steady_clock::now() - start;
}

void explain(JunitCase& entry, const Diagnostics& diagnostics) {
    const std::vector<Diagnostic> faults = diagnostics.all();
    const auto first = std::ranges::find(faults, Severity::error, &Diagnostic::severity);
    if (first != faults.end()) entry.cause = describe(first->place) + ": " + first->message;
    entry.details = diagnostics.report();
}

}  // namespace

Suite::Suite(const fs::path& path) : is_whole(!is_scenario_file(path)) {
    project = is_whole ? path : (path.parent_path() / "..").lexically_normal();
    folder = !is_whole || fs::is_directory(path) ? project : path.parent_path();
    for (const fs::path& file : is_whole ? scenarios_in(folder / "tests") : std::vector{path}) {
        SuiteTest& test = tests.emplace_back();
        test.file = file;
        if (const SourceFile* text = test.inputs.read_text(file))
            test.steps = read_steps(*text, scenario::UnknownKeys::refused, test.inputs.diagnostics());
    }
}

void Suite::play(const BuiltGame& game, const fs::path& screenshots, bool accepts_pictures) {
    debug_json.emplace("game.debug.json", game.debug_json);
    for_each_in_parallel(tests.size(), [&](size_t index) {
        SuiteTest& test = tests[index];
        const fs::path screenshot =
            (screenshots / test.file.filename().replace_extension(".failure.png")).lexically_normal();
        std::error_code not_there;
        fs::remove(screenshot, not_there);
        if (!test.steps) return;
        play_test(test, game, *debug_json,
                  {.requires_health = true, .accepts_pictures = accepts_pictures, .failure_screenshot = screenshot});
        if (fs::exists(screenshot, not_there)) test.screenshot = screenshot;
    });
}

std::string Suite::junit(const Diagnostics& build_faults) {
    using enum JunitCase::Verdict;
    std::vector<JunitCase> cases;
    if (build_faults.failed())
        explain(cases.emplace_back(JunitCase{.name = "(build)", .verdict = could_not_run}), build_faults);
    for (SuiteTest& test : tests) {
        JunitCase& entry = cases.emplace_back(JunitCase{
            .name = test.file.stem().string(), .file = test.file, .screenshot = test.screenshot, .time = test.time});
        if (test.outcome.passed) continue;
        if (test.inputs.diagnostics().failed()) {
            entry.verdict = test.frames > 0 || !test.screenshot.empty() ? failed : could_not_run;
            explain(entry, test.inputs.diagnostics());
        } else {
            entry.verdict = skipped;
            entry.cause = "there is no game to play it on";
        }
    }
    return junit_xml(game_name(project), cases);
}

}  // namespace cw::tool
