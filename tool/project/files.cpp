#include "tool/project/files.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "tool/support/spelling.hpp"
#include "tool/support/text.hpp"

namespace cw::tool {
namespace {

namespace fs = std::filesystem;

// Older versions of Tiled save maps, tilesets and templates alike as .json.
bool is_json_but_no_map(const fs::path& path, Inputs& inputs) {
    if (extension_of(path) != ".json") return false;
    const SourceFile* file = inputs.read_bytes(path);
    return file == nullptr || file->text().find("\"layers\"") == std::string_view::npos;
}

}  // namespace

bool is_left_by_an_editor(const fs::path& path) {
    const std::string name = path.filename().string();
    return name.starts_with('.') || name.starts_with('~') || name.starts_with('#') || name == "__MACOSX" ||
           name.ends_with('~') || path.stem().string().ends_with('~') || name.find("-autosave.") != std::string::npos;
}

std::string extension_of(const fs::path& path) { return lower_case(path.extension().string()); }

AssetFile asset_file(const fs::path& path) { return {composed(path.stem().string()), path.lexically_normal()}; }

std::vector<AssetFile> find_files(const fs::path& folder, std::span<const std::string_view> extensions, Inputs& inputs,
                                  Search search) {
    std::vector<AssetFile> found;
    inputs.note_folder(folder);
    if (!fs::is_directory(folder)) return found;
    std::vector<fs::path> way_here{fs::canonical(folder)};
    for (fs::recursive_directory_iterator entry(folder, fs::directory_options::follow_directory_symlink), end;
         entry != end; ++entry) {
        way_here.resize(entry.depth() + 1);
        // A link may lead back up.
        const bool is_shut = entry->is_directory() && (search == Search::this_folder ||
                                                       std::ranges::count(way_here, fs::canonical(entry->path())) > 0);
        if (is_left_by_an_editor(entry->path()) || is_shut) {
            entry.disable_recursion_pending();
        } else if (entry->is_directory()) {
            way_here.push_back(fs::canonical(entry->path()));
            inputs.note_folder(entry->path());
        } else if (std::ranges::count(extensions, extension_of(entry->path())) > 0 &&
                   !is_json_but_no_map(entry->path(), inputs)) {
            found.push_back(asset_file(entry->path()));
        }
    }
    std::ranges::sort(found, {}, [](const AssetFile& file) { return std::tie(file.name, file.path); });
    return found;
}

std::vector<AssetFile> find_assets(const fs::path& folder, std::span<const std::string_view> extensions, Inputs& inputs,
                                   Search search) {
    std::vector<AssetFile> distinct;
    for (AssetFile& file : find_files(folder, extensions, inputs, search)) {
        if (distinct.empty() || distinct.back().name != file.name) {
            distinct.push_back(std::move(file));
        } else if (const SourceFile* second = inputs.read_bytes(file.path)) {
            inputs.diagnostics().error(
                second->whole(),
                fmt::format("the name \"{}\" is taken by {}", file.name, distinct.back().path.string()),
                "an asset is named by its file's stem: rename one of the two, or move it out of the folder");
        }
    }
    return distinct;
}

}  // namespace cw::tool
