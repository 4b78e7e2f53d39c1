#include "tool/project/own_runtime.hpp"

#include <fmt/core.h>

#include <array>

#include "tool/project/files.hpp"

namespace cw::tool {
namespace {

constexpr const char* how_to_compile = "compile the game with CMake, as in: cmake --workflow --preset default";

bool is_built_by_cmake(const std::filesystem::path& folder, Inputs& inputs) {
    const std::filesystem::path path = folder / "CMakeLists.txt";
    const SourceFile* file = is_regular_file(path) ? inputs.read_bytes(path) : nullptr;
    return file != nullptr && file->text().find("cartwright_add_game") != std::string_view::npos;
}

void warn_if_out_of_date(const OwnRuntime& runtime, Inputs& inputs) {
    constexpr std::array<std::string_view, 4> extensions{".cpp", ".hpp", ".cc", ".h"};
    std::vector<AssetFile> sources = find_files(runtime.folder, extensions, inputs, Search::this_folder);
    if (is_directory(runtime.folder / "src")) {
        std::ranges::move(find_files(runtime.folder / "src", extensions, inputs, Search::all_below),
                          std::back_inserter(sources));
    }
    for (const AssetFile& source : sources) {
        if (!exists(source.path) || last_write_time(source.path) <= last_write_time(runtime.elf)) continue;
        return inputs.diagnostics().warning(
            runtime.place, fmt::format("{} has changed since this runtime was compiled", source.path.string()),
            how_to_compile);
    }
}

}  // namespace

OwnRuntime read_own_runtime(const TomlTable& root, const std::filesystem::path& folder, Inputs& inputs) {
    const Placed<std::string> name = root.text_or_empty("runtime");
    if (name.value == "built-in") return {};
    if (name.value.empty()) return {.is_needed = is_built_by_cmake(folder, inputs), .place = root.place()};
    return {true, (folder / name.value).lexically_normal(), folder, name.place};
}

bool check_own_runtime(const OwnRuntime& runtime, Inputs& inputs) {
    if (runtime.elf.empty()) {
        inputs.diagnostics().error(runtime.place,
                                   "CMakeLists.txt gives this game C++ of its own, and game.toml names no runtime",
                                   "add runtime = \"build/NAME.elf\" at its top, or \"built-in\" to leave the C++ out");
        return false;
    }
    if (!is_regular_file(runtime.elf)) {
        inputs.note_folder(runtime.elf.parent_path());
        inputs.diagnostics().error(runtime.place, fmt::format("the runtime {} is not there", runtime.elf.string()),
                                   how_to_compile);
        return false;
    }
    warn_if_out_of_date(runtime, inputs);
    return true;
}

}  // namespace cw::tool
