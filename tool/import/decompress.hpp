#pragma once

#include <cstddef>
#include <span>

namespace cw::tool {

// Both formats that we read say how large their data is, so nothing is unpacked beyond that: a bomb costs no more.
enum class Unpacked { exactly, too_little, too_much, damaged };

// Takes a zlib or a gzip stream.
Unpacked inflate_into(std::span<const std::byte> packed, std::span<std::byte> result);
Unpacked unzstd_into(std::span<const std::byte> packed, std::span<std::byte> result);

}  // namespace cw::tool
