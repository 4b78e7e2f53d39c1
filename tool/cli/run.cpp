#include <fmt/core.h>

#include "engine/platform/desktop/window.hpp"
#include "tool/cli/command.hpp"
#include "tool/play/live/changes.hpp"
#include "tool/play/play_in_window.hpp"
#include "tool/project/files.hpp"
#include "tool/support/paths.hpp"

namespace cw::tool {
namespace {

struct {
    std::string path = ".";
    std::string runtime;
    std::string at;
    std::vector<std::string> settings;
    std::string recording;
    bool continues = false;
} run_arguments;

std::optional<live::Start> start_asked_for(const live::Release& release, Inputs& inputs) {
    Diagnostics& diagnostics = inputs.diagnostics();
    live::Start start;
    if (run_arguments.at.empty() && run_arguments.settings.empty()) return start;
    if (!release.names) {
        diagnostics.error({},
                          "--at and --set need a story game, and a .gba file the .debug.json that was built with it");
        return std::nullopt;
    }
    if (!run_arguments.at.empty()) {
        const SourceFile& at = inputs.add("--at", run_arguments.at);
        start.at = {run_arguments.at, at.place_of(at.text())};
    }
    for (const std::string& text : run_arguments.settings) {
        if (auto setting = live::read_setting(inputs.add("--set", text), *release.names, diagnostics))
            start.settings.push_back(std::move(*setting));
    }
    live::check_start(start, *release.names, diagnostics);
    return diagnostics.failed() ? std::nullopt : std::optional(std::move(start));
}

ExitStatus build_and_play(Inputs& inputs) {
    const std::filesystem::path recording = run_arguments.recording;
    if (!recording.empty() && extension_of(recording) != ".json") {
        inputs.diagnostics().error({}, "--record writes a scenario, so its name must end in .json",
                                   "such as --record tests/first_quest.json");
        return ExitStatus::wrong_usage;
    }
    live::Rebuilder rebuilder({run_arguments.path, run_arguments.runtime});
    live::Build build = *rebuilder.take();
    fmt::print(stderr, "{}", build.report);
    if (!build.release) return ExitStatus::input_at_fault;

    const std::filesystem::path rom_path = usual_rom_path(run_arguments.path);
    SaveFile save_file(with_extension(rom_path, ".sav"));
    const bool has_saves = !run_arguments.continues || save_file.load(inputs);
    std::optional<live::Start> start = start_asked_for(*build.release, inputs);
    if (!has_saves || !start) return ExitStatus::input_at_fault;
    live::LiveGame game(std::move(build.release), std::move(*start), recording.empty() ? Boot::clean : Boot::with_junk,
                        save_file.contents());
    if (!platform::desktop::Window::has_display()) {
        inputs.diagnostics().error({}, "there is no display to open a window on",
                                   "`cartwright test` and `cartwright scenario` play a game without one");
        return ExitStatus::input_at_fault;
    }
    play_in_window({game, rebuilder, save_file, rom_path, recording, build.report});
    return game.emulator().panic() ? ExitStatus::input_at_fault : ExitStatus::success;
}

const Command run_command({
    .name = "run",
    .summary = "Play a game's ROM in a window, and reload it whenever one of its files is saved",
    .examples = "  cartwright run\n  cartwright run --at cave.mouth --set '$gold=99' --set lantern=1\n"
                "  cartwright run --record tests/first_quest.json\n  cartwright run build/game.gba\n\n"
                "Keys: arrows, X for A, Z for B, A for L, S for R, Enter for Start, Backspace for Select;\n"
                "Tab runs fast, F11 fills the screen, F12 takes a screenshot, Escape quits.",
    .arguments = {{"PATH", &run_arguments.path, "What `build` takes, or a .gba file; by default the current folder"},
                  {"--at", &run_arguments.at,
                   "Start at MAP.ENTRANCE or MAP.X,Y, past the title screen and the opening"},
                  {"--set", &run_arguments.settings,
                   "Start likewise with '$VARIABLE=VALUE', ITEM=COUNT or money=AMOUNT; repeatable"},
                  {"--continue", &run_arguments.continues,
                   "Start with the saves of the last run, in NAME.sav, and not with a new game"},
                  {"--record", &run_arguments.recording, "Write what is played to FILE.json, as a test"},
                  {"--runtime", &run_arguments.runtime, "A C++ game's .elf file, in place of `runtime` in game.toml"}},
    .run = build_and_play,
});

}  // namespace
}  // namespace cw::tool
