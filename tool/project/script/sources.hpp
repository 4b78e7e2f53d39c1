// All that an author gives to the script compiler.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "tool/project/script/host.hpp"
#include "tool/support/inputs.hpp"

namespace cw::tool::yarn {

// A command or function that game.toml declares. It wins over the host's of the same name.
struct External {
    enum class Target { nothing, node, cpp };

    Placed<std::string> name;
    std::optional<std::vector<Parameter>> parameters;  // with none, one that does nothing takes any arguments
    Target target = Target::nothing;
    Placed<std::string> node;
    std::optional<Value> result;  // a function has one: its type, and its value if nothing gives another
};

struct ScriptSettings {
    Placed<std::string> language{"en"};  // the one that the scripts are written in
    uint32_t string_bytes = 64;
    format::Saliency saliency = format::Saliency::random_best_least_recently_seen;
    std::vector<External> externals;
};

inline constexpr std::string_view translations_folder = "translations";

struct ScriptSources {
    // Their codes, by LanguageId.
    std::vector<std::string> languages() const;

    std::vector<const SourceFile*> scripts;
    std::vector<const SourceFile*> translations;  // each named by its language: fr.csv
    std::vector<Placed<std::string>> conditions;  // by ConditionId
    ScriptSettings settings;
};

// Reads the .yarn files in and below a project's scripts/, and the .csv files in its translations/.
ScriptSources read_script_sources(const std::filesystem::path& project, Inputs& inputs);

}  // namespace cw::tool::yarn
