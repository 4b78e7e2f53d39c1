#pragma once

#include <cstdint>
#include <string_view>

namespace cw::platform::gba {

enum class LogLevel : uint16_t { error = 1, info = 3 };

// Writes to mGBA's log. A console ignores it.
void write_log(LogLevel level, std::string_view line);

}  // namespace cw::platform::gba
