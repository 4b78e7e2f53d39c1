// What `cartwright strings` does: gives every line a tag, and brings each language's file up to date.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "tool/project/script/sources.hpp"

namespace cw::tool::yarn {

struct LanguageReport {
    std::filesystem::path path;
    size_t texts = 0;
    std::vector<Placed<std::string>> missing;  // ids, with the place of the original
    std::vector<Placed<std::string>> stale;
    size_t unused = 0;
};

struct StringsUpdate {
    struct File {
        std::filesystem::path path;
        std::string contents;
    };

    size_t new_tags = 0;
    std::vector<File> changed_files;  // scripts first
    std::vector<LanguageReport> languages;
};

// Gives the sources an empty translation, unless they have one for that language.
void add_language(const std::filesystem::path& project, const std::string& written, ScriptSources& sources,
                  Inputs& inputs);

// Writes nothing itself, and gives nothing after a fault.
StringsUpdate update_strings(const std::filesystem::path& project, const ScriptSources& sources, const ScriptHost& host,
                             Diagnostics& diagnostics);

}  // namespace cw::tool::yarn
