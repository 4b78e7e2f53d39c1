#include "tool/play/explore/explore.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>

#include "tool/cli/command.hpp"
#include "tool/support/output.hpp"

namespace cw::tool {
namespace {

constexpr int most_effort = 16;

struct {
    std::string path = ".";
    std::string output;
    std::string runtime;
    int effort = 1;
} explore_arguments;

// A line every few seconds, and none for a short search.
std::function<void(const explore::Progress&)> progress_printer() {
    using Clock = std::chrono::steady_clock;
    using namespace std::chrono_literals;
    return [start = Clock::now(), due = Clock::now() + 1s](const explore::Progress& progress) mutable {
        if (Clock::now() < due) return;
        due = Clock::now() + 3s;
        fmt::print(stderr, "exploring for {} s: {} ({:.0f}% of the effort used)\n", (Clock::now() - start) / 1s,
                   progress.stage, std::min(100 * progress.share_of_effort, 100.0));
    };
}

ExitStatus run_explore(Inputs& inputs) {
    const auto& arguments = explore_arguments;
    if (arguments.effort < 1 || arguments.effort > most_effort) {
        inputs.diagnostics().error({}, fmt::format("--effort is from 1 to {}", most_effort));
        return ExitStatus::wrong_usage;
    }
    Project project = read_project(arguments.path, arguments.runtime.empty() ? Purpose::story : Purpose::any, inputs);
    if (!project.is_story && !inputs.diagnostics().failed())
        throw std::runtime_error("only a story game can be explored, and this game has no start");
    const std::optional<BakedCartridge> baked = bake_cartridge(project, inputs);
    if (!baked) return ExitStatus::input_at_fault;
    if (!arguments.output.empty()) inputs.refuse_to_overwrite(arguments.output);

    const bool has_systems = !arguments.runtime.empty() || project.runtime.is_needed;
    const bool calls_cpp = !baked->record->program->externals.empty();
    const bool lacks_its_cpp = (has_systems || calls_cpp) && arguments.runtime.empty() && !exists(project.runtime.elf);
    const explore::Findings findings = explore::explore(
        project, *baked,
        {.effort = arguments.effort,
         .wants_scenario = !arguments.output.empty(),
         .has_systems = has_systems,
         .build =
             [&] { return lacks_its_cpp ? std::nullopt : build_project({arguments.path, arguments.runtime}, inputs); },
         .on_progress = progress_printer()});
    fmt::print("{}", explore::report_of(findings));
    if (!arguments.output.empty()) {
        if (findings.was_played) write_file(arguments.output, findings.scenario);
        fmt::print("{} {}.\n", findings.was_played ? "The scenario that finishes it is in" : "Nothing was written to",
                   arguments.output);
    }
    using enum explore::Findings::Verdict;
    return findings.verdict() == sound    ? ExitStatus::success
           : findings.verdict() == faulty ? ExitStatus::input_at_fault
                                          : ExitStatus::undecided;
}

const Command explore_command({
    .name = "explore",
    .summary = "Search all that a player can do for dead ends, and for what is never reached",
    .examples = "  cartwright explore\n  cartwright explore my_game -o my_game/tests/ending.json\n\n"
                "The exit status is 0 if the game can be finished and has no dead end, 1 if it has a fault, and 3 if\n"
                "that is undecided.",
    .arguments = {{"PATH", &explore_arguments.path,
                   "A project's folder, or a lone map, script or .pjgb file (default: .)"},
                  {"-o,--output", &explore_arguments.output, "Write a scenario that finishes the game on the ROM"},
                  {"--effort", &explore_arguments.effort, "Allow so many times the usual work and memory (default: 1)"},
                  {"--runtime", &explore_arguments.runtime,
                   "A C++ game's .elf file, in place of `runtime` in game.toml"}},
    .run = run_explore,
});

}  // namespace
}  // namespace cw::tool
