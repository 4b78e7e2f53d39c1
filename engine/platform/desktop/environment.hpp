#pragma once

#include <cstdlib>
#include <string_view>

namespace cw::platform::desktop {

// A variable that is not set counts as empty.
inline std::string_view value_of(const char* variable) {
    const char* value = std::getenv(variable);
    return value != nullptr ? value : "";
}

inline bool is_set(const char* variable) { return !value_of(variable).empty(); }

}  // namespace cw::platform::desktop
