#pragma once

#include <vector>

#include "engine/core/random.hpp"
#include "engine/platform/desktop/video_chip.hpp"
#include "engine/video/sprites/renderer.hpp"
#include "tool/project/sprite_sheet.hpp"

namespace cw::test {

// Frames of noise with holes. Sheets of one `palette` have the same 15 colours.
tool::SpriteSheet noise_sheet(Size frame, int frames, int palette, Random& random);

// Makes the sheets the program's cartridge.
void load_sheets(const std::vector<tool::SpriteSheet>& sheets);

// Colours as the hardware has them; 0 is the backdrop.
using Pixels = std::vector<uint16_t>;

class SpriteScreen {
public:
    // Draws one frame by height.
    void draw(Point camera = {});
    Pixels look();

    std::vector<Position> positions;
    std::vector<Sprite> sprites;
    SpriteRenderer renderer;

private:
    platform::desktop::VideoChip chip_;
};

}  // namespace cw::test
