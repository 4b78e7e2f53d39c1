// Makes an ordinary project of a PocketJS cartridge. docs/pocketjs.md lists the settings that it gets.
#pragma once

#include <filesystem>
#include <string>

#include "tool/project/project.hpp"

namespace cw::tool {

void read_pocketjs(const std::filesystem::path& path, Project& project, Inputs& inputs);

// Scripts speak of actors by their place in the map's list.
std::string pocketjs_actor_name(size_t index);
// The node that runs a script for one actor.
std::string pocketjs_node_name(int script, size_t actor);

}  // namespace cw::tool
