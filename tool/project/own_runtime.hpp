// Which runtime a project asks for: `runtime` in game.toml.
#pragma once

#include <filesystem>

#include "tool/import/toml.hpp"
#include "tool/support/inputs.hpp"

namespace cw::tool {

struct OwnRuntime {
    bool is_needed = false;        // the game has C++, so the built-in runtime would make another game of it
    std::filesystem::path elf;     // empty if game.toml names none
    std::filesystem::path folder;  // the project's
    Place place;
};

OwnRuntime read_own_runtime(const TomlTable& root, const std::filesystem::path& folder, Inputs& inputs);

// Whether its file is there. It reports why not, and warns if the C++ has changed since.
bool check_own_runtime(const OwnRuntime& runtime, Inputs& inputs);

}  // namespace cw::tool
