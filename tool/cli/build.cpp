#include "tool/bake/build.hpp"

#include <fmt/core.h>

#include "tool/cli/command.hpp"
#include "tool/support/output.hpp"

namespace cw::tool {
namespace {

struct {
    std::string path = ".";
    std::string output;
    std::string runtime;
} build_arguments;

ExitStatus run_build(Inputs& inputs) {
    const auto& [path, output, runtime] = build_arguments;
    const std::optional<BuiltGame> game = build_project({path, runtime}, inputs);
    if (!game) return ExitStatus::input_at_fault;

    const std::filesystem::path rom = output.empty() ? usual_rom_path(path) : std::filesystem::path(output);
    inputs.refuse_to_overwrite(rom);
    std::vector<OutputFile> files{{rom, game->rom}};
    if (!is_other(rom)) files.emplace_back(debug_json_beside(rom), game->debug_json);
    write_files(files);
    fmt::print("{}\n{}", rom.string(), game->report);
    return ExitStatus::success;
}

const Command build_command({
    .name = "build",
    .summary = "Write the ROM and FILE.debug.json, and print how much of each budget is used",
    .examples = "  cartwright build\n  cartwright build my_game -o my_game.gba\n  cartwright build village.tmx",
    .arguments = {{"PATH", &build_arguments.path,
                   "A project's folder, or a lone map, script or .pjgb file (default: .)"},
                  {"-o,--output", &build_arguments.output, "The ROM to write (default: NAME.gba, in or beside PATH)"},
                  {"--runtime", &build_arguments.runtime,
                   "A C++ game's .elf file, in place of `runtime` in game.toml"}},
    .run = run_build,
    .can_hide_warnings = true,
});

}  // namespace
}  // namespace cw::tool
