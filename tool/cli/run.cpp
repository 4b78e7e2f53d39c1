#include <fmt/core.h>

#include "engine/platform/desktop/window.hpp"
#include "tool/bake/build.hpp"
#include "tool/cli/command.hpp"
#include "tool/play/play_in_window.hpp"
#include "tool/play/save_file.hpp"
#include "tool/support/spelling.hpp"

namespace cw::tool {
namespace {

struct {
    std::string path = ".";
    std::string runtime;
    bool continues = false;
} run_arguments;

std::optional<std::vector<std::byte>> rom_to_run(const std::filesystem::path& path, Inputs& inputs) {
    if (lower_case(path.extension().string()) == ".gba") {
        const SourceFile* file = inputs.read_bytes(path);
        if (file == nullptr) return std::nullopt;
        const auto bytes = std::as_bytes(file->bytes());
        return std::vector(bytes.begin(), bytes.end());
    }
    // Its own, so that warnings are shown now and not when the window closes.
    Inputs game_inputs;
    std::optional<BuiltGame> game = build_project({path, run_arguments.runtime}, game_inputs);
    fmt::print(stderr, "{}", game_inputs.diagnostics().report());
    return game ? std::optional(std::move(game->rom)) : std::nullopt;
}

ExitStatus build_and_play(Inputs& inputs) {
    const auto rom = rom_to_run(run_arguments.path, inputs);
    if (!rom) return ExitStatus::input_at_fault;
    Emulator emulator(*rom, Boot::clean);
    SaveFile save_file(usual_rom_path(run_arguments.path).replace_extension(".sav"), emulator);
    if (run_arguments.continues && !save_file.load(inputs)) return ExitStatus::input_at_fault;
    if (!platform::desktop::Window::has_display()) {
        inputs.diagnostics().error({}, "there is no display to open a window on",
                                   "`cartwright test` and `cartwright scenario` play a game without one");
        return ExitStatus::input_at_fault;
    }
    play_in_window(emulator, [&] { save_file.keep(); });
    return emulator.panic() ? ExitStatus::input_at_fault : ExitStatus::success;
}

const Command run_command({
    .name = "run",
    .summary = "Play a game's ROM in a window",
    .examples = "  cartwright run\n  cartwright run build/game.gba\n\n"
                "Keys: arrows, X for A, Z for B, A for L, S for R, Enter for Start, Backspace for Select;\n"
                "Tab runs fast, F11 fills the screen, Escape quits.",
    .arguments = {{"PATH", &run_arguments.path, "What `build` takes, or a .gba file; by default the current folder"},
                  {"--continue", &run_arguments.continues,
                   "Start with the saves of the last run, in NAME.sav, and not with a new game"},
                  {"--runtime", &run_arguments.runtime, "The ELF file of a game with C++ of its own"}},
    .run = build_and_play,
});

}  // namespace
}  // namespace cw::tool
