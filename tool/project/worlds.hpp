#pragma once

#include <filesystem>

#include "tool/project/project.hpp"

namespace cw::tool {

// Adds an edge wherever two maps of one of the project's .world files touch.
void link_worlds(const std::filesystem::path& folder, Project& project, Inputs& inputs);

}  // namespace cw::tool
