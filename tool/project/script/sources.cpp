#include "tool/project/script/sources.hpp"

#include <array>

#include "tool/project/files.hpp"
#include "tool/project/script/locale.hpp"

namespace cw::tool::yarn {
namespace {

std::vector<const SourceFile*> read_all(const std::filesystem::path& folder, std::string_view extension, Search search,
                                        Inputs& inputs) {
    std::vector<const SourceFile*> files;
    for (const AssetFile& found : find_files(folder, std::array{extension}, inputs, search)) {
        if (const SourceFile* file = inputs.read_text(found.path)) files.push_back(file);
    }
    return files;
}

}  // namespace

ScriptSources read_script_sources(const std::filesystem::path& project, Inputs& inputs) {
    return {read_all(project / "scripts", ".yarn", Search::all_below, inputs),
            read_all(project / translations_folder, ".csv", Search::this_folder, inputs)};
}

std::vector<std::string> ScriptSources::languages() const {
    std::vector<std::string> codes{settings.language.value};
    for (const SourceFile* file : translations) {
        const std::optional<std::string> code = canonical_language(file->path().stem().string());
        if (code && code != codes[0]) codes.push_back(*code);
    }
    return codes;
}

}  // namespace cw::tool::yarn
