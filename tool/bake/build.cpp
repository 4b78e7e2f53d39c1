#include "tool/bake/build.hpp"

#include <fmt/core.h>

#include "tool/bake/bake_cartridge.hpp"
#include "tool/bake/cpp/link.hpp"
#include "tool/bake/rom/assemble.hpp"
#include "tool/bake/rom/debug_json.hpp"
#include "tool/bake/rom/report.hpp"
#include "tool/project/lone_file.hpp"
#include "tool/support/embedded.hpp"

namespace cw::tool {

CW_EMBEDDED(runtime_elf)

namespace {

std::optional<Runtime> load_runtime(const std::filesystem::path& path, Inputs& inputs) {
    Diagnostics& diagnostics = inputs.diagnostics();
    std::optional<Runtime> built_in = read_runtime(built_in_runtime(inputs), diagnostics);
    if (path.empty()) return built_in;
    const SourceFile* elf = inputs.read_bytes(path);
    std::optional<Runtime> own = elf != nullptr ? read_runtime(*elf, diagnostics) : std::nullopt;
    if (own && own->symbols["cw_format_digest"] != built_in->symbols.at("cw_format_digest")) {
        diagnostics.error(elf->whole(), "this runtime was compiled with another version of Cartwright",
                          "compile the game's C++ again, or use the tool that came with its engine");
    }
    return own;
}

void refuse_what_needs_cpp(const Project& project, Diagnostics& diagnostics) {
    constexpr const char* fix =
        "give the game C++ with `cartwright new --cpp .`, or name its ELF file: runtime = \"build/NAME.elf\"";
    if (const auto& values = project.settings.menus.own_values; !values.empty())
        diagnostics.error(values.front().place,
                          "these values are kept by C++, which the built-in runtime does not have", fix);
    for (const yarn::External& external : project.scripts.settings.externals) {
        if (external.target != yarn::External::Target::cpp) continue;
        return diagnostics.error(
            external.name.place,
            fmt::format("\"{}\" is in C++, which the built-in runtime does not have", external.name.value), fix);
    }
}

}  // namespace

const SourceFile& built_in_runtime(Inputs& inputs) {
    return inputs.add("(built-in)/runtime.elf", std::string(runtime_elf()));
}

std::filesystem::path usual_rom_path(const std::filesystem::path& project) {
    return ((is_directory(project) ? project : project.parent_path()) / (game_name(project) + ".gba"))
        .lexically_normal();
}

std::optional<BuiltGame> build_project(const BuildOptions& options, Inputs& inputs) try {
    Diagnostics& diagnostics = inputs.diagnostics();
    Project project = read_project(options.project, options.runtime.empty() ? Purpose::story : Purpose::any, inputs);
    std::filesystem::path elf = options.runtime;
    if (elf.empty() && !project.runtime.is_needed) refuse_what_needs_cpp(project, diagnostics);
    if (elf.empty() && project.runtime.is_needed && check_own_runtime(project.runtime, inputs))
        elf = project.runtime.elf;
    std::optional<Runtime> runtime = load_runtime(elf, inputs);
    std::optional<BakedCartridge> baked = bake_cartridge(project, inputs, options.earlier_maps);
    if (!baked) return std::nullopt;
    if (!elf.empty()) link_runtime(*runtime, cpp_names(project, baked->scripts), diagnostics);
    if (diagnostics.failed()) return std::nullopt;

    const size_t needed = ewram_for_cartridge(*baked->record);
    if (const size_t spare = runtime->ewram_size - runtime->ewram_used; needed > spare) {
        diagnostics.error({}, fmt::format("the scripts need {} bytes of EWRAM, and {} are free", needed, spare),
                          "use fewer string variables, or lower string_bytes in game.toml's [scripts]");
        return std::nullopt;
    }
    const Settings& settings = project.settings;
    return BuiltGame{assemble_rom(*runtime, baked->record.bytes(), settings.title.value, settings.code),
                     make_debug_json(project, *baked, rom_address + static_cast<uint32_t>(runtime->image.size()),
                                     options.earlier_maps != nullptr ? DebugTexts::left_out : DebugTexts::listed),
                     budget_report(project, *baked, *runtime), std::move(baked->scripts.lines), elf};
} catch (const CartridgeFull& full) {
    inputs.diagnostics().error({}, full.what(), "recorded music takes most: shorten it, make it mono, or use modules");
    return std::nullopt;
}

}  // namespace cw::tool
