#include <fmt/core.h>

#include "tool/bake/build.hpp"
#include "tool/cli/command.hpp"
#include "tool/import/json_string.hpp"
#include "tool/play/scenario/run_scenario.hpp"
#include "tool/support/inputs.hpp"
#include "tool/support/paths.hpp"

namespace cw::tool {
namespace {

struct {
    std::string rom;
    std::string file;
    bool accept = false;
} scenario_arguments;

scenario::Outcome play_scenario(Inputs& inputs) {
    const std::filesystem::path rom_path = scenario_arguments.rom;
    const SourceFile* rom = inputs.read_bytes(rom_path);
    const SourceFile* file = inputs.read_text(scenario_arguments.file);
    if (file == nullptr) return {};
    const auto steps = read_steps(*file, scenario::UnknownKeys::ignored_in_pocketjs_steps, inputs.diagnostics());
    if (!steps || rom == nullptr) return {};
    const SourceFile* debug_json = needs_names(*steps) ? inputs.read_text(debug_json_beside(rom_path)) : nullptr;

    try {
        // No junk: ROMs that were written for PocketJS's runner may count on cleared memory.
        Emulator emulator(rom->bytes(), Boot::clean);
        const scenario::Options options{.accepts_pictures = scenario_arguments.accept,
                                        .failure_screenshot = with_extension(rom_path, ".failure.png")};
        scenario::Outcome outcome = run_steps(*steps, emulator, debug_json, options, inputs.diagnostics());
        for (const std::string& line : emulator.log()) fmt::print("log: {}\n", line);
        for (const std::string& line : emulator.invalid_accesses()) fmt::print("invalid access: {}\n", line);
        for (const auto& picture : outcome.accepted_pictures) fmt::print("accepted {}\n", picture.string());
        return outcome;
    } catch (const std::runtime_error& error) {
        inputs.diagnostics().error(rom->whole(), error.what());
        return {};
    }
}

// The last line is that of PocketJS's runner, to the byte.
ExitStatus run_scenario_command(Inputs& inputs) {
    const scenario::Outcome outcome = play_scenario(inputs);
    std::string list;
    if (outcome.passed) {
        for (const auto& [name, value] : outcome.reads) {
            list += fmt::format("{}{}: {}", list.empty() ? "" : ", ", json_string(name), value);
        }
        fmt::print("{{\"reads\": {{{}}}, \"ok\": true}}\n", list);
        return ExitStatus::success;
    }
    for (const Diagnostic& fault : inputs.diagnostics().all()) {
        list += fmt::format("{}{}: {}{}{}", list.empty() ? "" : "\n", describe(fault.place), fault.message,
                            fault.fix.empty() ? "" : "; ", fault.fix);
    }
    fmt::print("{{\"ok\": false, \"error\": {}}}\n", json_string(list));
    return ExitStatus::input_at_fault;
}

const Command scenario_command({
    .name = "scenario",
    .summary = "Play one scenario on any ROM, with no window, and print what it read as JSON",
    .examples = "  cartwright scenario build/game.gba tests/first_quest.json",
    .arguments = {{"ROM", &scenario_arguments.rom, "A .gba file", Argument::Need::required},
                  {"FILE", &scenario_arguments.file, "The scenario, as JSON", Argument::Need::required},
                  {"--accept", &scenario_arguments.accept, "Replace each expected picture that differs by the screen"}},
    .run = run_scenario_command,
});

}  // namespace
}  // namespace cw::tool
