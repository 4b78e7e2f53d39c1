#include <fmt/core.h>

#include "tool/bake/bake_cartridge.hpp"
#include "tool/bake/cpp/asset_header.hpp"
#include "tool/cli/command.hpp"
#include "tool/support/output.hpp"

namespace cw::tool {
namespace {

struct {
    std::string path = ".";
    std::string output;
} assets_arguments;

std::string escaped_for_make(const std::filesystem::path& path) {
    std::string result;
    for (const char c : std::filesystem::absolute(path).lexically_normal().string()) {
        if (c == ' ' || c == '#') result += '\\';
        if (c == '$') result += '$';
        result += c;
    }
    return result;
}

ExitStatus run_assets(Inputs& inputs) {
    Project project = read_project(assets_arguments.path, Purpose::any, inputs);
    const std::optional<BakedCartridge> baked = bake_cartridge(project, inputs);
    if (!baked) return ExitStatus::input_at_fault;
    const std::string header = make_asset_header(cpp_names(project, baked->scripts), inputs.diagnostics());
    if (inputs.diagnostics().failed()) return ExitStatus::input_at_fault;

    const std::filesystem::path folder = assets_arguments.output;
    std::string rule = escaped_for_make(folder / "cartridge.bin") + ":";
    for (const std::filesystem::path& path : inputs.paths()) {
        if (exists(path)) rule += " " + escaped_for_make(path);
    }
    rule += '\n';
    std::vector<OutputFile> files{{folder / "cartridge.d", rule}, {folder / "cartridge.bin", baked->record.bytes()}};
    // An unchanged header keeps its date, so that new art compiles nothing.
    Inputs earlier;
    const SourceFile* old_header = earlier.read_bytes(folder / "assets.hpp");
    if (old_header == nullptr || old_header->text() != header)
        files.insert(files.begin(), {folder / "assets.hpp", header});
    write_files(files);
    return ExitStatus::success;
}

const Command assets_command({
    .name = "assets",
    .summary = "Bake a C++ game's assets into assets.hpp and cartridge.bin; cartwright_add_game runs this",
    .examples = "  cartwright assets my_game -o build/assets",
    .arguments = {{"PATH", &assets_arguments.path, "A project's folder (default: .)"},
                  {"-o,--output", &assets_arguments.output, "The folder to write to", Argument::Need::required}},
    .run = run_assets,
    .can_hide_warnings = true,
});

}  // namespace
}  // namespace cw::tool
