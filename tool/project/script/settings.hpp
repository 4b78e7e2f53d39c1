#pragma once

#include <array>

#include "tool/import/toml.hpp"
#include "tool/project/script/sources.hpp"

namespace cw::tool::yarn {

// From game.toml's [scripts], [commands.NAME] and [functions.NAME].
ScriptSettings read_script_settings(const TomlTable& root);

// In the order of format::Saliency.
inline constexpr std::array<std::string_view, 4> saliency_names{"first", "best", "best_least_recently_seen",
                                                                "random_best_least_recently_seen"};

}  // namespace cw::tool::yarn
