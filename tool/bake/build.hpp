#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "tool/bake/script/line_source.hpp"
#include "tool/support/inputs.hpp"

namespace cw::tool {

class MapMemory;

struct BuildOptions {
    std::filesystem::path project;  // a folder, its game.toml, or a lone map or script
    std::filesystem::path runtime;  // a game's own ELF file, or empty for the runtime that the project asks for
    // For a game that is built again and again, and played at once. Its debug file then lacks the texts.
    MapMemory* earlier_maps = nullptr;
};

struct BuiltGame {
    std::vector<std::byte> rom;
    std::string debug_json;
    std::string report;                   // how much of each budget is used, for the author to read
    std::vector<yarn::LineSource> lines;  // by LineId
    std::filesystem::path runtime{};      // empty for the built-in one
};

// From files to a ROM in memory. It gives nothing if an error was reported.
std::optional<BuiltGame> build_project(const BuildOptions& options, Inputs& inputs);

// The ELF file that the tool carries.
const SourceFile& built_in_runtime(Inputs& inputs);

// In a project's folder, or beside a lone file.
std::filesystem::path usual_rom_path(const std::filesystem::path& project);

// game.gba has game.debug.json.
inline std::filesystem::path debug_json_beside(std::filesystem::path rom) {
    return rom.replace_extension(".debug.json");
}

}  // namespace cw::tool
