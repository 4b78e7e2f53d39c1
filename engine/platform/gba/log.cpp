#include "engine/platform/gba/log.hpp"

#include <algorithm>

#include "engine/platform/gba/registers.hpp"
#include "engine/platform/platform.hpp"

namespace cw::platform {

void gba::write_log(LogLevel level, std::string_view line) {
    constexpr uintptr_t text = 0x04FF'F600;
    constexpr uintptr_t send = 0x04FF'F700;
    constexpr uintptr_t enable = 0x04FF'F780;
    hardware<uint16_t>(enable) = 0xC0DE;
    if (hardware<uint16_t>(enable) != 0x1DEA) return;

    const size_t length = std::min<size_t>(line.size(), 255);
    for (size_t i = 0; i < length; ++i) hardware<char>(text + i) = line[i];
    hardware<char>(text + length) = 0;
    hardware<uint16_t>(send) = 0x100 | static_cast<uint16_t>(level);
}

void log(std::string_view line) { gba::write_log(gba::LogLevel::info, line); }

}  // namespace cw::platform
