#include "engine/platform/sram.hpp"

#include "engine/platform/placement.hpp"

namespace cw::platform {
namespace {

volatile std::byte* sram_at(size_t offset) { return reinterpret_cast<volatile std::byte*>(0x0E00'0000 + offset); }

// SRAM has an 8-bit bus, and can be read only by code that is not in the cartridge.
CW_IWRAM_CODE void copy_each_byte(volatile std::byte* to, const volatile std::byte* from, size_t count) {
    for (; count > 0; --count) *to++ = *from++;
}

}  // namespace

void read_sram(size_t offset, std::span<std::byte> into) { copy_each_byte(into.data(), sram_at(offset), into.size()); }

void write_sram(size_t offset, std::span<const std::byte> bytes) {
    copy_each_byte(sram_at(offset), bytes.data(), bytes.size());
}

}  // namespace cw::platform
