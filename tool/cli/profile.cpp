#include <fmt/core.h>

#include "tool/cli/command.hpp"
#include "tool/play/profile/run_profile.hpp"
#include "tool/support/output.hpp"
#include "tool/support/spelling.hpp"

namespace cw::tool {
namespace {

constexpr int frames_not_given = INT32_MIN;
constexpr int frames_with_no_scenario = 600;
constexpr int most_idle_frames = 60 * 60 * 60;
constexpr int most_worst_frames = 1000;

struct {
    std::string path = ".";
    std::string scenario;
    std::string runtime;
    std::string trace;
    int frames = frames_not_given;
    int skip = 0;
    int worst = 5;
    int functions = 20;
} profile_arguments;

ExitStatus run_profile_command(Inputs& inputs) {
    Diagnostics& diagnostics = inputs.diagnostics();
    auto [path, scenario_path, runtime, trace, frames, skip, worst, functions] = profile_arguments;
    if (scenario_path.empty() && lower_case(path).ends_with(".json")) {  // as `test` takes it
        scenario_path = path;
        path = (std::filesystem::path(path).parent_path() / "..").lexically_normal();
    }
    if (frames == frames_not_given) frames = scenario_path.empty() ? frames_with_no_scenario : 0;
    for (const auto& [name, value, most] : {std::tuple{"--frames", frames, most_idle_frames},
                                            {"--skip", skip, INT32_MAX},
                                            {"--worst", worst, most_worst_frames},
                                            {"--functions", functions, INT32_MAX}}) {
        if (value < 0) diagnostics.error({}, fmt::format("{} cannot be negative", name));
        if (value > most) diagnostics.error({}, fmt::format("{} is {}, and may be {} at most", name, value, most));
    }
    if (diagnostics.failed()) return ExitStatus::wrong_usage;

    const std::optional<profile::Subject> subject = profile::load_subject(path, runtime, inputs);
    std::optional<std::vector<scenario::Step>> steps(std::in_place);
    if (const SourceFile* file = scenario_path.empty() ? nullptr : inputs.read_text(scenario_path))
        steps = read_steps(*file, scenario::UnknownKeys::ignored_in_pocketjs_steps, diagnostics);
    if (diagnostics.failed()) return ExitStatus::input_at_fault;
    if (!trace.empty()) inputs.refuse_to_overwrite(trace);

    const std::filesystem::path screenshots = std::filesystem::is_directory(path)
                                                  ? std::filesystem::path(path) / "build"
                                                  : subject->rom->path().parent_path();
    const profile::Options options{frames,
                                   skip,
                                   static_cast<size_t>(worst),
                                   static_cast<size_t>(functions),
                                   !trace.empty(),
                                   (screenshots / "profile.failure.png").lexically_normal()};
    const std::optional<profile::Output> output = run_profile(*subject, *steps, options, diagnostics);
    if (!output) return ExitStatus::input_at_fault;
    fmt::print("{}, {}\n\n{}", subject->rom->path().filename().string(),
               scenario_path.empty() ? "with no buttons: to profile play, give a scenario" : "under " + scenario_path,
               output->table);
    if (trace.empty()) return ExitStatus::success;
    write_file(trace, output->trace);
    fmt::print("\nOpen {} at https://ui.perfetto.dev\n", trace);
    return ExitStatus::success;
}

const Command profile_command({
    .name = "profile",
    .summary = "Play a game with no window, and show where its cycles, sprites, stack and memory go",
    .examples = "  cartwright profile tests/first_quest.json\n"
                "  cartwright profile my_game walk.json --trace trace.json\n"
                "  cartwright profile build/game.gba --frames 660 --skip 60",
    .arguments = {{"PATH", &profile_arguments.path, "A project, one of its tests, or a .gba file (default: .)"},
                  {"SCENARIO", &profile_arguments.scenario, "The steps to play, as JSON"},
                  {"--trace", &profile_arguments.trace, "Write this file too, for Perfetto"},
                  {"--frames", &profile_arguments.frames,
                   "Frames with no buttons, after any scenario (default: 600 without one)"},
                  {"--skip", &profile_arguments.skip, "Leave out this many frames from power-on"},
                  {"--worst", &profile_arguments.worst, "How many of the worst frames to explain (default: 5)"},
                  {"--functions", &profile_arguments.functions, "How many functions to list (default: 20)"},
                  {"--runtime", &profile_arguments.runtime,
                   "A C++ game's .elf file, if it is neither beside the ROM nor named in game.toml"}},
    .run = run_profile_command,
});

}  // namespace
}  // namespace cw::tool
