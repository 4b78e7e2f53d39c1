#include "engine/save/checksum.hpp"

#include <array>

namespace cw {
namespace {

constexpr auto crc_table = [] {
    std::array<uint32_t, 256> table{};
    for (uint32_t byte = 0; byte < table.size(); ++byte) {
        table[byte] = byte;
        for (int bit = 0; bit < 8; ++bit) table[byte] = table[byte] >> 1 ^ (table[byte] & 1) * 0xEDB8'8320;
    }
    return table;
}();

}  // namespace

uint32_t crc32(std::span<const std::byte> bytes, uint32_t so_far) {
    uint32_t crc = ~so_far;
    for (const std::byte byte : bytes) crc = crc_table[(crc ^ static_cast<uint8_t>(byte)) & 0xFF] ^ crc >> 8;
    return ~crc;
}

}  // namespace cw
