#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>

#include "engine/input/buttons.hpp"

namespace cw::platform::desktop {

// In the order of cw::Button.
inline constexpr std::array<std::string_view, button_count> button_names = {"A",    "B",  "SELECT", "START", "RIGHT",
                                                                            "LEFT", "UP", "DOWN",   "R",     "L"};

constexpr std::optional<Button> button_named(std::string_view name) {
    const auto* found = std::ranges::find(button_names, name);
    if (found == button_names.end()) return std::nullopt;
    return static_cast<Button>(found - button_names.begin());
}

}  // namespace cw::platform::desktop
