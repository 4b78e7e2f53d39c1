#pragma once

#include "tool/project/project.hpp"
#include "tool/project/script/host.hpp"

namespace cw::tool {

// For a <<language>> that has no file. While languages are being added, one need not wait for another.
enum class MissingLanguage : bool { refuse, warn };

// The story game's commands and functions. As scripts are compiled they check names against the project, and add to
// it what they need, so both arguments must outlive the result.
yarn::ScriptHost story_script_host(Project& project, Inputs& inputs,
                                   MissingLanguage missing_language = MissingLanguage::refuse);

}  // namespace cw::tool
