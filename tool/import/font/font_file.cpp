#include "tool/import/font/font_file.hpp"

#include <fmt/core.h>
#include <freetype/freetype.h>
#include <freetype/ftbdf.h>
#include <freetype/ftgzip.h>

#include <algorithm>
#include <cstring>
#include <span>

#include "tool/import/font/charset.hpp"
#include "tool/support/embedded.hpp"
#include "tool/support/inputs.hpp"

namespace cw::tool {

CW_EMBEDDED(font_bdf)

struct FontFile::Face {
    Face() {
        if (FT_Init_FreeType(&library) != 0) throw std::bad_alloc();
    }
    ~Face() { FT_Done_FreeType(library); }
    Face(const Face&) = delete;
    Face& operator=(const Face&) = delete;

    bool load(std::span<const uint8_t> bytes) {
        return FT_New_Memory_Face(library, bytes.data(), std::ssize(bytes), 0, &face) == 0;
    }

    // FreeType reads a gzipped font by itself, but then unpacks it from the start for every glyph.
    bool load_unpacked(std::span<const uint8_t> bytes) {
        uint32_t stated_size = 0;
        std::memcpy(&stated_size, bytes.last(4).data(), 4);
        if (stated_size > Inputs::largest_file) return false;
        FT_MemoryRec_ memory{nullptr, [](FT_Memory, long size) { return std::malloc(size); },
                             [](FT_Memory, void* block) { std::free(block); }};
        unpacked.resize(stated_size);
        FT_ULong size = stated_size;
        return FT_Gzip_Uncompress(&memory, unpacked.data(), &size, bytes.data(), bytes.size()) == 0 && load(unpacked);
    }

    bool set_size(int size) const {
        if (FT_IS_SCALABLE(face)) return FT_Set_Pixel_Sizes(face, 0, size) == 0;
        const std::span sizes(face->available_sizes, face->num_fixed_sizes);
        const auto distance = [&](const FT_Bitmap_Size& one) { return std::abs(one.y_ppem / 64 - size); };
        return FT_Select_Size(face, static_cast<int>(std::ranges::min_element(sizes, {}, distance) - sizes.begin())) ==
               0;
    }

    FT_Library library = nullptr;
    FT_Face face = nullptr;
    std::vector<uint8_t> unpacked;
    std::optional<Charset> charset;
};

namespace {

bool is_gzipped(std::span<const uint8_t> bytes) { return bytes.size() > 4 && bytes[0] == 0x1F && bytes[1] == 0x8B; }

// A pixel of several bits is set if it is more than half covered.
std::vector<Point> set_pixels(const FT_GlyphSlotRec& glyph, int bits) {
    const FT_Bitmap& bitmap = glyph.bitmap;
    std::vector<Point> pixels;
    for (int y = 0; y < static_cast<int>(bitmap.rows); ++y) {
        const uint8_t* row = bitmap.buffer + y * bitmap.pitch;
        for (int x = 0; x < static_cast<int>(bitmap.width); ++x) {
            if ((row[x * bits / 8] << (x * bits % 8) & 0x80) != 0) {
                pixels.push_back({glyph.bitmap_left + x, y - glyph.bitmap_top});
            }
        }
    }
    return pixels;
}

}  // namespace

std::optional<FontFile> FontFile::open(const SourceFile& file, int size, Diagnostics& diagnostics) {
    FontFile font;
    font.face_ = std::make_shared<Face>();
    Face& opened = *font.face_;
    const std::span<const uint8_t> bytes = file.bytes();
    if (!(is_gzipped(bytes) ? opened.load_unpacked(bytes) : opened.load(bytes)) || !opened.set_size(size)) {
        diagnostics.error(file.whole(), "this is not a font, or it is damaged", "use a TTF, OTF, BDF or PCF file");
        return std::nullopt;
    }
    if (opened.face->charmap != nullptr) return font;

    const char* registry = nullptr;
    const char* encoding = nullptr;
    FT_Get_BDF_Charset_ID(opened.face, &encoding, &registry);
    const bool is_named = registry != nullptr && encoding != nullptr;
    if (is_named) opened.charset = Charset::find(registry, encoding);
    if (!opened.charset || opened.face->num_charmaps == 0) {
        diagnostics.error(file.whole(),
                          is_named ? fmt::format("the font's character set, {}-{}, is not known", registry, encoding)
                                   : "the font does not say which character each glyph is",
                          "save it as a Unicode (ISO10646-1) font");
        return std::nullopt;
    }
    FT_Set_Charmap(opened.face, opened.face->charmaps[0]);
    return font;
}

FontFile FontFile::built_in() {
    static const SourceFile file("font.bdf", std::string(font_bdf()));
    Diagnostics diagnostics;
    return open(file, 0, diagnostics).value();
}

std::optional<GlyphShape> FontFile::shape_of(char32_t code) const {
    const std::optional<uint32_t> number =
        face_->charset ? face_->charset->number_of(code) : std::optional<uint32_t>(code);
    const FT_UInt index = number ? FT_Get_Char_Index(face_->face, *number) : 0;
    if (index == 0 || FT_Load_Glyph(face_->face, index, FT_LOAD_RENDER | FT_LOAD_TARGET_MONO) != 0) return std::nullopt;

    const FT_GlyphSlotRec& glyph = *face_->face->glyph;
    const int mode = glyph.bitmap.pixel_mode;
    const int bits = mode == FT_PIXEL_MODE_MONO    ? 1
                     : mode == FT_PIXEL_MODE_GRAY2 ? 2
                     : mode == FT_PIXEL_MODE_GRAY4 ? 4
                                                   : 8;
    return GlyphShape{set_pixels(glyph, bits), static_cast<int>((glyph.advance.x + 32) / 64)};
}

int FontFile::ascent() const { return static_cast<int>(face_->face->size->metrics.ascender / 64); }
int FontFile::descent() const { return static_cast<int>(-face_->face->size->metrics.descender / 64); }

}  // namespace cw::tool
