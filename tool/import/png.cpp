#include "tool/import/png.hpp"

#include <fmt/core.h>
#include <spng.h>

#include <cstdlib>
#include <memory>
#include <stdexcept>

#include "tool/import/limits.hpp"

namespace cw::tool {
namespace {

using PngContext = std::unique_ptr<spng_ctx, decltype(&spng_ctx_free)>;

// Text and colour profiles are compressed too, so they could be bombs.
constexpr size_t most_png_metadata = size_t{64} << 20;

}  // namespace

std::optional<Image> read_png(const SourceFile& file, Diagnostics& diagnostics) {
    const bool is_png = file.text().starts_with("\x89PNG");
    const auto refuse = [&](int error) {
        diagnostics.error(
            file.whole(),
            !is_png ? "this is not a PNG file" : fmt::format("this PNG file is damaged: {}", spng_strerror(error)),
            "export it again as a PNG from the program that made it");
        return std::nullopt;
    };
    if (!is_png) return refuse(SPNG_ESIGNATURE);

    const PngContext context(spng_ctx_new(0), spng_ctx_free);
    spng_set_chunk_limits(context.get(), most_png_metadata, most_png_metadata);
    spng_set_png_buffer(context.get(), file.bytes().data(), file.bytes().size());
    spng_ihdr header{};
    if (const int error = spng_get_ihdr(context.get(), &header)) return refuse(error);
    if (!limits::check_image_size(header.width, header.height, file.whole(), diagnostics)) return std::nullopt;

    Image image(static_cast<int>(header.width), static_cast<int>(header.height));
    if (const int error = spng_decode_image(context.get(), image.pixels.data(), image.pixels.size() * sizeof(Rgba),
                                            SPNG_FMT_RGBA8, SPNG_DECODE_TRNS)) {
        return refuse(error);
    }
    for (Rgba& pixel : image.pixels) {
        if (pixel.alpha == 0) pixel = {};
    }
    return image;
}

std::string encode_png(const Image& image) {
    const auto check = [](int error) {
        if (error != 0) throw std::runtime_error(fmt::format("cannot encode a PNG: {}", spng_strerror(error)));
    };
    const PngContext context(spng_ctx_new(SPNG_CTX_ENCODER), spng_ctx_free);
    spng_set_option(context.get(), SPNG_ENCODE_TO_BUFFER, 1);
    spng_ihdr header{.width = static_cast<uint32_t>(image.width),
                     .height = static_cast<uint32_t>(image.height),
                     .bit_depth = 8,
                     .color_type = SPNG_COLOR_TYPE_TRUECOLOR_ALPHA};
    check(spng_set_ihdr(context.get(), &header));
    check(spng_encode_image(context.get(), image.pixels.data(), image.pixels.size() * sizeof(Rgba), SPNG_FMT_PNG,
                            SPNG_ENCODE_FINALIZE));
    size_t size = 0;
    int error = 0;
    const std::unique_ptr<void, decltype(&std::free)> bytes(spng_get_png_buffer(context.get(), &size, &error),
                                                            std::free);
    check(error);
    return {static_cast<const char*>(bytes.get()), size};
}

}  // namespace cw::tool
