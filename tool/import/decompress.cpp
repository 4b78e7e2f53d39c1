#include "tool/import/decompress.hpp"

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <new>

namespace cw::tool {

Unpacked inflate_into(std::span<const std::byte> packed, std::span<std::byte> result) {
    constexpr int either_header = 32;
    Bytef nowhere = 0;  // zlib refuses a null pointer
    z_stream stream{.next_in = reinterpret_cast<const Bytef*>(packed.data()),
                    .avail_in = static_cast<uInt>(packed.size()),
                    .next_out = result.empty() ? &nowhere : reinterpret_cast<Bytef*>(result.data()),
                    .avail_out = static_cast<uInt>(result.size())};
    if (inflateInit2(&stream, MAX_WBITS + either_header) != Z_OK) throw std::bad_alloc();
    const int status = inflate(&stream, Z_FINISH);
    inflateEnd(&stream);
    if (status == Z_STREAM_END) return stream.avail_out == 0 ? Unpacked::exactly : Unpacked::too_little;
    return status == Z_BUF_ERROR && stream.avail_in > 0 ? Unpacked::too_much : Unpacked::damaged;
}

Unpacked unzstd_into(std::span<const std::byte> packed, std::span<std::byte> result) {
    const size_t size = ZSTD_decompress(result.data(), result.size(), packed.data(), packed.size());
    if (ZSTD_isError(size) == 0) return size == result.size() ? Unpacked::exactly : Unpacked::too_little;
    return ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall ? Unpacked::too_much : Unpacked::damaged;
}

}  // namespace cw::tool
