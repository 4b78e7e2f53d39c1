// The defaults that make a game of one map or one script.
#pragma once

#include <filesystem>
#include <string>

#include "tool/project/project.hpp"

namespace cw::tool {

// The project holds the map. The player starts at its first entrance, or else in the middle of its largest open part.
void complete_lone_map(Project& project, Inputs& inputs);

// The script's first node runs at the start, and again on A.
void complete_lone_script(const std::filesystem::path& path, Project& project, Inputs& inputs);

// The name of a project's folder, or the stem of a lone file.
std::string game_name(const std::filesystem::path& path);

}  // namespace cw::tool
