#include "tool/import/image_file.hpp"

#include "tool/import/aseprite/aseprite.hpp"
#include "tool/import/png.hpp"

namespace cw::tool {

std::optional<Image> read_image(const SourceFile& file, Diagnostics& diagnostics) {
    if (!aseprite::is_aseprite(file)) return read_png(file, diagnostics);
    std::optional<aseprite::Sprite> sprite = aseprite::read_sprite(file, diagnostics);
    if (!sprite) return std::nullopt;
    return std::move(sprite->frames.front().image);
}

}  // namespace cw::tool
