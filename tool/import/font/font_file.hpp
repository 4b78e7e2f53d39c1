#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "engine/core/geometry.hpp"
#include "tool/support/diagnostics.hpp"

namespace cw::tool {

struct GlyphShape {
    std::vector<Point> pixels;  // from the pen on the baseline: a letter stands on the row y = -1
    int advance = 0;
};

// A font in any format that FreeType reads, at one size, in black and white.
class FontFile {
public:
    // `size` is in pixels; a bitmap font gives the nearest that it has. Gives nothing after reporting a fault.
    static std::optional<FontFile> open(const SourceFile& file, int size, Diagnostics& diagnostics);
    static FontFile built_in();

    // Nothing if the font lacks it.
    [[nodiscard]] std::optional<GlyphShape> shape_of(char32_t code) const;

    // In pixels, above and below the baseline.
    [[nodiscard]] int ascent() const;
    [[nodiscard]] int descent() const;

private:
    struct Face;

    std::shared_ptr<Face> face_;
};

}  // namespace cw::tool
