#pragma once

#include "tool/project/project.hpp"
#include "tool/project/script/host.hpp"

namespace cw::tool {

// Offers scripts the commands and functions for money, shops, the party and battles, and has their texts translated.
// It comes after the host's own words and threads have been set. The project must outlive the host.
void add_rpg_calls(const Project& project, Diagnostics& diagnostics, yarn::ScriptHost& host);

}  // namespace cw::tool
