#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

namespace cw {

// The CRC-32 of zlib and PNG. To go on with more bytes, pass the result so far.
uint32_t crc32(std::span<const std::byte> bytes, uint32_t so_far = 0);

}  // namespace cw
