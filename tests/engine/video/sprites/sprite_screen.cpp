#include "tests/engine/video/sprites/sprite_screen.hpp"

#include "engine/platform/platform.hpp"
#include "tool/bake/sprites/bake_sheets.hpp"

namespace cw {
namespace {

tool::Baked<format::Cartridge> loaded_cartridge;

}  // namespace

const std::byte* platform::cartridge_data() { return loaded_cartridge.bytes().data(); }

namespace test {

tool::SpriteSheet noise_sheet(Size frame, int frames, int palette, Random& random) {
    tool::SpriteSheet sheet{.frame = frame};
    for (int index = 0; index < frames; ++index) {
        for (tool::Rgba& pixel : sheet.frames.emplace_back(frame.width, frame.height).pixels) {
            const auto shade = static_cast<uint8_t>(16 * random.below(16));
            if (shade > 0) pixel = {shade, static_cast<uint8_t>(8 * palette), 248, 255};
        }
    }
    return sheet;
}

void load_sheets(const std::vector<tool::SpriteSheet>& sheets) {
    tool::RecordWriter writer;
    tool::Diagnostics diagnostics;
    tool::Catalogue<NameId> names("name", "");
    auto& cartridge = writer.add<format::Cartridge>();
    cartridge.signature = format::Cartridge::expected_signature;
    tool::bake_sheets(sheets, {}, names, cartridge, writer, diagnostics);
    loaded_cartridge = writer.finish<format::Cartridge>();
}

void SpriteScreen::draw(Point camera) {
    renderer.draw(camera, [&] { renderer.add(positions, sprites); });
    renderer.commit<SpriteOrder::by_height>();
}

Pixels SpriteScreen::look() {
    Pixels pixels;
    for (const uint32_t pixel : chip_.draw_frame())
        pixels.push_back(tool::to_gba_colour(std::bit_cast<tool::Rgba>(pixel)));
    return pixels;
}

}  // namespace test
}  // namespace cw
