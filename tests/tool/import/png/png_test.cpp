#include "tool/import/png.hpp"

#include <gmock/gmock.h>
#include <png.h>
#include <zlib.h>

#include <algorithm>
#include <cstring>
#include <random>

#include "tests/support/paths.hpp"
#include "tool/support/inputs.hpp"

namespace cw::tool {
namespace {

Image decode_with_libpng(std::string_view bytes) {
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
    png_infop info = png_create_info_struct(png);
    png_set_read_fn(png, &bytes, [](png_structp from, png_bytep to, size_t size) {
        auto& rest = *static_cast<std::string_view*>(png_get_io_ptr(from));
        rest.remove_prefix(rest.copy(reinterpret_cast<char*>(to), size));
    });
    png_read_png(png, info, PNG_TRANSFORM_EXPAND | PNG_TRANSFORM_STRIP_16 | PNG_TRANSFORM_GRAY_TO_RGB, nullptr);
    Image image(static_cast<int>(png_get_image_width(png, info)), static_cast<int>(png_get_image_height(png, info)));
    const int channels = png_get_channels(png, info);
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            const uint8_t* at = png_get_rows(png, info)[y] + x * channels;
            const uint8_t alpha = channels == 4 ? at[3] : 255;
            if (alpha != 0) image.at(x, y) = {at[0], at[1], at[2], alpha};
        }
    }
    png_destroy_read_struct(&png, &info, nullptr);
    return image;
}

// Most bytes are 0 or 255, so that the transparent colour and alpha 0 both come up.
std::string random_png(int type, int depth, int interlace, bool transparent) {
    constexpr int side = 11;
    std::mt19937 random(1);
    const auto byte = [&] { return static_cast<uint8_t>(std::array<size_t, 4>{0, 255, 255, random()}[random() % 4]); };
    std::string bytes;
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
    png_infop info = png_create_info_struct(png);
    const auto append = [](png_structp to, png_bytep from, size_t size) {
        static_cast<std::string*>(png_get_io_ptr(to))->append(from, from + size);
    };
    png_set_write_fn(png, &bytes, append, nullptr);
    png_set_IHDR(png, info, side, side, depth, type, interlace, 0, 0);
    png_set_gAMA(png, info, 1.0);

    std::array<png_color, 256> palette{};
    for (png_color& colour : palette) colour = {byte(), byte(), byte()};
    const std::array<uint8_t, 2> alphas{200, 0};
    const auto white = static_cast<uint16_t>((1 << depth) - 1);
    png_color_16 key{0, white, white, white, white};
    const bool indexed = type == PNG_COLOR_TYPE_PALETTE;
    if (indexed) png_set_PLTE(png, info, palette.data(), 1 << depth);
    if (transparent) png_set_tRNS(png, info, alphas.data(), indexed ? 2 : 0, indexed ? nullptr : &key);

    std::array<std::array<uint8_t, side * 8>, side> samples{};
    std::vector<png_bytep> rows;
    for (auto& row : samples) {
        std::ranges::generate(row, byte);
        rows.push_back(row.data());
    }
    png_set_rows(png, info, rows.data());
    png_write_png(png, info, 0, nullptr);
    png_destroy_write_struct(&png, &info);
    return bytes;
}

void expect_as_libpng(const SourceFile& file) {
    Diagnostics diagnostics;
    const std::string bytes(file.bytes().begin(), file.bytes().end());
    EXPECT_TRUE(read_png(file, diagnostics) == decode_with_libpng(bytes)) << file.path() << diagnostics.report();
}

TEST(Png, ReadsEveryColourTypeAndDepth) {
    const std::pair<int, std::vector<int>> kinds[] = {{PNG_COLOR_TYPE_GRAY, {1, 2, 4, 8, 16}},
                                                      {PNG_COLOR_TYPE_PALETTE, {1, 2, 4, 8}},
                                                      {PNG_COLOR_TYPE_RGB, {8, 16}},
                                                      {PNG_COLOR_TYPE_GA, {8, 16}},
                                                      {PNG_COLOR_TYPE_RGBA, {8, 16}}};
    for (const auto& [type, depths] : kinds) {
        for (const int depth : depths) {
            for (int form = 0; form < ((type & PNG_COLOR_MASK_ALPHA) != 0 ? 2 : 4); ++form) {
                SCOPED_TRACE(testing::Message() << "type " << type << ", depth " << depth << ", form " << form);
                expect_as_libpng({"a.png", random_png(type, depth, form % 2, form >= 2)});
            }
        }
    }
}

TEST(Png, ReadsPngSuite) {
    if (!test::suites_dir()) GTEST_SKIP() << "CARTWRIGHT_SUITES is not set";
    Inputs inputs;
    for (const auto& entry : std::filesystem::directory_iterator(*test::suites_dir() / "suites/png")) {
        if (entry.path().extension() == ".png") expect_as_libpng(*inputs.read_bytes(entry.path()));
    }
    EXPECT_GT(inputs.paths().size(), 150U);
}

TEST(Png, WritesWhatOthersCanRead) {
    Image image(3, 2, {1, 2, 3, 4});
    image.at(2, 1) = {200, 100, 50, 255};
    EXPECT_TRUE(decode_with_libpng(encode_png(image)) == image);
}

TEST(Png, NamesTheCauseOfEachFault) {
    const std::string good = encode_png(Image(8, 8, {1, 2, 3, 255}));
    std::string huge = good;
    huge.replace(16, 8, "\0\0\xEA\x60\0\0\xEA\x60", 8);
    const uLong sum = crc32(0, reinterpret_cast<const Bytef*>(&huge[12]), 17);
    for (int i = 0; i < 4; ++i) huge[29 + i] = static_cast<char>(sum >> (24 - 8 * i));

    const std::pair<std::string, const char*> cases[] = {{"", "this is not a PNG file"},
                                                         {"GIF89a", "this is not a PNG file"},
                                                         {good.substr(0, 50), "this PNG file is damaged"},
                                                         {huge, "an image of 60000x60000 pixels is too large"}};
    for (const auto& [bytes, message] : cases) {
        const SourceFile file("a.png", bytes);
        Diagnostics diagnostics;
        EXPECT_FALSE(read_png(file, diagnostics));
        EXPECT_THAT(diagnostics.report(), testing::HasSubstr(message));
    }
}

}  // namespace
}  // namespace cw::tool
