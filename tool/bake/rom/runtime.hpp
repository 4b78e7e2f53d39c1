#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string_view>
#include <vector>

#include "tool/support/diagnostics.hpp"

namespace cw::tool {

inline constexpr uint32_t rom_address = 0x0800'0000;

// A program for the GBA, ready to have a cartridge appended.
struct Runtime {
    std::vector<std::byte> image;
    size_t iwram_used = 0;  // beside the stack
    size_t iwram_size = 0;
    size_t ewram_used = 0;
    size_t ewram_size = 0;
    std::map<std::string_view, uint32_t> symbols;  // those that start with cw_
};

// Reads an ELF file that was linked with the engine.
std::optional<Runtime> read_runtime(const SourceFile& elf, Diagnostics& diagnostics);

}  // namespace cw::tool
