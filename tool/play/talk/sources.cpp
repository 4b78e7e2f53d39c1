#include "tool/play/talk/sources.hpp"

#include <algorithm>
#include <set>

#include "tool/import/toml.hpp"
#include "tool/project/script/settings.hpp"
#include "tool/project/settings.hpp"

namespace cw::tool::yarn {
namespace {

namespace fs = std::filesystem;

std::optional<fs::path> project_of(const fs::path& path) {
    for (fs::path folder = absolute(path).lexically_normal(); folder.has_relative_path();
         folder = folder.parent_path()) {
        if (std::error_code unreadable; exists(folder / "game.toml", unreadable)) return proximate(folder);
    }
    return is_directory(path) ? std::optional(path) : std::nullopt;
}

// Only what is written in Yarn can run. Other commands are printed, and other functions give their `value`.
ScriptSettings read_talk_settings(const fs::path& project, TalkItems& items, Inputs& inputs) {
    const SourceFile* file = inputs.read_text((project / "game.toml").lexically_normal());
    if (file == nullptr) return {};
    const TomlDocument document(*file, inputs.diagnostics());
    ScriptSettings settings = read_script_settings(document.root());
    const auto replaces_items = [](const External& external) {
        return !external.result && (external.name.value == "give" || external.name.value == "take");
    };
    if (std::ranges::none_of(settings.externals, replaces_items)) {
        for (const ItemSettings& item : read_settings(document.root()).items)
            items.declare(item.name.value, item.record);
    }
    for (External& external : settings.externals) {
        if (external.target == External::Target::cpp) external.target = External::Target::nothing;
    }
    std::erase_if(settings.externals, [](const External& external) {
        return external.target == External::Target::nothing && !external.result;
    });
    return settings;
}

}  // namespace

ScriptSources read_talk_sources(std::span<const std::string> paths, TalkItems& items, Inputs& inputs) {
    ScriptSources sources;
    std::set<fs::path> seen;
    const auto add = [&](const SourceFile* file) {
        if (file != nullptr && seen.insert(weakly_canonical(file->path())).second) sources.scripts.push_back(file);
    };
    for (const std::string& path : paths) {
        if (&path != &paths.front() || !fs::is_directory(path)) add(inputs.read_text(path));
    }
    if (const std::optional<fs::path> project = project_of(paths.front())) {
        sources.settings = read_talk_settings(*project, items, inputs);
        std::ranges::for_each(read_script_sources(*project, inputs).scripts, add);
    }
    return sources;
}

}  // namespace cw::tool::yarn
